#include "experiments/session/jobs.hpp"

#include "experiments/agents/roster.hpp"
#include "experiments/session/agent_seats.hpp"
#include "experiments/simulated/participant.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

Job simulated_job(const Session& session, PersonId person) {
  const Visit& visit = session.visit(person);
  const Match& match = session.match(visit.round.value());
  return {[person, step = visit.step, sequence = visit.sequence() + 1, label = visit.label,
           seed = session.seed(), populations = session.condition_of(visit).populations,
           view = match.lens.view(match.bargain, match.side_of(person))]() -> std::vector<Input> {
    return {input::FromSeat{person, {sequence, step, simulated_act(populations, seed, label, view)}}};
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
  std::vector<PersonId> persons(session.pending_turns().begin(), session.pending_turns().end());
  for (const PersonId person : session.agents()) {
    const auto player = players_.find(person);
    const std::size_t observed = player == players_.end() ? 0 : player->second.rounds_observed;
    if (observed == session.visit(person).rounds_ended.size() || session.pending_turns().contains(person))
      continue;
    // A server that is started on a finished session has nothing to teach anybody.
    if (player == players_.end() && session.complete()) continue;
    if (entry_of(session, person) != nullptr) persons.push_back(person);
  }
  return persons;
}

Job Players::job_for(const Session& session, PersonId person) {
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
