// Moods and emotions as people report and signal them, and the support that is given for them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/names.hpp"

namespace ctlab {

/// Thomas (1992).
enum class ConflictStyle { competing, collaborating, compromising, avoiding, accommodating };
constexpr auto names(ConflictStyle /*unused*/) {
  return words("competing", "collaborating", "compromising", "avoiding", "accommodating");
}

/// A self-report.
struct Mood {
  static constexpr int points = 5;

  int pleasure = 3;  ///< From 1 to `points`, like the next.
  int arousal = 3;
  ConflictStyle style = ConflictStyle::compromising;
  bool operator==(const Mood&) const = default;
};

enum class Feeling { pleased, hopeful, surprised, worried, disappointed, angry };
constexpr auto names(Feeling /*unused*/) {
  return words("pleased", "hopeful", "surprised", "worried", "disappointed", "angry");
}

/// A signal to the other side, felt or not.
struct Emotion {
  Feeling feeling = Feeling::pleased;
  bool operator==(const Emotion&) const = default;
};

/// Fisher and Shapiro (2005).
enum class Concern { appreciation, affiliation, autonomy, status, role };
constexpr auto names(Concern /*unused*/) {
  return words("appreciation", "affiliation", "autonomy", "status", "role");
}

struct Tip {
  /// The Pocket Negotiator's five kinds of support.
  enum class Kind { awareness, phase, expression, reading, practice };

  std::string id;
  Kind kind = Kind::phase;
  std::optional<Concern> concern;
  std::string text;
  bool operator==(const Tip&) const = default;
};
constexpr auto names(Tip::Kind /*unused*/) {
  return words("awareness", "phase", "expression", "reading", "practice");
}

/// The tips that a seat is shown from now on.
struct Coaching {
  std::vector<Tip> tips;
  bool operator==(const Coaching&) const = default;
};

}  // namespace ctlab
