#include "lab-server/hub.hpp"

#include <fmt/format.h>

#include "experiments/session/jobs.hpp"
#include "experiments/session/screens.hpp"

namespace ctlab {

namespace {

constexpr Millis save_interval = 1000;
/// After a restart the clock waits this long for seats to come back, and a finished session a little for the
/// same.
constexpr Millis return_grace = 10000;
constexpr Millis farewell_grace = 3000;

}  // namespace

Hub::Hub(Host& host, Log& log, Options options)
    : host_(host),
      log_(log),
      options_(options),
      stored_(log.read()),
      clock_(stored_.clock),
      outbox_(host, log,
              {.compose = [this](std::vector<Letter>& letters) { compose(letters); },
               .clock = [this] { return now(); },
               .committed = [this](const std::string& failure) { committed(failure); }}) {
  if (!session().visits().empty()) restart("the server was started again");
  if (options_.auto_start && !session().started() && session().study().open_seats() == 0)
    feed(input::Start{});
  carry_on();
}

void Hub::tick() {
  if (!awaited_.empty() && host_.now() - restarted_at_ > return_grace) awaited_.clear();
  feed(input::Tick{});
  watch_peers();
  const bool running = session().started() && !session().complete();
  if (host_.now() >= next_save_) {
    next_save_ = host_.now() + save_interval;
    // During a fault, this is also what finds out that there is room again.
    if (running || !fault_.empty()) outbox_.save_clock();
    const int present = peers_.seated();
    if (!session().started() && std::exchange(lobby_reported_, present) != present) {
      host_.report(fmt::format("{} of {} seats are filled", present, session().study().open_seats()));
    }
  }
  carry_on();
}

std::string Hub::start() {
  std::string refusal = feed(input::Start{});
  carry_on();
  return refusal;
}

bool Hub::done() const {
  return session().complete() && outbox_.idle() && fault_.empty() &&
         (awaited_.empty() || host_.now() - restarted_at_ > farewell_grace);
}

std::string Hub::feed(const Input& input) {
  if (!fault_.empty()) return "the session file cannot be written: " + fault_;
  Decision decision = decide(stored_.session, input, now());
  report_progress(decision.entries);
  outbox_.record(std::move(decision.entries));
  return decision.refusal;
}

void Hub::restart(const std::string& cause) {
  feed(input::Restart{cause});
  restarted_at_ = host_.now();
  awaited_.clear();
  for (PersonId person = 0; person < std::ssize(session().visits()); ++person) {
    const Visit& visit = session().visit(person);
    if (visit.group && !visit.played_by_server) awaited_.insert(person);
  }
}

void Hub::carry_on() {
  clock_.set_running(session().started() && !session().complete() && fault_.empty() && awaited_.empty(),
                     host_.now());
  if (fault_.empty()) run_jobs();
  outbox_.flush();
}

void Hub::run_jobs() {
  for (const PersonId person : session().pending_turns()) {
    if (!thinking_.insert(person).second) continue;
    host_.on_worker([this, person, job = turn_job(session(), person)] {
      return [this, person, result = job()] {
        thinking_.erase(person);
        // After a failed commit, the session may have lost the person.
        if (session().pending_turns().contains(person)) feed(result);
        carry_on();
      };
    });
  }
}

void Hub::compose(std::vector<Letter>& letters) {
  stale_.merge(stored_.session.take_changed());
  for (const PersonId person : std::exchange(stale_, {})) {
    const std::optional<PeerId> id = peers_.of(person);
    if (!id) continue;
    const std::optional<int> condition = wording_condition(session(), person);
    if (Peer& peer = *peers_.find(*id); !peer.wording || *peer.wording != condition) {
      peer.wording = condition;
      letters.push_back({*id, wire::encode(wording_of(session().study(), condition))});
    }
    wire::Screen screen = screen_of(session(), person, now());
    screen.paused |= !fault_.empty();
    letters.push_back({*id, wire::encode(std::move(screen))});
  }
}

void Hub::committed(const std::string& failure) {
  if (failure.empty() == fault_.empty()) return carry_on();

  // Either way everybody reconnects, and so resends what has no receipt: the same path as after a crash.
  for (const PeerId id : peers_.ids()) host_.close(id);
  peers_ = {};
  fault_ = failure;
  if (failure.empty()) {
    host_.report("The session file can be written again, and the session goes on.");
    restart("the session file could not be written");
  } else {
    host_.report("PAUSED: " + failure +
                 ". Nothing unsaved was acknowledged. Free some disk space, and the session "
                 "goes on by itself.");
    stored_ = log_.read();
    clock_ = RunningClock(stored_.clock);
  }
  carry_on();
}

void Hub::report_progress(const std::vector<Entry>& entries) {
  for (const Entry& entry : entries) {
    if (std::holds_alternative<event::Started>(entry.event)) host_.report("The session has started.");
    if (std::holds_alternative<event::Completed>(entry.event)) host_.report("The session is complete.");
  }
}

}  // namespace ctlab
