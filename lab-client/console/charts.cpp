#include <algorithm>
#include <cmath>

#include "game/listing.hpp"
#include "lab-client/console/panels.hpp"
#include "lab-client/ui/palette.hpp"

namespace ctlab::client::console {
namespace {

/// Safe for colour-blind people. Each line has a symbol too.
constexpr std::array line_inks{rgb(0x0072B2), rgb(0xD55E00), rgb(0x009E73),
                               rgb(0xCC79A7), rgb(0x1C2635), rgb(0xB8860B)};
constexpr std::array line_symbols{Symbol::square, Symbol::triangle, Symbol::diamond, Symbol::star,
                                  Symbol::plus,   Symbol::circle,   Symbol::cross};

using Measure = std::function<std::optional<double>(const wire::PeriodSummary&)>;

struct Axis {
  double least = 0;
  double step = 50;
  int steps = 2;
  std::string unit;
};

Measure benefit_to(Side side) {
  return [side](const wire::PeriodSummary& period) {
    return period.offers > 0 ? std::optional(period.offered_benefit[side]) : std::nullopt;
  };
}

std::optional<double> acceptance(const wire::PeriodSummary& period) {
  return period.answered > 0 ? std::optional(100.0 * period.accepted / period.answered) : std::nullopt;
}

/// One for both sides, so that their charts compare. It has zero, and round steps.
Axis benefit_axis(const wire::Overview& overview) {
  double least = 0;
  double most = 1;
  for (const wire::ConditionSummary& condition : overview.conditions) {
    for (const wire::PeriodSummary& period : condition.periods) {
      least = std::min({least, period.offered_benefit.proposer, period.offered_benefit.responder});
      most = std::max({most, period.offered_benefit.proposer, period.offered_benefit.responder});
    }
  }
  const double step = round_step((most - least) / 4);
  least = std::floor(least / step) * step;
  return {least, step, static_cast<int>(std::ceil((most - least) / step))};
}

void draw_marker(const Canvas& canvas, Point at, std::size_t condition) {
  draw_symbol(canvas, at, 5, line_symbols[condition % line_symbols.size()],
              line_inks[condition % line_inks.size()]);
}

void draw_legend(const Canvas& canvas, Box box, const wire::Overview& overview) {
  const float widest = box.width / overview.conditions.size() - 34;
  for (std::size_t i = 0; i < overview.conditions.size(); ++i) {
    draw_marker(canvas, box.cut_left(12, 6).centre(), i);
    box.cut_left(
        elided(canvas, {box.x, box.y, widest, box.height}, overview.conditions[i].name, {Font::small}), 16);
  }
}

void draw_chart(const Canvas& canvas, Box box, const std::string& title, const wire::Overview& overview,
                const Measure& measure, const Axis& axis, int periods) {
  canvas.text(box.cut_top(22, 10), title, {Font::small_strong});
  const Box numbers = box.cut_bottom(18, 6);
  const Box scale = box.cut_left(40, 8);
  const auto place = [&](int period, double value) {
    const auto share = static_cast<float>((value - axis.least) / (axis.step * axis.steps));
    return Point{box.x + box.width * (period - 0.5F) / periods, box.bottom() - box.height * share};
  };
  for (int i = 0; i <= axis.steps; ++i) {
    const double value = axis.least + i * axis.step;
    const float y = place(1, value).y;
    canvas.fill({box.x, y - 0.5F, box.width, 1}, value == 0 ? theme::edge : theme::line);
    canvas.text({scale.x, y - 8, scale.width, 16}, format_score(value) + axis.unit,
                {Font::tag, theme::muted, Align::right});
  }
  for (int period = 1; period <= periods; period += (periods + 19) / 20) {
    canvas.text(Box::around({place(period, 0).x, numbers.centre().y}, 30, 16), std::to_string(period),
                {Font::tag, theme::muted, Align::centre});
  }
  for (std::size_t i = 0; i < overview.conditions.size(); ++i) {
    std::vector<Point> points;
    for (const wire::PeriodSummary& period : overview.conditions[i].periods) {
      if (const std::optional<double> value = measure(period)) points.push_back(place(period.period, *value));
    }
    canvas.stroke(points, line_inks[i % line_inks.size()], 2);
    for (const Point point : points) {
      draw_marker(canvas, point, i);
      canvas.mark("point." + overview.conditions[i].name, Box::around(point, 10, 10));
    }
  }
}

}  // namespace

void charts_panel(const Canvas& canvas, Box box, const wire::Overview& overview) {
  int periods = 0;
  for (const wire::ConditionSummary& condition : overview.conditions) {
    if (!condition.periods.empty()) periods = std::max(periods, condition.periods.back().period);
  }
  if (periods == 0) {
    return empty_state(canvas, box, "No paid round has ended yet",
                       "Offers and acceptance appear here, by condition and period, as rounds end.");
  }
  periods = std::max(periods, 4);
  draw_legend(canvas, box.cut_top(22, 4), overview);
  const float each = (box.height - 12) / 3;
  const Axis benefit = benefit_axis(overview);
  for (const Side side : both_sides) {
    const std::string role = overview.haggling ? trade_of(side) : name_of(side);
    draw_chart(canvas, box.cut_top(each, 6), "Mean benefit offered to the " + role + ", by period", overview,
               benefit_to(side), benefit, periods);
  }
  draw_chart(canvas, box, "Share of answered offers that were accepted, by period", overview, acceptance,
             {.unit = "%"}, periods);
}

}  // namespace ctlab::client::console
