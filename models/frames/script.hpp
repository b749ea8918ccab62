// A frame in the acts of the protocol with reasons, and how far a run of moves keeps to it.
#pragma once

#include <span>

#include "game/act.hpp"
#include "models/frames/frame.hpp"

namespace ctlab::frames {

/// What a condition can ask. Each is judged by the speaker of its step.
enum class Test { gains, better, includes, meets, is_true, doubtful, refused };
constexpr auto names(Test /*unused*/) {
  return words("gains", "better", "includes", "meets", "true", "doubtful", "refused");
}

struct Requirement {
  Test test = Test::gains;
  bool negated = false;
  std::vector<int> variables;
};

struct Line {
  ActKind act = ActKind::offer;
  bool by_opener = true;                   ///< A says it, who made the frame's first offer; else B.
  bool proposes = false;                   ///< It brings new terms: an offer, or an alternative.
  bool closes = false;                     ///< It makes `variable` the deal.
  Claim::Kind reason = Claim::Kind::none;  ///< Which `inform` must give; `none` for any.
  int variable = -1;
  std::vector<Requirement> requirements;
};

using Script = std::vector<Line>;

/// One for each frame. Throws InputError, without the file's name, for a frame that cannot be played.
[[nodiscard]] std::vector<Script> scripts_of(const Repertoire& repertoire);

/// How many lines `moves` follow from their start.
[[nodiscard]] int lines_followed(const Script& script, std::span<const Move> moves);

/// The act that brought in `variable`. `moves` follow the script at least so far.
[[nodiscard]] const Act& act_behind(const Script& script, std::span<const Move> moves, int variable);

}  // namespace ctlab::frames
