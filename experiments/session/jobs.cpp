#include "experiments/session/jobs.hpp"

#include "experiments/agents/roster.hpp"
#include "experiments/session/agent_seats.hpp"
#include "experiments/simulated/participant.hpp"
#include "game/closing.hpp"
#include "game/random.hpp"
#include "models/adviser/adviser.hpp"

namespace ctlab {

namespace {

Job simulated_job(const Session& session, PersonId person) {
  const Visit& visit = session.visit(person);
  const Match& match = session.match(visit.round.value());
  return {[person, step = visit.step, sequence = visit.sequence() + 1, label = visit.label,
           seed = session.seed(), populations = session.condition_of(visit).populations,
           view = match.view(match.side_of(person)),
           advice = match.advice[match.side_of(person)]]() -> std::vector<Input> {
    return {input::FromSeat{person, {sequence, step, simulated_act(populations, seed, label, view, advice)}}};
  }};
}

/// An adviser that fails leaves its seat without advice for a turn, and never stops the session.
Job advice_job(const Session& session, PersonId person) {
  const Visit& visit = session.visit(person);
  const Match& match = session.match(visit.round.value());
  return {[person, step = visit.step, view = match.view(match.side_of(person))]() -> std::vector<Input> {
    try {
      return {input::Advise{person, step, Shared(advise(view))}};
    } catch (const std::exception& error) {
      return {input::Advise{person, step, Shared(wire::Advice{})}, input::Mishap{person, error.what()}};
    }
  }};
}

Job search_job(const Session& session, RoundId round) {
  const Bargain& bargain = session.match(round).bargain;
  return {
      [round, scenario = bargain.shared_scenario(), deal = bargain.deal().value()]() -> std::vector<Input> {
        return {input::Searched{round, better_for_both(*scenario, deal)}};
      }};
}

/// Whatever an agent throws costs it one round, and never the session.
struct AgentWork {
  std::shared_ptr<Agent> agent;
  PersonId person = 0;
  std::vector<Turn> ended;
  std::optional<Turn> turn;
  std::int64_t sequence = 0;
  int step = 0;

  std::vector<Input> operator()() const {
    std::vector<Input> inputs;
    for (const Turn& round : ended) {
      try {
        agent->observe(round);
      } catch (const std::exception& error) {
        inputs.emplace_back(input::Mishap{person, error.what()});
      }
    }
    if (turn) inputs.emplace_back(input::FromSeat{person, {sequence, step, action()}});
    return inputs;
  }

  [[nodiscard]] wire::Action action() const {
    try {
      return agent->act(*turn);
    } catch (const std::exception& error) {
      return wire::Forfeit{error.what()};
    }
  }
};

}  // namespace

std::vector<PersonId> Players::with_work(const Session& session) const {
  std::set<PersonId> persons = session.pending_turns();
  persons.insert(session.pending_advice().begin(), session.pending_advice().end());
  persons.insert(session.pending_searches().begin(), session.pending_searches().end());
  for (const PersonId person : session.agents()) {
    const auto player = players_.find(person);
    const std::size_t observed = player == players_.end() ? 0 : player->second.rounds_observed;
    if (observed == session.visit(person).rounds_ended.size()) continue;
    // A server that is started on a finished session has nothing to teach anybody.
    if (player == players_.end() && session.complete()) continue;
    if (entry_of(session, person) != nullptr) persons.insert(person);
  }
  return {persons.begin(), persons.end()};
}

Job Players::job_for(const Session& session, PersonId person) {
  if (session.pending_searches().contains(person)) return search_job(session, *session.visit(person).round);
  if (session.pending_advice().contains(person)) return advice_job(session, person);
  const AgentEntry* entry = entry_of(session, person);
  if (entry == nullptr) return simulated_job(session, person);
  const Visit& visit = session.visit(person);
  Player& player = players_[person];
  if (!player.agent)
    player.agent = entry->make({derive(session.seed(), "agent", visit.label), folder_.value_or("")});

  AgentWork work{
      .agent = player.agent, .person = person, .sequence = visit.sequence() + 1, .step = visit.step};
  for (; player.rounds_observed < visit.rounds_ended.size(); ++player.rounds_observed) {
    if (entry->learns)
      work.ended.push_back(
          turn_in(session, person, session.match(visit.rounds_ended[player.rounds_observed])));
  }
  if (session.pending_turns().contains(person))
    work.turn = turn_in(session, person, session.match(visit.round.value()));
  return {std::move(work), entry->is_program};
}

const AgentEntry* Players::entry_of(const Session& session, PersonId person) const {
  const std::string& name = session.visit(person).agent;
  if (name.empty()) return nullptr;
  const AgentEntry& entry = *session.study().agents.at(name);
  return entry.is_program && !folder_ ? nullptr : &entry;
}

}  // namespace ctlab
