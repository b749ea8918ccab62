#include "experiments/session/overview.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/schedule/attendance.hpp"
#include "experiments/session/agent_seats.hpp"
#include "experiments/session/screens.hpp"
#include "experiments/study/study_listings.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

using Doing = wire::SeatRow::Doing;

constexpr std::size_t orders_shown = 100;

Doing doing_after(wire::EndPage::Reason outcome) {
  constexpr std::array by_reason{Doing::finished, Doing::declined, Doing::extra, Doing::dropped};
  return by_reason.at(static_cast<std::size_t>(outcome));
}

std::pair<Doing, std::string> doing_in_period(const Session& session, PersonId person) {
  const Visit& visit = session.visit(person);
  const Period& period = session.schedule().groups[*visit.group].periods[session.stage_of(visit).period];
  const std::string name = fmt::format("{} {}", period.practice ? "practice" : "period", period.number);
  if (!visit.round) return {Doing::waiting, visit.sitting_out ? "sits out" : "for " + name};
  const Match& match = session.match(*visit.round);
  const Side side = match.side_of(person);
  const bool haggling = match.bargain.procedure().kind == ProtocolKind::haggling;
  const std::string detail = name + ", " + (haggling ? trade_of(side) : name_of(side));
  if (match.awaits_likeness(side) && !visit.played_by_server) return {Doing::result, detail + ", rating"};
  if (match.scores) return {Doing::result, detail};
  if (match.asks(side)) return {Doing::deciding, detail + ", " + name_of(match.phases[side])};
  if (match.to_move(side) && !match.bargain.procedure().one_shot())
    return {Doing::deciding, fmt::format("{}, turn {}", detail, match.bargain.turns_used() + 1)};
  return {match.to_move(side) ? Doing::deciding : Doing::waiting, detail};
}

std::pair<Doing, std::string> doing_of(const Session& session, PersonId person) {
  const Visit& visit = session.visit(person);
  if (const auto outcome = session.outcome(visit))
    return {doing_after(*outcome), visit.withdrawn ? "withdrew consent" : ""};
  if (session.must_consent(visit)) return {Doing::consent, ""};
  if (!visit.group) return {session.started() ? Doing::spare : Doing::lobby, ""};
  switch (session.stage_of(visit).kind) {
    case Stage::Kind::instructions:
      return {Doing::instructions, fmt::format("page {} of {}", visit.page + 1,
                                               session.condition_of(visit).content.instructions.size())};
    case Stage::Kind::quiz:
      return {Doing::quiz, fmt::format("attempt {}", visit.attempts + 1)};
    case Stage::Kind::questionnaire:
      return {Doing::questionnaire, ""};
    default:
      return doing_in_period(session, person);
  }
}

/// By group: how many people wait for its next period.
std::vector<int> waiting_for_period(const Session& session) {
  std::vector<int> waiting(session.schedule().groups.size());
  for (const Visit& visit : session.visits()) {
    if (session.under_way(visit) && !visit.played_by_server && !visit.round &&
        session.stage_of(visit).kind == Stage::Kind::period) {
      ++waiting[*visit.group];
    }
  }
  return waiting;
}

std::vector<wire::SeatRow> seat_rows(const Session& session, Millis now, int ready) {
  const std::vector<int> waiting = waiting_for_period(session);
  std::vector<wire::SeatRow> rows;
  for (PersonId person = 0; person < std::ssize(session.visits()); ++person) {
    const Visit& visit = session.visit(person);
    const bool replaced_computer = visit.played_by_server && session.occupant(visit.slot) != person;
    if (replaced_computer || (!visit.group && !visit.payment && visit.token_hash.empty())) continue;
    wire::SeatRow row{.label = visit.label,
                      .participant = visit.id,
                      .online = visit.online || visit.played_by_server,
                      .computer = visit.kind != PersonKind::human,
                      .time_there = now - visit.since,
                      .help = visit.help,
                      .points = visit.ledger.points()};
    std::tie(row.doing, row.detail) = doing_of(session, person);
    if (!visit.agent.empty()) row.detail += fmt::format("{}({})", row.detail.empty() ? "" : " ", visit.agent);
    if (visit.deadline) row.time_left = std::max<Millis>(*visit.deadline - now, 0);
    if (visit.group) {
      row.condition = session.condition_of(visit).name;
      row.group = *visit.group + 1;
      if (session.under_way(visit) && row.doing != Doing::waiting) {
        row.holding_up = waiting[*visit.group] + (row.doing == Doing::deciding ? 1 : 0);
      }
    } else if (row.doing == Doing::consent && row.online && !session.started() &&
               ready < session.study().open_seats()) {
      row.holding_up = ready;
    }
    if (visit.payment) {
      row.pay = visit.payment->total;
    } else if (session.study().payment && visit.group && !visit.only_plays()) {
      row.pay = session.payment_due(visit).total;
    }
    rows.push_back(std::move(row));
  }
  std::ranges::stable_sort(rows, label_before, &wire::SeatRow::label);
  return rows;
}

