// Two outcomes side by side, and which of them the participant prefers.
#include <algorithm>

#include "lab-client/negotiation/draft.hpp"
#include "lab-client/preferences/preferences.hpp"
#include "lab-client/preferences/workspace.hpp"
#include "lab-client/ui/palette.hpp"

namespace ctlab::client {
namespace {

constexpr float query_head = 52;
constexpr float option_head = 26;
constexpr float total_height = 30;
constexpr float least_query_row = 30;
constexpr float usual_query_row = 34;
constexpr float most_query_row = 64;
constexpr float query_gap = 8;
/// With more, those that differ come first.
constexpr int most_rows_in_order = 7;

/// The issues, or what one gives and what one gets.
int query_rows(const View& view) {
  return view.brief ? static_cast<int>(view.brief->domain.issues().size()) : 2;
}

/// The two options lie to the left and the right of the rows' names.
Box option_column(Box box, bool first) {
  const float width = box.width * 0.37F;
  return first ? box.cut_left(width) : box.cut_right(width);
}
Box names_column(Box box) { return box.inset(box.width * 0.37F + query_gap, 0); }

Chips chips_in_row(const View& view, const Terms& terms, int row) {
  const auto* exchange = std::get_if<Exchange>(&terms);
  return exchange != nullptr ? given_by(row == 0 ? view.side : other(view.side), *exchange) : Chips{};
}

bool row_differs(const View& view, const ctlab::Query& query, int row) {
  if (!view.brief) return chips_in_row(view, query.first, row) != chips_in_row(view, query.second, row);
  const Bid* first = std::get_if<Bid>(&query.first);
  const Bid* second = std::get_if<Bid>(&query.second);
  return first == nullptr || second == nullptr ||
         view.brief->domain.value_of(first->outcome, row) !=
             view.brief->domain.value_of(second->outcome, row);
}

void query_cell(const Canvas& canvas, Box box, const View& view, const Terms& terms, int row, bool differs) {
  canvas.fill(box, differs ? theme::accent_wash : theme::well, 6);
  if (differs) canvas.outline(box, theme::accent, 6);
  box = box.inset(8, 0);
  if (const Bid* bid = std::get_if<Bid>(&terms)) {
    const int value = view.brief->domain.value_of(bid->outcome, row);
    const bool stacked = box.height >= 40;
    const std::string points = own_points_of(canvas, *view.brief, row, value);
    if (stacked) box = box.centred(box.width, 36);
    const Box aside = stacked ? box.cut_bottom(16) : box.cut_right(canvas.width_of(points, Font::tag), 6);
    const std::string& name = view.brief->domain.issues()[row].values[value];
    const float height = std::min(box.height, canvas.height_of(name, Font::small_strong, box.width));
    canvas.paragraph(box.centred(box.width, height), name,
                     {differs ? Font::small_strong : Font::small, differs ? theme::text : theme::muted,
                      stacked ? Align::centre : Align::left});
    canvas.text(aside, points, {Font::tag, theme::muted, Align::centre});
  } else if (const Chips chips = chips_in_row(view, terms, row); chips.empty()) {
    canvas.text(box, canvas.say("task.exchange.nothing"), {Font::small, theme::muted, Align::centre});
  } else {
    box = box.centred(box.width, 24);
    box.x += std::max(0.F, box.right() - place_chips(box, chips).back().box.right()) / 2;
    draw_chips(canvas, box, chips, Palette(*view.game));
  }
}

void query_row(const Canvas& canvas, Box box, const View& view, const ctlab::Query& query, int row) {
  const bool differs = row_differs(view, query, row);
  canvas.mark((differs ? "query.differs." : "query.same.") + std::to_string(row), box);
  const std::string name = view.brief ? view.brief->domain.issues()[row].name
                                      : canvas.say(row == 0 ? "task.exchange.give" : "task.exchange.get");
  const Box label = names_column(box);
  const Font font = differs ? Font::small_strong : Font::small;
  canvas.paragraph(
      label.centred(label.width, std::min(label.height, canvas.height_of(name, font, label.width))), name,
      {font, differs ? theme::text : theme::muted, Align::centre});
  for (const bool first : {true, false}) {
    const Terms& terms = first ? query.first : query.second;
    if (terms != Terms{}) query_cell(canvas, option_column(box, first), view, terms, row, differs);
  }
}

void no_deal_option(const Canvas& canvas, Box box, const View& view) {
  canvas.fill(box, theme::accent_wash, 6);
  canvas.outline(box, theme::accent, 6);
  box = box.centred(box.width - 16, 44);
  canvas.text(box.cut_top(24), canvas.say("tally.no-deal"), {Font::strong, theme::text, Align::centre});
  canvas.text(box, canvas.say(view.game ? "task.tally.no-deal" : "query.no-deal"),
              {Font::small, theme::muted, Align::centre});
}

void query_table(const Canvas& canvas, Box room, const View& view, const ctlab::Query& query, float pitch) {
  const int count = query_rows(view);
  std::vector<int> rows(count);
  for (int row = 0; row < count; ++row) rows[row] = row;
  if (count > most_rows_in_order)
    std::stable_partition(rows.begin(), rows.end(), [&](int row) { return row_differs(view, query, row); });
  canvas.layer("query.rows", room, pitch * count, [&](Box all) {
    const Box in_view = Box{all.x, room.y, all.width, room.height}.inset(0, 1.5F);
    if (query.first == Terms{}) no_deal_option(canvas, option_column(in_view, true), view);
    if (query.second == Terms{}) no_deal_option(canvas, option_column(in_view, false), view);
    for (const int row : rows) {
      const Box line = all.cut_top(pitch);
      if (line.bottom() > room.y && line.y < room.bottom())
        query_row(canvas, line.inset(0, 1.5F), view, query, row);
    }
  });
}

void query_totals(const Canvas& canvas, Box box, const View& view, const ctlab::Query& query) {
  canvas.mark("query.totals", box);
  canvas.text(names_column(box), canvas.say("query.total"), {Font::small, theme::muted, Align::centre});
  for (const bool first : {true, false}) {
    const Score no_deal = view.course ? view.course->no_deal : 0;
    const Score points = own_score(view, first ? query.first : query.second).value_or(no_deal);
    canvas.text(option_column(box, first), format_score(points), {Font::heading, theme::text, Align::centre});
  }
}

void verdict_buttons(const Canvas& canvas, Box box, Round& round) {
  using Choice = Verdict::Choice;
  for (const Choice choice : {Choice::first, Choice::equal, Choice::second}) {
    const std::string name = "query." + name_of(choice);
    const Box place =
        choice == Choice::equal ? names_column(box) : option_column(box, choice == Choice::first);
    if (button(canvas, name, place, canvas.say(name), Look::plain, round.can_send))
      round.action = wire::Say{Verdict{choice}};
  }
}

float query_frame_height(const View& view) {
  return 2 * theme::gap + query_head + option_head + (shows_scores(view) ? total_height : 0) + query_gap +
         theme::button_height;
}

}  // namespace

float query_height(const Round& round) {
  return query_frame_height(round.view()) + usual_query_row * std::max(2, query_rows(round.view()));
}

void query_panel(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  const ctlab::Query* query = open_query(view.asides, view.side);
  if (query == nullptr) return;
  Box inside = card(canvas, box);
  canvas.mark("query.panel", box);
  Box head = inside.cut_top(query_head);
  canvas.text(head.cut_top(26),
              canvas.say(round.page.phase == wire::Phase::bidding ? "query.title.agent" : "query.title"),
              {Font::heading});
  canvas.text(head.cut_top(20), canvas.say("query.hint"), {Font::small, theme::muted});
  const Box options = inside.cut_top(option_head);
  for (const bool first : {true, false}) {
    canvas.text(option_column(options, first),
                canvas.say(first ? "query.option.first" : "query.option.second"),
                {Font::strong, theme::accent, Align::centre});
  }
  const float room = box.height - query_frame_height(view);
  const auto rows = static_cast<float>(query_rows(view));
  const float pitch = std::clamp(room / rows, least_query_row, most_query_row);
  query_table(canvas, inside.cut_top(std::min(room, pitch * rows)), view, *query, pitch);
  if (shows_scores(view)) query_totals(canvas, inside.cut_top(total_height), view, *query);
  inside.cut_top(query_gap);
  verdict_buttons(canvas, inside.cut_top(theme::button_height), round);
}

}  // namespace ctlab::client
