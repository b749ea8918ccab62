// A negotiation as one seat can work it out from its views, whatever the scenario and the kind of view.
#pragma once

#include <memory>

#include "game/view.hpp"

namespace ctlab {

/// Outcomes are numbered as the view does: by bid, by exchange, or by cell. Keep one from turn to turn, since
/// it then learns only what is new.
class Outlook {
 public:
  Outlook();
  ~Outlook();
  Outlook(Outlook&&) noexcept;
  Outlook& operator=(Outlook&&) noexcept;

  /// The view has a `course`. What follows depends on this view alone, whatever was shown before.
  void update(const View& view);

  [[nodiscard]] int outcome_count() const;
  [[nodiscard]] Terms terms(Outcome outcome) const;
  [[nodiscard]] Outcome find(const Terms& terms) const;
  /// Undiscounted scores, by outcome.
  [[nodiscard]] const std::vector<Score>& own() const;
  /// Those that may be offered, so not the status quo, by falling own score and then by number.
  [[nodiscard]] const std::vector<Outcome>& ranked() const;
  /// The outcome that changes nothing, if there is one.
  [[nodiscard]] std::optional<Outcome> status_quo() const;
  /// The offers of a side, and the alternatives of its attacks, in order.
  [[nodiscard]] const std::vector<Outcome>& offers(Side by) const;

  /// The other side's utilities, from 0 at its worst outcome to 1 at its best: the true ones where they are
  /// open, and else estimated from its offers and priorities. Worked out only when asked for.
  [[nodiscard]] const std::vector<double>& other() const;
  /// On that scale. Zero where nothing tells.
  [[nodiscard]] double other_no_deal() const;
  /// As `wire::Advice::estimate`.
  [[nodiscard]] std::vector<double> estimate() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace ctlab