void add_round(wire::PeriodSummary& summary, const Match& match) {
  ++summary.rounds;
  const auto first = std::ranges::find_if(
      match.moves, [](const MoveRecord& record) { return record.move.act.kind != ActKind::talk; });
  if (first == match.moves.end() || !first->offered) return;
  ++summary.offers;
  for (const Side side : both_sides) {
    double& mean = summary.offered_benefit[side];
    mean += ((*first->offered)[side] - match.no_deal[side] - mean) / summary.offers;
  }
  summary.answered += std::next(first) != match.moves.end() ? 1 : 0;
  summary.accepted += match.bargain.fate() == Fate::agreed ? 1 : 0;
}

std::vector<wire::ConditionSummary> condition_summaries(const Session& session) {
  std::vector<std::map<int, wire::PeriodSummary>> periods(session.study().conditions.size());
  for (const Match& match : session.matches()) {
    const Period& period = session.period_of(match);
    if (match.scores && !period.practice) add_round(periods[period.condition][period.number], match);
  }
  std::vector<wire::ConditionSummary> summaries;
  for (std::size_t condition = 0; condition < periods.size(); ++condition) {
    summaries.push_back({session.study().conditions[condition].name});
    for (auto& [number, summary] : periods[condition]) {
      summary.period = number;
      summaries.back().periods.push_back(summary);
    }
  }
  return summaries;
}

wire::Overview::State state_of(const Session& session) {
  using State = wire::Overview::State;
  if (session.complete()) return State::complete;
  if (session.paused()) return State::paused;
  return session.started() ? State::running : State::lobby;
}

}  // namespace

wire::Overview overview_of(const Session& session, Millis now) {
  const Study& study = session.study();
  const std::vector<std::string> lobby = session.lobby();
  wire::Overview overview{.study = study.name,
                          .state = state_of(session),
                          .running = now,
                          .seats_wanted = study.open_seats(),
                          .seats_ready = static_cast<int>(lobby.size()),
                          .currency = study.payment ? study.payment->currency : Currency{},
                          .seats = seat_rows(session, now, static_cast<int>(lobby.size())),
                          .conditions = condition_summaries(session),
                          .haggling = is_haggling(study)};
  if (overview.state == wire::Overview::State::lobby) {
    try {
      overview.start_note = attendance_note(study, lobby, session.seed());
    } catch (const InputError& error) {
      overview.start_note = error.what();
    }
  }
  for (const Group& group : session.schedule().groups) {
    for (const Period& period : group.periods)
      overview.rounds_planned += static_cast<int>(period.pairs.size());
  }
  for (const Match& match : session.matches()) overview.rounds_ended += match.scores ? 1 : 0;
  const std::vector<Intervention>& all = session.interventions();
  for (std::size_t i = all.size() - std::min(all.size(), orders_shown); i < all.size(); ++i) {
    overview.orders.push_back({all[i].at, all[i].ordered.order});
  }
  const std::vector<LoggedFailure>& failures = session.failures();
  for (std::size_t i = failures.size() - std::min(failures.size(), orders_shown); i < failures.size(); ++i) {
    const auto& [at, failed] = failures[i];
    overview.agent_faults.push_back(
        {at, failure_in_words(session, failed), failed.round ? session.visit(failed.person).agent : ""});
  }
  return overview;
}

wire::Mirror mirror_of(const Session& session, PersonId person, Millis now) {
  const Visit& visit = session.visit(person);
  wire::Mirror mirror{visit.label, wording_of(session.study(), wording_condition(session, person)),
                      screen_of(session, person, now)};
  if (!visit.round) return mirror;
  const Match& match = session.match(*visit.round);
  std::map<wire::Trace::Kind, wire::Trace> latest;
  for (const TraceRecord& traced : match.traces) {
    if (traced.by == match.side_of(person)) latest[traced.trace.kind] = traced.trace;
  }
  for (const auto& [kind, trace] : latest) mirror.traces.push_back(trace);
  return mirror;
}

}  // namespace ctlab
