// What the remembered cases say that the partner will do.
#pragma once

#include <array>
#include <optional>

#include "models/frames/script.hpp"

namespace ctlab::frames {

/// A proposal in terms that carry over from one scenario to the next.
struct Pitch {
  static constexpr int levels = 13;
  static constexpr int times = 11;

  /// In tenths of the partner's estimated range from no deal to its best, starting at -2.
  int level = 0;
  /// From 0 to 8 as the deadline nears, and 10 for an offer that can only be accepted or rejected.
  int time = 0;

  [[nodiscard]] Point point() const { return {(level - 2) / 10.0, time / 10.0}; }
};

/// The situation whose value, under the first frame, corrects `Expectations::share_kept`.
constexpr auto late_offers = "their late offers, against the best of their earlier ones";
/// That the partner stands by an offer of its own.
constexpr double chance_of_own_offer = 0.95;

/// Both arguments outlive it. Make a new one when the cases change.
class Expectations {
 public:
  Expectations(const Repertoire& repertoire, const std::vector<Script>& scripts)
      : repertoire_(repertoire), scripts_(scripts) {}

  /// That an offer (`ActKind::offer`) or an alternative (`ActKind::attack`) becomes the deal.
  [[nodiscard]] double chance_of_deal(ActKind act, Pitch pitch) const;
  /// That a question is answered with a reason.
  [[nodiscard]] double chance_of_reason() const;
  /// What the partner's last offer will be worth to this side, as a share of its best offer until then.
  [[nodiscard]] double share_kept() const;

 private:
  const Repertoire& repertoire_;
  const std::vector<Script>& scripts_;
  mutable std::array<std::optional<double>, std::size_t{2} * Pitch::levels * Pitch::times> deals_;
  mutable std::optional<double> reason_;
};

}  // namespace ctlab::frames
