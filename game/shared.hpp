#pragma once

#include <memory>
#include <utility>

namespace ctlab {

/// A large value that never changes, or none. Copies share it, and compare by what they hold.
template <class Value>
class Shared {
 public:
  Shared() = default;
  explicit Shared(Value value) : value_(std::make_shared<const Value>(std::move(value))) {}

  explicit operator bool() const { return value_ != nullptr; }
  const Value& operator*() const { return *value_; }
  const Value* operator->() const { return value_.get(); }
  bool operator==(const Shared& that) const {
    return value_ == that.value_ || (value_ && that.value_ && *value_ == *that.value_);
  }

 private:
  std::shared_ptr<const Value> value_;
};

}  // namespace ctlab
