// Write, then tell: holds each message until the events that it reflects are on disk.
#pragma once

#include <vector>

#include "lab-server/host.hpp"
#include "lab-server/log.hpp"

namespace ctlab {

struct Letter {
  PeerId peer = 0;
  std::string text;
  bool last = false;  ///< Close the connection after it.
};

class Outbox {
 public:
  struct Handlers {
    /// Writes the letters that show the session as it is now. Called once for each batch.
    std::function<void(std::vector<Letter>&)> compose;
    std::function<Millis()> clock;
    /// A commit has ended; `failure` is empty if it went well. A failure has discarded all that was waiting.
    std::function<void(const std::string& failure)> committed;
  };

  Outbox(Host& host, Log& log, Handlers handlers) : host_(host), log_(log), handlers_(std::move(handlers)) {}

  void record(std::vector<Entry> entries);
  /// Sent before, or after, the batch's composed letters.
  void post_first(Letter letter) { first_.push_back(std::move(letter)); }
  void post_last(Letter letter) { last_.push_back(std::move(letter)); }
  /// Makes the next batch commit even without events, to save the running time.
  void save_clock() { clock_due_ = true; }

  /// Starts a batch unless one is under way. What gathers meanwhile shares the next commit.
  void flush();
  [[nodiscard]] bool idle() const { return !committing_; }

 private:
  void commit(bool checkpoint);
  void finish(const std::string& failure);
  void deliver();

  Host& host_;
  Log& log_;
  Handlers handlers_;
  std::vector<Entry> entries_;
  std::vector<Letter> first_;
  std::vector<Letter> last_;
  std::vector<Letter> sealed_;
  bool committing_ = false;
  bool failed_ = false;  ///< The last commit did.
  bool clock_due_ = false;
  std::optional<Millis> checkpoint_due_;
  Millis earliest_checkpoint_ = 0;
};

}  // namespace ctlab
