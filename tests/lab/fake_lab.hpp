// A server and its seats in one thread, with a clock and a disk that the test controls.
#pragma once

#include <deque>
#include <map>
#include <memory>

#include "lab-server/hub.hpp"

namespace ctlab::testing {

/// A study on generated games. `settings` and `conditions` are TOML; `files` are what they name.
std::shared_ptr<const Study> study_with(const std::string& settings, const std::string& conditions,
                                        StudyFiles files = {});
/// A `[[conditions]]` entry named after its view.
std::string condition_toml(const std::string& view, int seats, const std::string& more = "");

/// Keeps events as the text that a file would hold.
class MemoryLog final : public Log {
 public:
  MemoryLog(std::shared_ptr<const Study> study, Seed seed) : study_(std::move(study)), seed_(seed) {}

  [[nodiscard]] StoredSession read() const override;
  void append(std::span<const Entry> entries, Millis clock) override;
  void prove_room() override { append({}, clock_); }
  void checkpoint() override { ++checkpoints; }

  struct Row {
    Millis at = 0;
    std::string event;
    std::optional<Stamp> stamp;
  };
  std::vector<Row> rows;
  bool full = false;
  int checkpoints = 0;

 private:
  std::shared_ptr<const Study> study_;
  Seed seed_;
  Millis clock_ = 0;
};

/// A client: it resends what has no receipt, and remembers all that it was sent.
struct FakeSeat {
  wire::Hello hello;
  std::optional<PeerId> peer;
  bool welcomed = false;
  bool deaf = false;  ///< Its cable is pulled: it answers no ping.
  wire::Screen screen;
  std::optional<wire::Goodbye> goodbye;
  std::vector<std::string> received;
  std::int64_t sequence = 0;
  std::map<std::int64_t, wire::Command> unanswered;
  std::vector<wire::Command> acknowledged;
  std::string refusal;  ///< Of the latest receipt.

  template <class Page>
  [[nodiscard]] bool shows() const {
    return std::holds_alternative<Page>(screen.page);
  }
  template <class Page>
  [[nodiscard]] const Page& page() const {
    return std::get<Page>(screen.page);
  }
  /// The latest message of a kind; throws if there was none.
  template <class Message>
  [[nodiscard]] Message latest() const {
    for (auto text = received.rbegin(); text != received.rend(); ++text) {
      const wire::ServerMessage message = wire::decode_server_message(*text);
      if (const auto* wanted = std::get_if<Message>(&message)) return *wanted;
    }
    throw std::logic_error("no such message came");
  }
  [[nodiscard]] const View& view() const { return std::get<wire::RoundPage>(screen.page).view; }
};

class FakeLab final : public Host {
 public:
  static constexpr auto code = "CODE";
  static constexpr auto secret = "SECRET";

  explicit FakeLab(std::shared_ptr<const Study> study, Seed seed = 1,
                   Hub::Options options = {.auto_start = true});

  FakeSeat& join(const std::string& label);
  FakeSeat& greet(const wire::Hello& hello);
  /// Labels bot-001 and so on. Like `join`, it seats humans, who must pass a quiz for real.
  void fill(int count);
  void connect(FakeSeat& seat);
  void disconnect(FakeSeat& seat);
  void reconnect_all();
  void say(FakeSeat& seat, const std::string& text);
  /// Returns the refusal.
  std::string act(FakeSeat& seat, const wire::Action& action);
  /// Gives an order from a console of its own, and returns the refusal.
  std::string order(const wire::Order& order);
  /// What a console that connects now is shown.
  wire::Overview overview();
  /// A console's connection; what it is sent gathers in `received`.
  FakeSeat& open_console(const std::string& typed = secret);
  /// Does what a simulated participant would, if anything.
  bool play(FakeSeat& seat);
  /// Until nobody has anything left to do, or `stop` holds.
  void play_on(const std::function<bool()>& stop = {});
  /// The first seat that plays `side` in a round.
  FakeSeat& seat_of(Side side);
  [[nodiscard]] const Visit& visit_of(const FakeSeat& seat) const;

  /// Runs the disk and the workers until they have nothing left; a no-op while `hold_disk` is set.
  void settle();
  /// Runs one piece of work. With `lose_answer`, the hub never hears of its end, as in a crash.
  void work_once(bool lose_answer = false);
  void pass(Millis time);
  void crash(Millis downtime = 0);

  [[nodiscard]] const Session& session() const { return hub->session(); }

  [[nodiscard]] Millis now() const override { return now_; }
  void send(PeerId peer, std::string text) override { mail_.emplace_back(peer, std::move(text)); }
  void close(PeerId peer) override { mail_.emplace_back(peer, std::nullopt); }
  void on_disk(Work work) override { work_.push_back(std::move(work)); }
  void on_worker(Work work) override { work_.push_back(std::move(work)); }
  void on_lane(int /*lane*/, Work work) override {
    (hold_lanes ? held_lanes : work_).push_back(std::move(work));
  }
  void report(const std::string& line) override { reports += line + "\n"; }

  MemoryLog log;
  std::unique_ptr<Hub> hub;
  std::deque<FakeSeat> seats;
  std::deque<FakeSeat> consoles;
  std::string reports;
  bool hold_disk = false;
  bool hold_lanes = false;  ///< Outside programs stall: their work gathers in `held_lanes`.
  std::deque<Work> held_lanes;
  Millis response_ms = 1;  ///< The next command's. It rises, so that it tells commands apart in the log.

 private:
  void deliver();
  void receive(FakeSeat& seat, const std::string& text);

  Hub::Options options_;
  Millis now_ = 0;
  PeerId last_peer_ = 0;
  std::map<PeerId, FakeSeat*> lines_;
  std::deque<Work> work_;
  std::deque<std::pair<PeerId, std::optional<std::string>>> mail_;
};

}  // namespace ctlab::testing
