#include "lab-client/chat/chat.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <utility>

#include "game/phrases.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {
namespace {

/// Past any study's limit, so that a text that is too long is kept, to be shortened.
constexpr std::size_t most_typed_bytes = 8000;
constexpr float tallest_chat_field = 140;

/// Until the limit on the rate lets the next message pass, by the server's rule.
Millis wait_for_rate(const View& view, const ChatState& state, Millis now) {
  constexpr Millis minute = 60'000;
  const auto allowed = static_cast<std::size_t>(view.channels.chat->per_minute);
  const bool spoke_in_turn = std::any_of(view.asides.begin(), view.asides.end(), [&](const Aside& aside) {
    return aside.by == view.side && aside.after == static_cast<int>(view.history.size()) &&
           std::holds_alternative<Message>(aside.remark);
  });
  if (state.taken_at.size() < allowed || (view.turn == view.side && !spoke_in_turn)) return 0;
  return std::max<Millis>(0, state.taken_at[state.taken_at.size() - allowed] + minute - now);
}

/// Why `text` cannot be sent now; empty if it can.
std::string chat_obstacle(const Canvas& canvas, const Round& round, const std::string& text) {
  const ChatLimits& limits = *round.view().channels.chat;
  if (own_messages(round.view()) >= ChatLimits::in_a_round)
    return canvas.say("chat.too-many", {{"limit", std::to_string(ChatLimits::in_a_round)}});
  if (characters_in(text) > limits.length)
    return canvas.say("chat.too-long", {{"limit", std::to_string(limits.length)}});
  const Millis wait = wait_for_rate(round.view(), round.state.chat, canvas.now());
  if (wait == 0 || text.empty()) return "";
  canvas.redraw_in((wait - 1) % 1000 + 1);
  return canvas.say("chat.too-fast",
                    {{"limit", std::to_string(limits.per_minute)}, {"time", format_clock(wait)}});
}

bool can_post(const Canvas& canvas, const Round& round, const std::string& text) {
  return !round.state.chat.outgoing && text.find_first_not_of(' ') != std::string::npos &&
         chat_obstacle(canvas, round, text).empty();
}

void post(Round& round, std::string& text) {
  ChatState& state = round.state.chat;
  boost::algorithm::trim_if(text, [](char byte) { return byte == ' '; });
  state.outgoing = Outgoing{.text = std::exchange(text, ""), .number = own_messages(round.view()) + 1};
  state.refused = false;
}

void chat_field(const Canvas& canvas, Box box, float content_height, Round& round) {
  ChatState& state = round.state.chat;
  const auto revise = [&](std::string& text, bool entered) {
    if (!state.returned.empty()) text = std::exchange(state.returned, "") + (text.empty() ? "" : " ") + text;
    // A message is one line, whatever is pasted.
    std::replace_if(
        text.begin(), text.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
    if (entered && can_post(canvas, round, text)) post(round, text);
  };
  // Haggling begins with words, so nobody should have to click first.
  if (!std::exchange(state.shown, true) && round.view().listing) state.focus = true;
  canvas.layer("chat.composer", box, content_height, [&](Box all) {
    canvas.compose("chat.field", all, state.typed, most_typed_bytes, std::exchange(state.focus, false),
                   revise);
    if (state.typed.empty())
      canvas.text(all.inset(14, 10), canvas.say("chat.prompt"), {Font::body, theme::faint});
  });
}

/// Cuts its room off the bottom of `box`.
void composer(const Canvas& canvas, Box& box, Round& round) {
  ChatState& state = round.state.chat;
  Box foot = box.cut_bottom(36, 6);
  float height = canvas.typing_height(state.typed, box.width, 1);
  if (height > tallest_chat_field)
    height = canvas.typing_height(state.typed, box.width - Canvas::scrollbar_width, 1);
  chat_field(canvas, box.cut_bottom(std::min(height, tallest_chat_field), 8), height, round);

  if (button(canvas, "chat.send", foot.cut_right(96, 8), canvas.say("chat.send"), Look::plain,
             can_post(canvas, round, state.typed))) {
    post(round, state.typed);
    state.focus = true;
  }
  const int limit = round.view().channels.chat->length;
  if (const int count = characters_in(state.typed); count * 5 >= limit * 4) {
    canvas.mark("chat.count", foot);
    canvas.text(
        foot, canvas.say("chat.count", {{"count", std::to_string(count)}, {"limit", std::to_string(limit)}}),
        {Font::small_strong, count > limit ? theme::caution : theme::muted});
  } else {
    canvas.text(foot, canvas.say("chat.enter"), {Font::small, theme::muted});
  }

  std::string note = chat_obstacle(canvas, round, state.typed);
  if (note.empty() && state.refused) note = canvas.say("chat.refused");
  if (note.empty()) return;
  const Box ground = box.cut_bottom(canvas.height_of(note, Font::small, box.width - 20) + 12, 8);
  canvas.fill(ground, theme::caution_wash, theme::radius);
  canvas.mark("chat.note", ground);
  canvas.paragraph(ground.inset(10, 6), note, {Font::small, theme::caution});
}

}  // namespace

bool has_chat_column(const wire::RoundPage& page) {
  return page.view.channels.chat && !page.view.listing && page.phase == wire::Phase::bidding && !page.waiting;
}

int own_messages(const View& view) {
  return static_cast<int>(std::count_if(view.asides.begin(), view.asides.end(), [&](const Aside& aside) {
    return aside.by == view.side && std::holds_alternative<Message>(aside.remark);
  }));
}

void settle_message(ChatState& state, bool taken, Millis now) {
  if (!state.outgoing) return;
  if (taken) {
    state.taken_at.push_back(now);
  } else {
    state.returned = state.outgoing->text;
  }
  state.refused = !taken;
  state.outgoing.reset();
}

void chat_panel(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  canvas.mark("chat", box);
  Box inside = card(canvas, box);
  Box head = inside.cut_top(26, 6);
  head.cut_left(canvas.text(head, canvas.say("chat.title"), {Font::heading}), 8);
  canvas.text(head, canvas.say(view.listing ? "haggle.binding" : "chat.binding"),
              {Font::small, theme::muted, Align::right});
  canvas.fill(inside.cut_top(1, 8), theme::line);

  if (view.ending) {
    const Box foot = inside.cut_bottom(32, 8);
    canvas.fill(foot, theme::well, theme::radius);
    canvas.text(foot.inset(8, 0), canvas.say("chat.closed"), {Font::small, theme::muted, Align::centre});
  } else {
    composer(canvas, inside, round);
  }
  if (const float height = follow_worded_draft(canvas, round, round.state.chat.worded); height > 0)
    worded_draft_panel(canvas, inside.cut_bottom(height, 8), round, round.state.chat.worded);
  transcript(canvas, inside, round);
}

}  // namespace ctlab::client
