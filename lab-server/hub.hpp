// Joins connections to a session: messages become inputs, and changes become screens. It holds no rule of the
// game.
#pragma once

#include <set>

#include "experiments/session/jobs.hpp"
#include "lab-server/outbox.hpp"
#include "lab-server/peers.hpp"
#include "lab-server/running_clock.hpp"

namespace ctlab {

/// Everything runs on the network's thread.
class Hub {
 public:
  struct Options {
    bool auto_start = false;
    std::string secret_hash;       ///< Opens the console, as do those of earlier runs.
    std::filesystem::path folder;  ///< Of the study file. Outside programs run there.
  };

  /// Takes up the session in `log` where it stopped.
  Hub(Host& host, Log& log, Options options);

  void on_open(PeerId id, std::string address);
  void on_message(PeerId id, std::string_view text);
  void on_close(PeerId id);
  /// Call several times a second.
  void tick();

  [[nodiscard]] const Session& session() const { return stored_.session; }
  /// The session is complete, and everybody who could be told has been.
  [[nodiscard]] bool done() const;

 private:
  // hub.cpp: the session and its log.
  [[nodiscard]] Millis now() const { return clock_.read(host_.now()); }
  std::string feed(const Input& input);
  void restart(const std::string& cause);
  void carry_on();
  void start_if_full();
  void committed(const std::string& failure);
  void report_progress(const std::vector<Entry>& entries);

  // hub_jobs.cpp
  void run_jobs();
  void start_job(PersonId person);
  void start_labelling(RoundId round);
  /// False if no answer was due.
  bool give_answers();
  /// The session has gone back to what the file holds, so agents may have seen rounds that never were.
  void forget_jobs();

  // hub_door.cpp
  void handle(PeerId id, Peer& peer, const wire::Hello& hello);
  /// False if the peer speaks another version or looks for another session, and has been sent away.
  bool greeted(PeerId id, const Peer& peer, int version, const std::string& session_id);
  /// Lets the peer in, sends it away, or leaves it waiting for its turn to guess.
  void knock(PeerId id, Peer& peer, const wire::Greeting& greeting);
  void admit(PeerId id, Peer& peer, const wire::Hello& hello);
  void welcome(PeerId id, PersonId person);
  void dismiss(PeerId id, wire::Goodbye::Reason reason, const std::string& detail = "");
  void cut_off(PeerId id);
  void forget(PeerId id);
  void watch_peers();

  // hub_seats.cpp
  void handle(PeerId id, Peer& peer, const wire::Command& command);
  void handle(PeerId id, Peer& peer, const wire::Pong& pong);
  void handle(PeerId id, Peer& peer, const wire::Fetch& fetch);
  void compose_for_seats(std::vector<Letter>& letters);

  // hub_console.cpp
  void handle(PeerId id, Peer& peer, const wire::ConsoleHello& hello);
  void handle(PeerId id, Peer& peer, const wire::Order& order);
  void handle(PeerId id, Peer& peer, const wire::Watch& watch);
  void admit(PeerId id, Peer& peer, const wire::ConsoleHello& hello);
  std::string obey(const wire::Order& order);
  /// An order may have given a PC's token to another person, or to nobody.
  void follow_tokens();
  void compose_for_consoles(std::vector<Letter>& letters);

  Host& host_;
  Log& log_;
  Options options_;
  StoredSession stored_;
  RunningClock clock_;
  Outbox outbox_;
  Peers peers_;

  /// What a job returned, kept until the agent has thought long enough.
  struct Answer {
    Millis due = 0;
    int step = 0;
    std::vector<Input> inputs;
  };
  Players players_{options_.folder};
  int players_number_ = 0;       ///< Rises with each new set of players.
  std::set<PersonId> thinking_;  ///< Whose jobs are on a worker, or whose answers are kept.
  std::map<PersonId, Answer> answers_;
  std::set<RoundId> labelling_;  ///< Whose messages are with a parser.
  Millis completed_at_ = 0;

  std::set<PersonId>
      stale_;  ///< Whose screens are to be sent again, though the session has not changed them.
  std::set<PersonId> awaited_;  ///< Who has not come back since a restart; the clock waits for them a while.
  Millis restarted_at_ = 0;
  Millis next_save_ = 0;
  Millis next_overview_ = 0;
  Millis next_mirror_ = 0;
  /// Why the log cannot be written. Meanwhile the session is as the file has it, and takes no input.
  std::string fault_;
  int lobby_reported_ = 0;
  std::string start_refusal_;
};

}  // namespace ctlab
