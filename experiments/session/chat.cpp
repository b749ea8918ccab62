#include "experiments/session/chat.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/error.hpp"
#include "game/phrases.hpp"

namespace ctlab {

namespace {

constexpr Millis one_minute = 60'000;

void check_wording(const std::string& text, int length) {
  if (characters_in(text) > length)
    throw InputError(fmt::format("a message may have at most {} characters", length));
  if (text.find_first_not_of(' ') == std::string::npos) throw InputError("the message is empty");
  if (!is_one_line(text)) throw InputError("a message must be one line of text");
}

}  // namespace

void check_message(const Match& match, Side side, const Message& message, Millis now) {
  const std::optional<ChatLimits>& limits = match.lens.channels.chat;
  if (!limits || !match.both_in(wire::Phase::bidding)) throw InputError("messages cannot be sent now");
  check_wording(message.text, limits->length);
  int in_round = 0;
  int in_minute = 0;
  bool in_turn = false;
  const std::vector<Aside>& asides = match.bargain.asides();
  for (std::size_t place = 0; place < asides.size(); ++place) {
    const Aside& aside = asides[place];
    if (aside.by != side || !std::holds_alternative<Message>(aside.remark)) continue;
    ++in_round;
    if (now - match.aside_times[place].at < one_minute) ++in_minute;
    in_turn = aside.after == std::ssize(match.moves);
  }
  if (in_round >= ChatLimits::in_a_round)
    throw InputError(fmt::format("at most {} messages can be sent in a round", ChatLimits::in_a_round));
  if (in_minute >= limits->per_minute && (in_turn || !match.to_move(side)))
    throw InputError(
        fmt::format("at most {} messages can be sent in a minute; please wait", limits->per_minute));
}

bool message_ends_turn(const Match& match, Side side) {
  return std::ranges::count(match.bargain.legal(side), ActKind::talk) > 0;
}

}  // namespace ctlab
