// What has been said in a round: this seat's bubbles on the right, and the other's on the left.
#include <algorithm>

#include "lab-client/chat/chat.hpp"
#include "lab-client/haggling/haggling.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {
namespace {

constexpr Point bubble_margin{11, 7};
constexpr float bubble_gap = 5;
constexpr float caption_height = 20;

struct Bubble {
  enum class Kind { own, other, unsent, move };
  Kind kind = Kind::own;
  std::string text;
  std::string caption;  ///< Above it, if it differs from the one before.
  Point size;
};

/// What has left the field without arriving and, once the chat is closed, what was still in it.
void add_unsent(const Canvas& canvas, const Round& round, std::vector<Bubble>& bubbles) {
  const ChatState& state = round.state.chat;
  if (state.outgoing && state.outgoing->number > own_messages(round.view()))
    bubbles.push_back({Bubble::Kind::unsent, state.outgoing->text, canvas.say("chat.sending")});
  if (!round.view().ending) return;
  for (const std::string* text : {&state.returned, &state.typed}) {
    if (!text->empty()) bubbles.push_back({Bubble::Kind::unsent, *text, canvas.say("chat.unsent")});
  }
}

std::vector<Bubble> bubbles_of(const Canvas& canvas, const Round& round) {
  const View& view = round.view();
  const int played = static_cast<int>(view.history.size());
  std::vector<Bubble> bubbles;
  auto aside = view.asides.begin();
  for (int moves = 0; moves <= played; ++moves) {
    // Feedback may have cut the history short.
    for (; aside != view.asides.end() && (aside->after <= moves || moves == played); ++aside) {
      const auto* message = std::get_if<Message>(&aside->remark);
      if (message == nullptr) continue;
      const bool own = aside->by == view.side;
      bubbles.push_back({own ? Bubble::Kind::own : Bubble::Kind::other, message->text,
                         canvas.say(own ? "who.you" : "who.other")});
    }
    if (view.listing && moves < played && view.history[moves].act.kind != ActKind::talk)
      bubbles.push_back({Bubble::Kind::move, describe_haggling_move(canvas, view, view.history[moves])});
  }
  add_unsent(canvas, round, bubbles);
  for (std::size_t i = bubbles.size(); i > 1; --i) {
    if (bubbles[i - 1].caption == bubbles[i - 2].caption) bubbles[i - 1].caption.clear();
  }
  return bubbles;
}

Point size_of(const Canvas& canvas, const Bubble& bubble, float row_width) {
  if (bubble.kind == Bubble::Kind::move) return {row_width, 38};
  const float widest = row_width * 0.88F - 2 * bubble_margin.x;
  const float width = std::min(widest, canvas.width_of(bubble.text, Font::body) + 1);
  // A little narrower than it is drawn, so that rounding never adds a line.
  return Point{width + 1, canvas.height_of(bubble.text, Font::body, width)} + bubble_margin * 2;
}

void draw_bubble(const Canvas& canvas, Box row, const Bubble& bubble) {
  using Kind = Bubble::Kind;
  if (bubble.kind == Kind::move) {
    pill(canvas, row.inset(0, 4), bubble.text, {Font::small_strong, theme::white, Align::centre},
         theme::text);
    return;
  }
  const bool left = bubble.kind == Kind::other;
  if (!bubble.caption.empty()) {
    canvas.text(row.cut_top(caption_height).inset(4, 0), bubble.caption,
                {Font::tag, theme::muted, left ? Align::left : Align::right});
  }
  const Box ground = left ? row.cut_left(bubble.size.x) : row.cut_right(bubble.size.x);
  const bool unsent = bubble.kind == Kind::unsent;
  if (unsent) {
    canvas.outline(ground, theme::edge, theme::card_radius);
  } else {
    canvas.fill(ground, left ? mix(theme::page, theme::line, 0.3F) : theme::accent, theme::card_radius);
  }
  canvas.mark(unsent ? "chat.unsent" : left ? "chat.other" : "chat.own", ground);
  canvas.paragraph(ground.inset(bubble_margin.x, bubble_margin.y), bubble.text,
                   {Font::body, unsent ? theme::muted
                                : left ? theme::text
                                       : theme::white});
}

float row_height(const Bubble& bubble) {
  return bubble.size.y + (bubble.caption.empty() ? 0 : caption_height);
}

}  // namespace

void transcript(const Canvas& canvas, Box box, const Round& round) {
  canvas.mark("chat.messages", box);
  std::vector<Bubble> bubbles = bubbles_of(canvas, round);
  if (bubbles.empty()) {
    canvas.text(box.centred(box.width, 24), canvas.say("chat.empty"),
                {Font::small, theme::muted, Align::centre});
    return;
  }
  float height = -bubble_gap;
  for (Bubble& bubble : bubbles) {
    // As if it scrolled, so that a scroll bar changes no line.
    bubble.size = size_of(canvas, bubble, box.width - Canvas::scrollbar_width);
    height += row_height(bubble) + bubble_gap;
  }
  canvas.feed("transcript", box, height, [&](Box list) {
    for (const Bubble& bubble : bubbles) {
      const Box row = list.cut_top(row_height(bubble), bubble_gap);
      if (row.bottom() > box.y && row.y < box.bottom()) draw_bubble(canvas, row, bubble);
    }
  });
}

}  // namespace ctlab::client
