#include "experiments/session/agent_seats.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/agents/roster.hpp"
#include "experiments/study/study_agents.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

/// The server looks at the clock only now and then, and must still make the move in time.
constexpr Millis room_before_deadline = 1000;

/// People are told of the rule, never of who their partner is: not even that a stand-in has taken over.
bool knows_partner(const Session& session, const Match& match) {
  const Study& study = session.study();
  if (session.schedule().groups[match.group].slots.size() == 2) return true;
  return study.matching.rule == Matching::Rule::partner &&
         !(study.written && session.period_of(match).practice);
}

}  // namespace

Turn turn_in(const Session& session, PersonId person, const Match& match) {
  View view = match.view(match.side_of(person));
  // A hidden answer must not show in the seed, so that goes by the moves which the seat sees.
  const Seed seed = derive(session.seed(), "agent turn", session.visit(person).label, match.period,
                           std::ssize(view.history));
  return {std::move(view), knows_partner(session, match) ? 0 : match.period + 1, seed};
}

Millis thinks_until(const Session& session, PersonId person) {
  const Visit& visit = session.visit(person);
  if (session.pending_assistants().contains(person)) {
    const Match& match = session.match(visit.round.value());
    // After an answer it goes on at once: the person has seen the other's move by then.
    const bool fresh_turn =
        match.to_move(match.side_of(person)) && !match.moves.empty() && visit.since == match.moves.back().at;
    return visit.since +
           (fresh_turn && visit.kind == PersonKind::human ? session.condition_of(visit).delegate_pause : 0);
  }
  if (!session.pending_turns().contains(person)) return 0;
  if (visit.agent.empty()) return visit.since;
  const AgentEntry& entry = *session.study().agents.at(visit.agent);
  const Match& match = session.match(visit.round.value());
  Random random(derive(session.seed(), "think", visit.label, match.period, std::ssize(match.moves)));
  Millis wait = entry.think_least + random.below(static_cast<int>(entry.think_most - entry.think_least) + 1);
  if (visit.deadline)
    wait = std::min(wait, std::max<Millis>(*visit.deadline - visit.since - room_before_deadline, 0));
  return visit.since + wait;
}

wire::Disclosure disclosure_for(const Session& session, const Visit& visit) {
  const Study& study = session.study();
  if (study.deception || visit.only_plays()) return wire::Disclosure::none;
  if (!visit.group) return computers_in(study, nullptr);
  // Bots may have joined a study that plans none.
  if (session.progress(*visit.group).has_computers) return wire::Disclosure::computer;
  return computers_in(study, &session.condition_of(visit));
}

std::string failure_in_words(const Session& session, const event::AgentFailed& failed) {
  const Visit& visit = session.visit(failed.person);
  if (visit.agent.empty())
    return fmt::format("The adviser or delegate at seat {} failed: {}", visit.label, failed.reason);
  std::string outcome = "failed after a round";
  if (failed.round) {
    const Period& period = session.period_of(session.match(*failed.round));
    outcome = fmt::format("forfeits {}period {}", period.practice ? "practice " : "", period.number);
  }
  return fmt::format(R"(Agent "{}" at seat {} {}: {})", visit.agent, visit.label, outcome, failed.reason);
}

}  // namespace ctlab
