#include "lab-server/hub.hpp"

#include <fmt/format.h>

#include "experiments/session/agent_seats.hpp"
#include "experiments/session/labels.hpp"

namespace ctlab {

namespace {

constexpr Millis save_interval = 1000;
/// After a restart the clock waits this long for seats to come back, and a finished session a little for the
/// same.
constexpr Millis return_grace = 10000;
constexpr Millis farewell_grace = 3000;
/// For agents to observe the last round, and for parsers to label it.
constexpr Millis last_round_grace = 2000;

}  // namespace

Hub::Hub(Host& host, Log& log, Options options)
    : host_(host),
      log_(log),
      options_(std::move(options)),
      stored_(log.read()),
      clock_(stored_.clock),
      outbox_(host, log,
              {.compose =
                   [this](std::vector<Letter>& letters) {
                     compose_for_seats(letters);
                     compose_for_consoles(letters);
                   },
               .clock = [this] { return now(); },
               .committed = [this](const std::string& failure) { committed(failure); }}) {
  start_parsers(session().study(), options_.folder);
  if (!session().visits().empty()) restart("the server was started again");
  if (!options_.secret_hash.empty()) feed(input::AddKey{options_.secret_hash});
  carry_on();
}

void Hub::tick() {
  if (!awaited_.empty() && host_.now() - restarted_at_ > return_grace) awaited_.clear();
  feed(input::Tick{});
  watch_peers();
  if (host_.now() >= next_save_) {
    next_save_ = host_.now() + save_interval;
    // During a fault, this is also what finds out that there is room again.
    if (session().running() || !fault_.empty()) outbox_.save_clock();
    const int ready = session().started() ? lobby_reported_ : static_cast<int>(session().lobby().size());
    if (std::exchange(lobby_reported_, ready) != ready) {
      host_.report(fmt::format("{} of {} participants are ready", ready, session().study().open_seats()));
    }
  }
  carry_on();
}

bool Hub::done() const {
  return session().complete() && outbox_.idle() && fault_.empty() &&
         ((thinking_.empty() && labelling_.empty()) || host_.now() - completed_at_ > last_round_grace) &&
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
    if (visit.group && !visit.left && !visit.played_by_server) awaited_.insert(person);
  }
}

void Hub::carry_on() {
  if (options_.auto_start) start_if_full();
  run_jobs();
  clock_.set_running(session().running() && fault_.empty() && awaited_.empty(), host_.now());
  outbox_.flush();
}

void Hub::start_if_full() {
  const int wanted = session().study().open_seats();
  if (session().started() || peers_.seated() < wanted || std::ssize(session().lobby()) < wanted) return;
  const std::string refusal = obey({.kind = wire::Order::Kind::start});
  if (!refusal.empty() && std::exchange(start_refusal_, refusal) != refusal)
    host_.report("Cannot start: " + refusal);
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
    forget_jobs();
  }
  carry_on();
}

void Hub::report_progress(const std::vector<Entry>& entries) {
  for (const Entry& entry : entries) {
    if (std::holds_alternative<event::Started>(entry.event)) host_.report("The session has started.");
    if (std::holds_alternative<event::Completed>(entry.event)) {
      completed_at_ = host_.now();
      host_.report("The session is complete.");
    }
    if (const auto* failed = std::get_if<event::AgentFailed>(&entry.event))
      host_.report(failure_in_words(session(), *failed));
    if (const auto* help = std::get_if<event::HelpWanted>(&entry.event); help != nullptr && help->wanted) {
      host_.report(session().visit(help->person).label + " calls for help.");
    }
  }
}

}  // namespace ctlab
