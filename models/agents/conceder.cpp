#include "models/agents/conceder.hpp"

#include <cmath>

#include "models/agents/stakes.hpp"

namespace ctlab {

namespace {

class TimeDependentAgent final : public Agent {
 public:
  explicit TimeDependentAgent(double exponent) : power_(1 / exponent) {}

  Act act(const Turn& turn) override {
    const View& view = turn.view;
    outlook_.update(view);
    const OwnStakes stakes(outlook_, view);
    const Score target = stakes.at(1 - std::pow(view.course->progress, power_));
    if (stakes.offer_reaches(target)) return {ActKind::accept};
    if (!stakes.worth_bidding() || !may(view, ActKind::offer)) return {refusal_in(view)};
    return {ActKind::offer, outlook_.terms(least_reaching(stakes, target, turn.seed))};
  }

 private:
  /// Equals are drawn by lot, since the other side may mind which it is.
  [[nodiscard]] Outcome least_reaching(const OwnStakes& stakes, Score target, Seed seed) const {
    const std::vector<Outcome>& ranked = outlook_.ranked();
    const std::vector<Score>& own = outlook_.own();
    const auto end = ranked.begin() + count_reaching(outlook_, stakes, target);
    const Score bar = own[*(end - 1)] + score_tolerance;
    const auto equals =
        std::partition_point(ranked.begin(), end, [&](Outcome each) { return own[each] > bar; });
    return equals[static_cast<std::ptrdiff_t>(seed % static_cast<Seed>(end - equals))];
  }

  double power_;
  Outlook outlook_;
};

}  // namespace

std::unique_ptr<Agent> time_dependent_agent(double exponent) {
  return std::make_unique<TimeDependentAgent>(exponent);
}

}  // namespace ctlab
