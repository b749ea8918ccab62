#include "analysis/data/session_rounds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/data/asides.hpp"

namespace ctlab {

namespace {

Round round_of(const RoundRecord& record, const Study& study, const Payoffs& payoffs,
               BySide<bool> withdrawn) {
  const bool chat = study.conditions.at(record.condition).chat.has_value();
  Round round{.group = std::to_string(record.group),
              .condition = study.conditions.at(record.condition).name,
              .practice = record.practice,
              .game = record.game,
              .people = record.participants,
              .kinds = record.kinds,
              .exchange = payoffs.exchanges.empty_index(),
              .withdrawn = withdrawn.proposer || withdrawn.responder,
              .period = record.period,
              .game_id = study.games.at(record.game).id,
              .agents = record.agents,
              .forfeited_by = record.forfeit.empty() ? std::nullopt : record.by,
              .key = chat ? round_key(record) : "",
              .talk = talk_of(record, chat, withdrawn)};
  for (const MoveRecord& made : record.moves) {
    round.times[made.move.by] = {.milliseconds = made.response_ms, .interrupted = made.interrupted};
    if (const auto* exchange = std::get_if<Exchange>(&made.move.act.terms); exchange && !exchange->empty()) {
      round.offer = Offer::made;
      round.exchange = payoffs.exchanges.find(*exchange).value();
    }
  }
  const bool offered = round.offer == Offer::made;
  switch (record.fate) {
    case Fate::agreed:
    case Fate::rejected:
      if (offered) round.response = record.fate == Fate::agreed ? Response::accept : Response::reject;
      break;
    case Fate::timeout:
    case Fate::dropout:
      if (offered) round.response = record.fate == Fate::timeout ? Response::timeout : Response::dropout;
      if (!offered) round.offer = record.fate == Fate::timeout ? Offer::timeout : Offer::dropout;
      break;
    case Fate::no_offer:
    case Fate::walked_away:
    case Fate::deadline:
      break;
  }
  return round;
}

NegotiationAct negotiation_act_of(const MoveRecord& made, Millis opened_at,
                                  const NegotiatedScenario& scenario) {
  const auto value = [&](const Terms& terms) {
    return valued_outcome(scenario, scenario.scenario->find(terms));
  };
  NegotiationAct act{.by = made.move.by,
                     .kind = made.move.act.kind,
                     .at_ms = static_cast<double>(made.at - opened_at),
                     .response_ms = made.response_ms,
                     .interrupted = made.interrupted,
                     .claim = made.move.act.claim};
  if (act.kind == ActKind::offer) act.offer = value(made.move.act.terms);
  if (act.kind == ActKind::attack && made.move.act.has_terms()) act.alternative = value(made.move.act.terms);
  if (made.counsel) act.counsel = ShownCounsel{made.counsel->act, made.counsel->reason};
  if (made.counsel && made.counsel->bid) act.counsel->bid = value(made.counsel->bid->terms);
  return act;
}

Negotiation negotiation_of(const RoundRecord& record, const Study& study, const NegotiatedScenario& scenario,
                           BySide<bool> withdrawn) {
  const Condition& condition = study.conditions.at(record.condition);
  Negotiation made{.key = round_key(record),
                   .group = std::to_string(record.group),
                   .condition = condition.name,
                   .period = record.period,
                   .practice = record.practice,
                   .withdrawn = withdrawn.proposer || withdrawn.responder,
                   .taken_over = record.taken_over,
                   .scenario_id = scenario.id,
                   .people = record.participants,
                   .kinds = record.kinds,
                   .agents = record.agents,
                   .advised = record.advised,
                   .delegated = record.delegated,
                   .signals = condition.affect.signals,
                   .supported = condition.affect.support,
                   .with_reasons = condition.procedure.kind == ProtocolKind::reasons,
                   .asides = asides_of(record, withdrawn),
                   .talk = talk_of(record, condition.chat.has_value(), withdrawn),
                   .fate = record.fate,
                   .ended_by = record.by,
                   .forfeited_by = record.forfeit.empty() ? std::nullopt : record.by,
                   .progress = record.progress,
                   .closing = record.closing,
                   .scores = record.scores};
  made.acts.reserve(record.moves.size());
  for (const MoveRecord& move : record.moves)
    made.acts.push_back(negotiation_act_of(move, record.opened_at, scenario));
  if (std::ranges::any_of(study.conditions,
                          [](const Condition& each) { return each.delegate != BySide<bool>{}; }))
    made.question_cost = condition.delegation.question_cost;
  if (record.closing_offer)
    made.closing_offer = valued_outcome(scenario, scenario.scenario->find(record.closing_offer->terms));
  appraise(made, scenario);
  return made;
}

void add_negotiations(Rounds& data, const Study& study, const SessionRecords& records) {
  const Authors authors(records);
  std::map<std::string, int> numbers;
  for (const RoundRecord& record : records.rounds) {
    if (study.conditions.at(record.condition).procedure.one_shot()) continue;
    const auto [entry, fresh] = numbers.try_emplace(study.game_id(record.game), numbers.size());
    if (fresh) {
      data.scenarios.push_back(study.domains.empty() ? negotiated_game(study.games.at(record.game))
                                                     : negotiated_domain(study.domains.at(record.game)));
    }
    Negotiation& made = data.negotiations.emplace_back(
        negotiation_of(record, study, data.scenarios[entry->second], authors.withdrawn(record)));
    made.scenario = entry->second;
  }
}

}  // namespace

std::string round_key(const RoundRecord& round) {
  return fmt::format("g{}-{}{}-pair{}", round.group, round.practice ? "practice" : "period", round.period,
                     round.pair);
}

Authors::Authors(const SessionRecords& records) {
  for (const ParticipantRecord& person : records.participants) people_[person.id] = &person;
}

Authors::Author Authors::of(const RoundRecord& round, Side side, bool from_client) const {
  if (!from_client || round.kinds[side] != PersonKind::stand_in)
    return {round.participants[side], round.kinds[side], round.withdrawn[side]};
  const ParticipantRecord& leaver = *people_.at(people_.at(round.participants[side])->replaces);
  return {leaver.id, leaver.kind, leaver.withdrawn};
}

bool Authors::withdrawn(const RoundRecord& round, Side side) const {
  const bool from_client =
      std::ranges::any_of(round.moves,
                          [&](const MoveRecord& made) { return made.move.by == side && made.response_ms; }) ||
      std::ranges::any_of(round.asides,
                          [&](const AsideRecord& said) { return said.aside.by == side && said.response_ms; });
  return of(round, side, from_client).withdrawn;
}

Rounds rounds_of(const StoredSession& stored, const SessionRecords& records, const std::string& source) {
  const Study& study = stored.session.study();
  Rounds data;
  data.sessions.push_back({.id = stored.info.id,
                           .source = source,
                           .kind = stored.kind(),
                           .study = study.name,
                           .study_hash = stored.info.study_hash,
                           .study_files = study.files,
                           .design = design_of(study)});
  for (const Game& game : study.games) data.games.push_back({game, solve(game)});
  const Authors authors(records);
  for (const RoundRecord& record : records.rounds) {
    if (study.conditions.at(record.condition).procedure.one_shot())
      data.rounds.push_back(
          round_of(record, study, data.games.at(record.game).payoffs, authors.withdrawn(record)));
  }
  add_negotiations(data, study, records);
  if (!records.complete) data.notes.push_back(incomplete_note(stored.info.id));
  return data;
}

}  // namespace ctlab
