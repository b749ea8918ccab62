// One kind of bargaining problem: finitely many outcomes, and what each is worth to either side.
#pragma once

#include <optional>

#include "game/view.hpp"

namespace ctlab {

class Scenario {
 public:
  virtual ~Scenario() = default;

  [[nodiscard]] virtual int outcome_count() const = 0;
  [[nodiscard]] virtual Terms terms(Outcome outcome) const = 0;
  /// Throws InputError, with the cause, if the terms are no outcome of this scenario.
  [[nodiscard]] virtual Outcome find(const Terms& terms) const = 0;
  /// The outcome that changes nothing, if there is one.
  [[nodiscard]] virtual std::optional<Outcome> status_quo() const = 0;
  /// For tables and reports: "give RG, take B", or "Salary: 3000; Car: yes".
  [[nodiscard]] virtual std::string describe(Outcome outcome) const = 0;

  /// Undiscounted, like the next.
  [[nodiscard]] virtual BySide<Score> scores(Outcome outcome) const = 0;
  [[nodiscard]] virtual BySide<Score> no_deal() const = 0;
  [[nodiscard]] virtual BySide<Discount> discounts() const = 0;

  /// Adds to a task view what `view.side` may know of the problem, given `view.secret`.
  virtual void show_task(View& view) const = 0;

 protected:
  /// `find`, where the terms are a `Bid`.
  [[nodiscard]] Outcome find_bid(const Terms& terms) const;
};

/// A scenario as a study or tournament lists it.
struct NamedScenario {
  std::string id;
  std::shared_ptr<const Scenario> scenario;
};

}  // namespace ctlab
