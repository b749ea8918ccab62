#include "lab-server/outbox.hpp"

#include <algorithm>

namespace ctlab {

namespace {

/// With a hundred groups, some period ends all the time.
constexpr Millis checkpoint_spacing = 1000;
/// Any other event reaches the main file, and the backup, within this time.
constexpr Millis checkpoint_patience = 10000;

bool is_milestone(const Event& event) {
  return std::holds_alternative<event::PeriodOpened>(event) ||
         std::holds_alternative<event::Ordered>(event) || std::holds_alternative<event::Settled>(event) ||
         std::holds_alternative<event::Completed>(event);
}

}  // namespace

void Outbox::record(std::vector<Entry> entries) {
  for (Entry& entry : entries) {
    const Millis due = is_milestone(entry.event) ? earliest_checkpoint_ : host_.now() + checkpoint_patience;
    checkpoint_due_ = std::min(checkpoint_due_.value_or(due), due);
    entries_.push_back(std::move(entry));
  }
}

void Outbox::flush() {
  if (committing_) return;
  const bool checkpoint = checkpoint_due_ && host_.now() >= *checkpoint_due_;
  if (checkpoint || clock_due_ || !entries_.empty()) commit(checkpoint);
  // Composed while the disk works; nothing can change the session in between.
  sealed_ = std::exchange(first_, {});
  handlers_.compose(sealed_);
  std::ranges::move(std::exchange(last_, {}), std::back_inserter(sealed_));
  if (!committing_) deliver();
}

void Outbox::commit(bool checkpoint) {
  committing_ = true;
  clock_due_ = false;
  if (checkpoint) {
    checkpoint_due_.reset();
    earliest_checkpoint_ = host_.now() + checkpoint_spacing;
  }
  host_.on_disk(
      [this, checkpoint, failed = failed_, entries = std::exchange(entries_, {}), clock = handlers_.clock()] {
        std::string failure;
        try {
          if (failed) log_.prove_room();
          log_.append(entries, clock);
          if (checkpoint) log_.checkpoint();
        } catch (const std::exception& error) {
          failure = error.what();
        }
        return [this, failure] { finish(failure); };
      });
}

void Outbox::finish(const std::string& failure) {
  committing_ = false;
  failed_ = !failure.empty();
  if (!failed_) {
    deliver();
  } else {
    entries_.clear();
    first_.clear();
    last_.clear();
    sealed_.clear();
    clock_due_ = false;
  }
  handlers_.committed(failure);
}

void Outbox::deliver() {
  for (Letter& letter : std::exchange(sealed_, {})) {
    host_.send(letter.peer, std::move(letter.text));
    if (letter.last) host_.close(letter.peer);
  }
}

}  // namespace ctlab
