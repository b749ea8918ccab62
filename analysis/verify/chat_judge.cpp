#include "analysis/verify/chat_judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "experiments/content/characters.hpp"

namespace ctlab {

std::string ChatJudge::hear(Side by, const Message& message, bool own_turn, Millis now) {
  constexpr Millis minute = 60'000;
  std::vector<Millis>& times = sent_at_[by];
  times.push_back(now);
  const bool opens_turn = !std::exchange(wrote_in_turn_[by], true) && own_turn;
  if (!limits_) return "its condition has no chat";
  const auto characters = characters_of(message.text);
  if (std::ssize(characters) > limits_->length)
    return fmt::format("it is longer than {} characters", limits_->length);
  if (std::ranges::any_of(characters, [](char32_t each) { return each < U' ' || each == U'\x7f'; }))
    return "it is not one line of text";
  if (std::ssize(times) > ChatLimits::in_a_round) return "it is one too many in the round";
  const auto recent = times.end() - std::ranges::upper_bound(times, now - minute);
  if (recent <= limits_->per_minute || opens_turn) return "";
  return fmt::format("it is past the limit of {} in a minute", limits_->per_minute);
}

std::string ChatJudge::hear(Side by, const Likeness& likeness, bool round_closed) {
  if (!likeness_ || !round_closed) return "it was not asked for";
  if (std::exchange(rated_[by], true)) return "it is the second in the round";
  return likeness.rating >= 1 && likeness.rating <= Likeness::points ? "" : "it is off the scale";
}

}  // namespace ctlab
