#include <algorithm>

#include "lab-client/affect/affect.hpp"
#include "lab-client/negotiation/panels.hpp"
#include "lab-client/reasons/reasons.hpp"

namespace ctlab::client {
namespace {

constexpr float move_line = 22;
constexpr float move_gap = 4;

/// A cell is nothing but its scores, which the first line has.
float terms_room(const View& view) { return view.brief ? 38 : view.game ? 24 : 0; }

/// A short sentence stands beside its speaker, unless the points of its terms do.
float sentence_room(const Canvas& canvas, const View& view, int index, float row_width) {
  constexpr float speaker_width = 130;
  const Act& act = view.history[index].act;
  if (!is_dialogue(act.kind)) return 0;
  const float width = row_width - 16;
  const bool fits = sentence_height(canvas, width - speaker_width, view, index, Font::small) <= move_line;
  if (fits && !(act.has_terms() && shows_scores(view))) return 0;
  return sentence_height(canvas, width, view, index, Font::small) + 2;
}

void move_row(const Canvas& canvas, Box box, Round& round, int index) {
  const View& view = round.view();
  const Move& move = view.history[index];
  const bool own = move.by == view.side;
  const bool offer = move.act.kind == ActKind::offer;
  const std::string number = std::to_string(index + 1);
  const Touch touch = canvas.touch("history." + number, box, move.act.has_terms() && round.drafting());
  if (touch.clicked) set_draft(round.state.thinking, view, move.act.terms);
  canvas.fill(box, touch.hovered ? theme::accent_wash : own ? theme::white : theme::well, theme::radius);
  canvas.outline(box, touch.hovered ? theme::accent : theme::line, theme::radius);
  canvas.mark("move." + number, box);

  Box inside = box.inset(8, 4);
  const bool spoken = is_dialogue(move.act.kind);
  Box head = inside.cut_top(move_line);
  canvas.text(head.cut_left(std::max(16.F, canvas.width_of(number, Font::small)), 6), number,
              {Font::small, theme::muted});
  if (!offer && !spoken) {
    const std::string kind = name_of(move.act.kind);
    canvas.text(head, canvas.say(own ? bidder_key(round, "history.you." + kind) : "history.other." + kind),
                {Font::small_strong});
    return;
  }
  canvas.text(head.cut_left(92, 4),
              spoken ? speaker_of(canvas, round, move.by)
                     : canvas.say(own ? bidder_key(round, "tally.sent") : "tally.received"),
              {Font::small_strong, own ? theme::accent : theme::text});
  if (spoken) {
    const float room = inside.height - (move.act.has_terms() ? terms_room(view) : 0);
    draw_sentence(canvas, room > 1 ? inside.cut_top(room) : head, view, move.act, index, Font::small);
    if (!move.act.has_terms()) return;
  }
  if (const std::optional<Score> score =
          shows_scores(view) ? own_score(view, move.act.terms) : std::nullopt) {
    const std::optional<Score> other = other_score(view, move.act.terms);
    canvas.text(head,
                canvas.say(other ? "offers.points.both" : "offers.points",
                           {{"own", format_score(*score)}, {"other", format_score(other.value_or(0))}}),
                {Font::small_strong, theme::text, Align::right});
  }
  if (terms_room(view) > 0) draw_terms(canvas, inside.inset(0, view.game ? 1.5F : 0), view, move.act.terms);
}

/// A move, or else a signal.
struct HistoryLine {
  int move = 0;
  const Aside* signal = nullptr;
  float height = 28;
};

/// The latest first.
std::vector<HistoryLine> history_lines(const Canvas& canvas, const View& view, float width) {
  std::vector<HistoryLine> lines;
  auto aside = view.asides.rbegin();
  for (int moves = static_cast<int>(view.history.size()); moves >= 0; --moves) {
    for (; aside != view.asides.rend() && aside->after >= moves; ++aside) {
      if (std::holds_alternative<Emotion>(aside->remark)) lines.push_back({.signal = &*aside});
    }
    if (moves == 0) break;
    const float terms = view.history[moves - 1].act.has_terms() ? terms_room(view) : 0;
    lines.push_back(
        {.move = moves - 1, .height = 8 + move_line + sentence_room(canvas, view, moves - 1, width) + terms});
  }
  return lines;
}

}  // namespace

void offers_panel(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  Box inside = card(canvas, box);
  Box head = inside.cut_top(26, 6);
  head.cut_left(
      canvas.text(head, canvas.say(has_reasons(view) ? "reasons.history" : "offers.title"), {Font::heading}),
      theme::gap);
  const std::vector<HistoryLine> lines = history_lines(canvas, view, inside.width - Canvas::scrollbar_width);
  if (lines.empty()) {
    canvas.text(inside.cut_top(move_line), canvas.say("offers.empty"), {Font::small, theme::muted});
    return;
  }
  if (round.drafting() && !view.history.empty())
    canvas.text(head, canvas.say("offers.hint"), {Font::small, theme::muted, Align::right});

  float height = -move_gap;
  for (const HistoryLine& line : lines) height += line.height + move_gap;
  canvas.layer("offers", inside, height, [&](Box list) {
    for (const HistoryLine& line : lines) {
      const Box row = list.cut_top(line.height, move_gap);
      if (row.bottom() <= inside.y || row.y >= inside.bottom()) continue;
      if (line.signal == nullptr) {
        move_row(canvas, row, round, line.move);
      } else {
        signal_row(canvas, row, line.signal->by == view.side, std::get<Emotion>(line.signal->remark).feeling);
      }
    }
  });
}

}  // namespace ctlab::client
