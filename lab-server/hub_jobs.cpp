// The hub's dealings with the seats that the server plays.
#include "experiments/session/agent_seats.hpp"
#include "experiments/session/labels.hpp"
#include "lab-server/hub.hpp"

namespace ctlab {

void Hub::run_jobs() {
  if (!fault_.empty() || session().paused()) return;
  while (give_answers()) {
  }
  for (const PersonId person : players_.with_work(session())) {
    if (thinking_.insert(person).second) start_job(person);
  }
  for (const RoundId round : std::set(session().pending_labels())) {
    if (labelling_.insert(round).second) start_labelling(round);
  }
}

void Hub::start_labelling(RoundId round) {
  constexpr int parsers_lane = -1;  // The others are persons'.
  Job job = label_job(session(), round, options_.folder);
  Host::Work work = [this, round, number = players_number_, run = std::move(job.run)] {
    return [this, round, number, inputs = run()] {
      if (number == players_number_) {
        for (const Input& input : inputs) feed(input);
        labelling_.erase(round);
      }
      carry_on();
    };
  };
  if (job.slow) return host_.on_lane(parsers_lane, std::move(work));
  host_.on_worker(std::move(work));
}

void Hub::start_job(PersonId person) {
  const Answer awaited{.due = thinks_until(session(), person), .step = session().visit(person).step};
  Job job = players_.job_for(session(), person);
  Host::Work work = [this, person, awaited, number = players_number_, run = std::move(job.run)] {
    return [this, person, number, answer = Answer{awaited.due, awaited.step, run()}] {
      if (number == players_number_) answers_.emplace(person, answer);
      carry_on();
    };
  };
  if (job.slow) return host_.on_lane(person, std::move(work));
  host_.on_worker(std::move(work));
}

bool Hub::give_answers() {
  const auto count = answers_.size();
  for (auto kept = answers_.begin(); kept != answers_.end();) {
    const auto& [person, answer] = *kept;
    // An answer to a turn that has passed is refused, and frees the seat for its next one.
    if (answer.due > now() && answer.step == session().visit(person).step) {
      ++kept;
      continue;
    }
    for (const Input& input : answer.inputs) feed(input);
    thinking_.erase(person);
    kept = answers_.erase(kept);
  }
  return answers_.size() < count;
}

void Hub::forget_jobs() {
  players_ = Players(options_.folder);
  ++players_number_;
  thinking_.clear();
  answers_.clear();
  labelling_.clear();
}

}  // namespace ctlab
