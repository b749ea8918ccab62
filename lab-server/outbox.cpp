#include "lab-server/outbox.hpp"

#include <algorithm>

namespace ctlab {

namespace {

/// With a hundred groups, some period ends all the time.
constexpr Millis checkpoint_spacing = 1000;

}  // namespace

void Outbox::record(std::vector<Entry> entries) {
  for (Entry& entry : entries) {
    checkpoint_due_ |= std::holds_alternative<event::PeriodOpened>(entry.event) ||
                       std::holds_alternative<event::Completed>(entry.event);
    entries_.push_back(std::move(entry));
  }
}

void Outbox::flush() {
  if (committing_) return;
  if (clock_due_ || !entries_.empty()) commit();
  // Composed while the disk works; nothing can change the session in between.
  sealed_ = std::exchange(first_, {});
  handlers_.compose(sealed_);
  std::ranges::move(std::exchange(last_, {}), std::back_inserter(sealed_));
  if (!committing_) deliver();
}

void Outbox::commit() {
  committing_ = true;
  clock_due_ = false;
  const bool checkpoint = checkpoint_due_ && host_.now() >= next_checkpoint_;
  if (checkpoint) {
    checkpoint_due_ = false;
    next_checkpoint_ = host_.now() + checkpoint_spacing;
  }
  host_.on_disk([this, checkpoint, entries = std::exchange(entries_, {}), clock = handlers_.clock()] {
    std::string failure;
    try {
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
  if (failure.empty()) {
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
