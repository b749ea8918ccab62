// A cell an option, with both scores.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "lab-client/panels/panels.hpp"

namespace ctlab::client {
namespace {

constexpr float cell_gap = 5;
constexpr float lowest_cell = 42;
constexpr float highest_cell = 66;
constexpr float tag_room = 9;  ///< Above the first row, for a tag on a cell's edge.

TableOrder sorted_options(const std::vector<Option>& options, Sort sort) {
  TableOrder order{sort, std::vector<int>(options.size()), ""};
  std::iota(order.options.begin(), order.options.end(), 0);
  // Ties keep the round's shuffled order, so that sorting by one score says nothing of the other.
  std::stable_sort(order.options.begin(), order.options.end(), [&](int a, int b) {
    if (sort == Sort::own) return options[a].own > options[b].own;
    return sort == Sort::other && options[a].other > options[b].other;
  });
  std::size_t longest = 0;
  for (const Option& option : options) {
    for (const Score score : {option.own, option.other}) {
      const std::size_t length = format_score(std::abs(score)).size() + (score < 0 ? 1 : 0);
      if (length <= longest) continue;
      longest = length;
      order.widest_score = format_score(score);
    }
  }
  return order;
}

/// The standing offer or, at the end of a negotiation, its deal.
const Option* offered_option(const Round& round) {
  const View& view = round.view();
  const Terms* offer = view.course && view.ending ? &view.ending->deal : view.standing_offer();
  return offer != nullptr ? round.option(*offer) : nullptr;
}

/// The draft while this seat is drafting, else the offer.
const Option* marked_option(const Round& round) {
  if (!round.drafting()) return offered_option(round);
  if (round.state.thinking.cell) return round.option(*round.state.thinking.cell);
  return round.view().course ? nullptr : round.no_deal();
}

const char* cell_tag(const View& view, const Option& option, bool offered) {
  if (option.no_deal) return "table.no-deal";
  if (!offered) return "table.chosen";
  return view.course && view.ending ? "offer.deal" : "table.offer";
}

void cell_scores(const Canvas& canvas, Box box, const Option& option, bool marked, float score_width) {
  if (option.secret) {
    canvas.text(box.inset(4, 0), format_score(option.own),
                {Font::strong, marked ? theme::white : theme::text, Align::centre});
    return;
  }
  const bool large = box.height > 54 && box.width > score_width + 64;
  const float line = large ? 21 : 16.5F;
  Box inside = box.centred(box.width - (large ? 22 : 14), 2 * line);
  for (const bool own : {true, false}) {
    Box row = inside.cut_top(line);
    const std::string score = format_score(own ? option.own : option.other);
    const Font font = large ? Font::strong : Font::small_strong;
    canvas.text(row.cut_right(canvas.width_of(score, font), 2), score,
                {font, marked ? theme::white : theme::text});
    canvas.text(row, canvas.say(own ? "who.you" : "who.other-short"),
                {Font::tag, marked ? theme::accent_wash : theme::muted});
  }
}

void draw_cell(const Canvas& canvas, Box box, Round& round, const Option& option, bool marked, bool offered,
               float score_width) {
  const auto* cell = std::get_if<Cell>(&option.terms);
  if (cell == nullptr) return;
  const bool drafting = round.drafting() && !(option.no_deal && round.view().course);
  const Touch touch =
      canvas.touch(option.no_deal ? "cell.no-deal" : "cell." + std::to_string(cell->number), box, drafting);
  if (touch.clicked) round.state.thinking.cell = option.no_deal ? std::nullopt : std::optional(*cell);
  if (marked) canvas.mark("table.marked", box);

  const Ink rest = option.no_deal ? theme::line : theme::well;
  canvas.fill(box, marked ? theme::accent : touch.hovered ? theme::accent_wash : rest, 6);
  if (!marked)
    canvas.outline(box,
                   touch.hovered    ? theme::accent
                   : option.no_deal ? theme::text
                                    : mix(theme::line, theme::edge, 0.5F),
                   6);
  if (offered && !marked) canvas.outline(box, theme::text, 6, 2);
  if (offered) canvas.mark("table.offered", box);
  cell_scores(canvas, box, option, marked, score_width);
  if (!option.no_deal && !marked && !offered) return;
  const char* tag = cell_tag(round.view(), option, offered);
  pill(canvas, {box.x, box.y - tag_room, box.width, 14}, canvas.say(tag),
       {Font::tag, theme::white, Align::centre}, theme::text);
}

}  // namespace

void table_panel(const Canvas& canvas, Box box, Round& round) {
  const std::vector<Option>& options = round.view().options;
  Sort& sort = round.state.thinking.sort;
  Box inside = card(canvas, box);
  Box head = inside.cut_top(34, 4);
  const bool secret = round.view().secret;
  std::vector<Segment> sorts{{"sort.none", canvas.say("table.sort.none")},
                             {"sort.own", canvas.say("table.sort.own")}};
  if (!secret) sorts.push_back({"sort.other", canvas.say("table.sort.other")});
  const float sort_width = std::min(130.F, head.width * 0.2F) * static_cast<float>(sorts.size());
  const std::optional<int> clicked =
      segments(canvas, head.cut_right(sort_width, 10), sorts, static_cast<int>(sort));
  if (clicked) sort = static_cast<Sort>(*clicked);
  canvas.text(head.cut_right(std::min(110.F, head.width * 0.4F)), canvas.say("table.sort"),
              {Font::small, theme::muted, Align::right});
  canvas.text(head, canvas.say(secret ? "table.title.private" : "table.title"), {Font::heading});

  std::optional<TableOrder>& order = round.state.order;
  std::optional<float> scroll_to;
  if (!order || order->sort != sort || order->options.size() != options.size()) {
    order = sorted_options(options, sort);
    scroll_to = 0;
  }
  const int count = static_cast<int>(options.size());
  const float score_width = canvas.width_of(order->widest_score, Font::small_strong);
  const int most_columns = std::max(
      1, static_cast<int>((inside.width + cell_gap) /
                          ((secret ? std::max(score_width + 20, 56.F) : score_width + 50) + cell_gap)));
  const int columns =
      std::min(most_columns, std::max(5, static_cast<int>(std::ceil(std::sqrt(count * 0.8)))));
  const int rows = std::max(1, (count + columns - 1) / columns);
  const float pitch = std::clamp((inside.height - tag_room + cell_gap) / rows, lowest_cell + cell_gap,
                                 highest_cell + cell_gap);

  const Option* marked = marked_option(round);
  const Option* offered = offered_option(round);
  if (offered != nullptr && std::exchange(order->offer_shown, offered->terms) != offered->terms && !clicked) {
    const auto place = std::find(order->options.begin(), order->options.end(), offered - options.data());
    const auto row = (place - order->options.begin()) / columns;
    scroll_to = row * pitch - inside.height / 2;
  }
  const auto draw_rows = [&](Box all) {
    const int first = std::max(0, static_cast<int>((inside.y - all.y) / pitch) - 1);
    const int last = std::min(rows, static_cast<int>((inside.bottom() - all.y) / pitch) + 1);
    for (int i = first * columns; i < std::min(count, last * columns); ++i) {
      const int row = i / columns;
      const Box line{all.x, all.y + tag_room + row * pitch, all.width, pitch - cell_gap};
      const Option& option = options[order->options[i]];
      draw_cell(canvas, line.column(i % columns, columns, cell_gap), round, option, &option == marked,
                &option == offered, score_width);
    }
  };
  canvas.layer("table", inside, tag_room + rows * pitch - cell_gap, draw_rows, scroll_to);
}

}  // namespace ctlab::client
