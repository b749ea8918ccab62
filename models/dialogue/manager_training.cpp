#include "models/dialogue/manager_training.hpp"

#include <algorithm>
#include <cmath>

#include "game/random.hpp"

namespace ctlab::dialogue {

namespace {

/// Gradient ascent by Adam, at a rate that falls to zero, and with a pull back to the start.
class ManagerAscent {
 public:
  ManagerAscent(const Manager& start, int updates, double rate, double pull)
      : start_(start), manager_(start), updates_(updates), rate_(rate), pull_(pull) {}

  [[nodiscard]] const Manager& manager() const { return manager_; }
  [[nodiscard]] bool done() const { return made_ >= updates_; }
  void add(const Decision& decision, double scale) { manager_.add_gradient(decision, scale, gradient_); }

  void update() {
    const double rate = rate_ * (updates_ - made_) / updates_;
    ++made_;
    const double correction = std::sqrt(1 - std::pow(0.99, made_)) / (1 - std::pow(0.9, made_));
    for (int i = 0; i < manager_weight_count; ++i) {
      const double slope = gradient_[i] - pull_ * (manager_.weights[i] - start_.weights[i]);
      mean_[i] = std::lerp(mean_[i], slope, 0.1);
      square_[i] = std::lerp(square_[i], slope * slope, 0.01);
      manager_.weights[i] += rate * correction * mean_[i] / (std::sqrt(square_[i]) + 1e-6);
      gradient_[i] = 0;
    }
  }

  [[nodiscard]] Manager rounded() const {
    Manager result = manager_;
    for (double& weight : result.weights)
      weight = std::round(weight / Manager::weight_unit) * Manager::weight_unit;
    return result;
  }

 private:
  Manager start_;
  Manager manager_;
  int updates_;
  double rate_;
  double pull_;
  int made_ = 0;
  std::vector<double> gradient_ = std::vector<double>(manager_weight_count);
  std::vector<double> mean_ = gradient_;
  std::vector<double> square_ = gradient_;
};

struct Rehearsal {
  std::vector<Decision> decisions;  ///< The learner's.
  std::optional<double> deal;
  int lines = 0;
};

/// In acts alone, without words.
Rehearsal rehearse(const Manager& learner, const Manager& partner, const Listing& listing, Side learning,
                   Random& random) {
  constexpr int most_lines = 28;  // Of a round of 30 turns.
  Rehearsal rehearsal;
  Standing standing;
  for (Side side = buyer_side;; side = other(side)) {
    const Position at{listing, side, standing};
    double offer = at.closing_price();
    if (standing.lines() < most_lines) {
      const Choices choices = at.choices();
      const Situation situation = situation_of(at, choices);
      const auto choice =
          static_cast<Choice>(random.weighted((side == learning ? learner : partner).chances(situation)));
      if (side == learning) rehearsal.decisions.push_back({situation, choice});
      if (choice != Choice::final_offer) {
        standing.add(side, at.speech_act(choices, choice));
        continue;
      }
      offer = choices.prices.of(choice).value();
    }
    if (Position{listing, other(side), standing}.accepts(offer)) rehearsal.deal = offer;
    rehearsal.lines = standing.lines();
    return rehearsal;
  }
}

Listing made_up_listing(Random& random) {
  Listing listing;
  listing.price = 5 * std::round(4 * std::pow(1000, random.uniform()));
  listing.target = listing.nearest(listing.price * std::lerp(0.5, 0.92, random.uniform()));
  return listing;
}

}  // namespace

double reward_of(ManagerKind goal, const Listing& listing, Side side, std::optional<double> deal, int lines) {
  if (!deal) return -1;
  if (goal == ManagerKind::length) return lines;
  const double own = listing.utility(side, *deal);
  return goal == ManagerKind::fairness ? -std::abs(own - listing.utility(other(side), *deal)) : own;
}

Manager imitate(std::span<const Decision> decisions, Seed seed) {
  constexpr int batch = 256;
  if (decisions.empty()) return {};
  // The pull is a standard normal prior on each weight.
  ManagerAscent ascent({}, 1500, 0.03, 1.0 / static_cast<double>(decisions.size()));
  Random random(seed);
  while (!ascent.done()) {
    for (int i = 0; i < batch; ++i)
      ascent.add(decisions[random.below(static_cast<int>(decisions.size()))], 1.0 / batch);
    ascent.update();
  }
  return ascent.rounded();
}

Manager reinforce(const Manager& supervised, ManagerKind goal, Seed seed, int updates) {
  constexpr int listings = 16;
  constexpr int plays = 8;  // Of one listing in one role. Their mean reward is the baseline.
  const double unit = goal == ManagerKind::length ? 10 : 1;
  // The pull keeps its talk near people's.
  ManagerAscent ascent(supervised, updates, 0.03, 0.004);
  Random random(seed);
  while (!ascent.done()) {
    for (int group = 0; group < listings; ++group) {
      const Listing listing = made_up_listing(random);
      const Side side = group % 2 == 0 ? buyer_side : seller_side;
      std::array<Rehearsal, plays> played;
      std::array<double, plays> rewards{};
      for (int i = 0; i < plays; ++i) {
        played[i] = rehearse(ascent.manager(), supervised, listing, side, random);
        rewards[i] = reward_of(goal, listing, side, played[i].deal, played[i].lines) / unit;
      }
      const double baseline = std::accumulate(rewards.begin(), rewards.end(), 0.0) / plays;
      for (int i = 0; i < plays; ++i) {
        for (const Decision& decision : played[i].decisions)
          ascent.add(decision, (rewards[i] - baseline) / (listings * plays));
      }
    }
    ascent.update();
  }
  return ascent.rounded();
}

}  // namespace ctlab::dialogue
