#include <algorithm>

#include "lab-client/console/panels.hpp"

namespace ctlab::client::console {
namespace {

/// The console's orders name people by id, and the experimenter knows them by seat.
std::string log_line(wire::Order order, const wire::Overview& overview) {
  if (order.seat.empty() || order.kind == OrderKind::move) return describe(order);
  const auto labelled = [&](const wire::SeatRow& row) { return row.label == order.seat; };
  const auto numbered = [&](const wire::SeatRow& row) { return row.participant == order.seat; };
  const auto row = std::find_if(overview.seats.begin(), overview.seats.end(), numbered);
  if (row != overview.seats.end() && std::none_of(overview.seats.begin(), overview.seats.end(), labelled))
    order.seat = title_of(*row);
  return describe(order);
}

struct LogLine {
  Millis at = 0;
  std::string text;
  Ink ink = theme::text;
  float height = 0;
};

/// Orders and agents' faults together, the earliest first.
std::vector<LogLine> log_lines(const wire::Overview& overview) {
  std::vector<LogLine> lines;
  lines.reserve(overview.orders.size() + overview.agent_faults.size());
  for (const wire::LoggedOrder& logged : overview.orders)
    lines.push_back({logged.at, log_line(logged.order, overview)});
  for (const wire::AgentFault& fault : overview.agent_faults)
    lines.push_back({fault.at, fault.text, theme::caution});
  std::stable_sort(lines.begin(), lines.end(),
                   [](const LogLine& left, const LogLine& right) { return left.at < right.at; });
  return lines;
}

}  // namespace

void log_panel(const Canvas& canvas, Box box, const std::string& name, const wire::Overview& overview) {
  constexpr float time_width = 56;
  constexpr float spacing = 5;
  std::vector<LogLine> lines = log_lines(overview);
  if (lines.empty()) {
    canvas.paragraph(box, "None yet. Whatever you do here is listed, and kept in the session file.",
                     {Font::small, theme::muted});
    return;
  }
  const float width = box.width - time_width - Canvas::scrollbar_width;
  float total = 0;
  for (LogLine& line : lines) {
    line.height = canvas.height_of(line.text, Font::small, width);
    total += line.height + spacing;
  }
  canvas.mark(name, box);
  canvas.layer(name, box, total - spacing, [&](Box all) {
    for (std::size_t i = lines.size(); i-- > 0 && all.y < box.bottom();) {
      Box entry = all.cut_top(lines[i].height, spacing);
      if (entry.bottom() < box.y) continue;
      canvas.text(entry.cut_left(time_width).cut_top(line_height(Font::small)),
                  wire::format_duration(lines[i].at), {Font::small, theme::muted});
      canvas.paragraph(entry.cut_left(width), lines[i].text, {Font::small, lines[i].ink});
    }
  });
}

}  // namespace ctlab::client::console
