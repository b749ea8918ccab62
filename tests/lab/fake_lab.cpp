#include "tests/lab/fake_lab.hpp"

#include <fmt/format.h>

#include "experiments/session/rehearsal.hpp"
#include "experiments/study/sha256.hpp"
#include "experiments/study/study_file.hpp"
#include "game/overloaded.hpp"

namespace ctlab::testing {

std::shared_ptr<const Study> study_with(const std::string& settings, const std::string& conditions,
                                        StudyFiles files) {
  files["study.toml"] = "format = 1\nname = \"test\"\nseed = 3\n" + settings + "\n" + conditions;
  return std::make_shared<Study>(parse_study(files));
}

std::string condition_toml(const std::string& view, int seats, const std::string& more) {
  return fmt::format("[[conditions]]\nname = \"{0}\"\nview = \"{0}\"\nseats = {1}\n{2}\n", view, seats, more);
}

StoredSession MemoryLog::read() const {
  StoredSession stored{{.id = "test", .seed = seed_, .code = FakeLab::code}, Session(study_, seed_), clock_};
  for (const Row& row : rows) stored.session.apply({row.at, decode_event(row.event), row.stamp});
  return stored;
}

void MemoryLog::append(std::span<const Entry> entries, Millis clock) {
  if (full) throw std::runtime_error("database or disk is full");
  for (const Entry& entry : entries) rows.push_back({entry.at, encode_event(entry.event), entry.stamp});
  clock_ = clock;
}

FakeLab::FakeLab(std::shared_ptr<const Study> study, Seed seed, Hub::Options options)
    : log(std::move(study), seed), options_(std::move(options)) {
  options_.secret_hash = sha256(secret);
  hub = std::make_unique<Hub>(*this, log, options_);
  settle();
}

FakeSeat& FakeLab::join(const std::string& label) {
  return greet({.code = code, .label = label, .token = fmt::format("a-long-token-number-{}", seats.size())});
}

FakeSeat& FakeLab::greet(const wire::Hello& hello) {
  FakeSeat& seat = seats.emplace_back(FakeSeat{.hello = hello});
  connect(seat);
  return seat;
}

void FakeLab::fill(int count) {
  for (int number = 1; number <= count; ++number) join(bot_label(number));
}

void FakeLab::connect(FakeSeat& seat) {
  seat.peer = ++last_peer_;
  seat.welcomed = false;
  lines_[last_peer_] = &seat;
  hub->on_open(last_peer_, "127.0.0.1");
  say(seat, wire::encode(seat.hello));
}

void FakeLab::disconnect(FakeSeat& seat) {
  if (!seat.peer) return;
  lines_.erase(*seat.peer);
  hub->on_close(*std::exchange(seat.peer, std::nullopt));
  settle();
}

void FakeLab::reconnect_all() {
  for (FakeSeat& seat : seats) {
    if (!seat.peer && !seat.goodbye) connect(seat);
  }
}

void FakeLab::say(FakeSeat& seat, const std::string& text) {
  if (seat.peer) hub->on_message(*seat.peer, text);
  settle();
}

std::string FakeLab::act(FakeSeat& seat, const wire::Action& action) {
  const wire::Command command{++seat.sequence, seat.screen.step, action, response_ms++};
  seat.unanswered[command.sequence] = command;
  seat.refusal.clear();
  if (seat.welcomed) say(seat, wire::encode(command));
  return seat.refusal;
}

FakeSeat& FakeLab::open_console(const std::string& typed) {
  FakeSeat& console = consoles.emplace_back(FakeSeat{.peer = ++last_peer_});
  lines_[last_peer_] = &console;
  hub->on_open(last_peer_, "console");
  say(console, wire::encode(wire::ConsoleHello{.secret = typed}));
  return console;
}

std::string FakeLab::order(const wire::Order& order) {
  FakeSeat& console = open_console();
  say(console, wire::encode(order));
  disconnect(console);
  return console.refusal;
}

wire::Overview FakeLab::overview() {
  FakeSeat& console = open_console();
  disconnect(console);
  return console.latest<wire::Overview>();
}

const Visit& FakeLab::visit_of(const FakeSeat& seat) const {
  return session().visit(session().find_token(sha256(seat.hello.token)).value());
}

bool FakeLab::play(FakeSeat& seat) {
  if (!seat.peer || !seat.unanswered.empty() || seat.deaf) return false;
  auto action = simulated_action(default_populations(), session().seed(), seat.hello.label, seat.screen);
  if (action && seat.shows<wire::QuestionsPage>() && seat.page<wire::QuestionsPage>().quiz &&
      session().find_token(sha256(seat.hello.token)) && visit_of(seat).group) {
    // These seats count as human, so they have to know the answers.
    for (const StudyQuestion& question : session().condition_of(visit_of(seat)).content.quiz) {
      wire::AnswerSheet& answers = std::get<wire::Answers>(*action).answers;
      if (answers.contains(question.shown.id) && !question.right.empty())
        answers[question.shown.id] = question.right.front();
    }
  }
  if (action) act(seat, *action);
  return action.has_value();
}

void FakeLab::play_on(const std::function<bool()>& stop) {
  for (bool moved = true; moved;) {
    moved = false;
    for (FakeSeat& seat : seats) {
      if (stop && stop()) return;
      moved |= play(seat);
    }
  }
}

FakeSeat& FakeLab::seat_of(Side side) {
  for (FakeSeat& seat : seats) {
    if (seat.shows<wire::RoundPage>() && seat.view().side == side) return seat;
  }
  throw std::logic_error("no seat is a " + name_of(side));
}

void FakeLab::settle() {
  deliver();
  while (!hold_disk && !work_.empty()) work_once();
}

void FakeLab::work_once(bool lose_answer) {
  if (work_.empty()) return;
  const Work work = std::move(work_.front());
  work_.pop_front();
  const std::function<void()> answer = work();
  if (lose_answer) return;
  answer();
  deliver();
}

void FakeLab::pass(Millis time) {
  for (const Millis until = now_ + time; now_ < until;) {
    now_ = std::min(until, now_ + 1000);
    hub->tick();
    settle();
  }
}

void FakeLab::crash(Millis downtime) {
  work_.clear();
  mail_.clear();
  lines_.clear();
  for (FakeSeat& seat : seats) seat.peer.reset();
  for (FakeSeat& console : consoles) console.peer.reset();
  now_ += downtime;
  hub = std::make_unique<Hub>(*this, log, options_);
  settle();
}

void FakeLab::deliver() {
  while (!mail_.empty()) {
    const auto [peer, text] = std::move(mail_.front());
    mail_.pop_front();
    const auto line = lines_.find(peer);
    if (line == lines_.end()) continue;
    FakeSeat& seat = *line->second;
    if (text) {
      if (!seat.deaf) receive(seat, *text);
      continue;
    }
    lines_.erase(line);
    seat.peer.reset();
    hub->on_close(peer);
  }
}

void FakeLab::receive(FakeSeat& seat, const std::string& text) {
  seat.received.push_back(text);
  std::visit(
      Overloaded{[&](const wire::Welcome& welcome) {
                   seat.welcomed = true;
                   seat.sequence = std::max(seat.sequence, welcome.sequence);
                   for (const auto& [number, command] : seat.unanswered) {
                     hub->on_message(*seat.peer, wire::encode(command));
                   }
                 },
                 [&](const wire::Screen& screen) { seat.screen = screen; },
                 [&](const wire::Receipt& receipt) {
                   seat.refusal = receipt.refusal;
                   const auto answered = seat.unanswered.extract(receipt.sequence);
                   if (answered && receipt.refusal.empty()) seat.acknowledged.push_back(answered.mapped());
                 },
                 [&](const wire::Goodbye& goodbye) { seat.goodbye = goodbye; },
                 [&](const wire::Ping& /*ping*/) { hub->on_message(*seat.peer, wire::encode(wire::Pong{})); },
                 [](const auto& /*other*/) {}},
      wire::decode_server_message(text));
}

}  // namespace ctlab::testing
