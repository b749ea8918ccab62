#include "experiments/session/jobs.hpp"

#include "experiments/agents/roster.hpp"
#include "experiments/dialogue/parser_entry.hpp"
#include "experiments/session/agent_seats.hpp"
#include "experiments/session/rehearsal.hpp"
#include "experiments/session/screens.hpp"
#include "game/closing.hpp"
#include "game/overloaded.hpp"
#include "game/random.hpp"
#include "models/adviser/adviser.hpp"
#include "models/delegate/delegate.hpp"
#include "models/preferences/refinement.hpp"

namespace ctlab {

namespace {

Job simulated_job(const Session& session, PersonId person) {
  const Visit& visit = session.visit(person);
  return {[person, sequence = visit.sequence() + 1, label = visit.label, seed = session.seed(),
           populations = session.condition_of(visit).populations,
           screen = screen_of(session, person, visit.since)]() -> std::vector<Input> {
    return {input::FromSeat{
        person, {sequence, screen.step, simulated_action(populations, seed, label, screen).value()}}};
  }};
}

/// A delegate gets only the blinded view. If it fails, a delegate walks away, and a profile stays as it is.
Job assistant_job(const Session& session, PersonId person) {
  const Visit& visit = session.visit(person);
  const Match& match = session.match(visit.round.value());
  return {[person, step = visit.step, settings = session.condition_of(visit).delegation,
           view = match.view(match.side_of(person))]() -> std::vector<Input> {
    input::Assist assist{person, step};
    try {
      if (view.legal.empty()) {
        assist.remarks = refine_profile(view);
      } else {
        std::visit(Overloaded{[&](const Query& query) { assist.remarks = {query}; },
                              [&](const Act& act) { assist.act = act; }},
                   delegate_step(blinded(view), settings));
      }
      return {assist};
    } catch (const std::exception& error) {
      if (view.legal.empty()) {
        Elicited kept = *latest_remark<Elicited>(view.asides, view.side);
        kept.refined = true;
        assist.remarks = {kept};
      } else {
        assist.act = Act{view.legal.back()};
      }
      return {assist, input::Mishap{person, error.what()}};
    }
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
    if (!turn) return inputs;
    std::int64_t next = sequence;
    for (wire::Action& action : actions())
      inputs.emplace_back(input::FromSeat{person, {next++, step, std::move(action)}});
    return inputs;
  }

  [[nodiscard]] std::vector<wire::Action> actions() const {
    try {
      const Act act = agent->act(*turn);
      const std::vector<Remark> remarks = agent->remarks(*turn, act);
      std::vector<wire::Action> all;
      all.reserve(remarks.size() + 1);
      for (const Remark& remark : remarks) all.emplace_back(wire::Say{remark});
      all.emplace_back(act);
      return all;
    } catch (const std::exception& error) {
      return {wire::Forfeit{error.what()}};
    }
  }
};

}  // namespace

std::vector<PersonId> Players::with_work(const Session& session) const {
  std::set<PersonId> persons = session.pending_turns();
  for (const auto* more :
       {&session.pending_advice(), &session.pending_assistants(), &session.pending_searches()})
    persons.insert(more->begin(), more->end());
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
  if (session.pending_assistants().contains(person)) return assistant_job(session, person);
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
  return {std::move(work), entry->is_program || (entry->parser && entry->parser->slow)};
}

const AgentEntry* Players::entry_of(const Session& session, PersonId person) const {
  const std::string& name = session.visit(person).agent;
  if (name.empty()) return nullptr;
  const AgentEntry& entry = *session.study().agents.at(name);
  return entry.is_program && !folder_ ? nullptr : &entry;
}

}  // namespace ctlab
