#include <fmt/format.h>

#include <algorithm>

#include "formats/wire/console_words.hpp"
#include "lab-server/remote/terminal.hpp"

namespace ctlab {

namespace {

using TextRows = std::vector<std::vector<std::string>>;

constexpr std::size_t labels_named = 12;

std::string alert_line(const wire::Overview& overview, const std::vector<wire::Alert>& alerts,
                       bool wire::Alert::*kind, std::string_view title) {
  std::vector<std::string> labels;
  for (std::size_t i = 0; i < alerts.size(); ++i) {
    if (alerts[i].*kind) labels.push_back(terminal_line(overview.seats[i].label));
  }
  if (labels.empty()) return "";
  const std::size_t more = labels.size() - std::min(labels.size(), labels_named);
  labels.resize(labels.size() - more);
  return fmt::format("{}: {}{}\n", title, fmt::join(labels, ", "),
                     more > 0 ? fmt::format(" and {} more", more) : "");
}

std::string seats_table(const wire::Overview& overview) {
  TextRows rows{{"Seat", "Id", "Condition", "Connection", "Screen", "There", "Left", "Waiting", "Points",
                 "Pay (" + overview.currency.name + ")"}};
  for (const wire::SeatRow& row : overview.seats) {
    rows.push_back({row.label, row.participant, row.condition, row.online ? "online" : "offline",
                    name_of(row.doing) + (row.detail.empty() ? "" : ", " + row.detail),
                    wire::is_done(row) ? "" : wire::format_duration(row.time_there),
                    row.time_left ? wire::format_duration(*row.time_left + 999) : "",
                    row.holding_up > 0 ? std::to_string(row.holding_up) : "",
                    fmt::format("{:.10g}", row.points), row.pay ? overview.currency.number(*row.pay) : ""});
  }
  return terminal_table(std::move(rows), "<<<<<>>>>>");
}

std::string conditions_table(const wire::Overview& overview) {
  TextRows rows{{"Condition", "Rounds", "Offers", "Accepted",
                 overview.haggling ? "Offered to buyer" : "Offered to proposer",
                 overview.haggling ? "to seller" : "to responder"}};
  for (const wire::ConditionSummary& condition : overview.conditions) {
    wire::PeriodSummary all;
    for (const wire::PeriodSummary& period : condition.periods) {
      all.rounds += period.rounds;
      all.offers += period.offers;
      all.accepted += period.accepted;
      for (const Side side : both_sides)
        all.offered_benefit[side] += period.offered_benefit[side] * period.offers;
    }
    if (all.rounds == 0) continue;
    rows.push_back({condition.name, std::to_string(all.rounds), std::to_string(all.offers),
                    std::to_string(all.accepted)});
    for (const Side side : both_sides)
      rows.back().push_back(all.offers > 0 ? fmt::format("{:.1f}", all.offered_benefit[side] / all.offers)
                                           : "");
  }
  return rows.size() > 1 ? '\n' + terminal_table(std::move(rows), "<>>>>>") : "";
}

}  // namespace

std::string status_text(const wire::Overview& overview) {
  std::string text;
  if (!overview.fault.empty()) {
    text +=
        fmt::format("!!! THE SESSION FILE CANNOT BE WRITTEN: {}\n!!! {}\n\n", terminal_line(overview.fault),
                    "Play is held, and goes on by itself once there is room on the disk.");
  }
  text += fmt::format("{}: {}, join code {}\n", terminal_line(overview.study), name_of(overview.state),
                      terminal_line(overview.code));
  if (overview.state == wire::Overview::State::lobby) {
    text += fmt::format("{} of {} participants are ready. {}\n", overview.seats_ready, overview.seats_wanted,
                        terminal_line(overview.start_note));
  } else {
    text += fmt::format("{} of {} rounds played in {}\n", overview.rounds_ended, overview.rounds_planned,
                        wire::format_duration(overview.running));
  }
  const std::vector<wire::Alert> alerts = wire::alerts_of(overview);
  text += alert_line(overview, alerts, &wire::Alert::help, "CALLING FOR HELP");
  text += alert_line(overview, alerts, &wire::Alert::offline, "OFFLINE");
  text += alert_line(overview, alerts, &wire::Alert::holding_up, "HOLDING THINGS UP");
  text += '\n' + (overview.seats.empty() ? "Nobody has joined yet.\n" : seats_table(overview));
  text += conditions_table(overview);
  if (!overview.agent_faults.empty()) text += "\nAgents\n";
  for (const wire::AgentFault& fault : overview.agent_faults)
    text += fmt::format("{:>7}  {}\n", wire::format_duration(fault.at), terminal_line(fault.text));
  if (!overview.orders.empty()) text += "\nInterventions\n";
  for (const wire::LoggedOrder& logged : overview.orders)
    text +=
        fmt::format("{:>7}  {}\n", wire::format_duration(logged.at), terminal_line(describe(logged.order)));
  return text;
}

}  // namespace ctlab
