#include "experiments/session/jobs.hpp"

#include "experiments/simulated/participant.hpp"

namespace ctlab {

Job turn_job(const Session& session, PersonId person) {
  const Visit& visit = session.visit(person);
  const Match& match = session.match(visit.round.value());
  return [person, step = visit.step, sequence = visit.sequence() + 1, label = visit.label,
          seed = session.seed(), populations = session.condition_of(visit).populations,
          view = match.lens.view(match.bargain, match.side_of(person))]() -> Input {
    return input::FromSeat{person, {sequence, step, simulated_act(populations, seed, label, view)}};
  };
}

}  // namespace ctlab
