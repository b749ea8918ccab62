#include "analysis/results/model_offers.hpp"

#include <algorithm>
#include <cmath>

namespace ctlab {

namespace {

constexpr int most_benefit_bins = 20;

/// Round bins that cover every benefit on the menus. Zero is an edge, so no bin mixes gains and losses.
struct BenefitBins {
  double width = 1;
  double first_edge = 0;
  int count = 1;

  explicit BenefitBins(const std::vector<MenuChoice>& proposals) {
    double low = 0;
    double high = 0;
    for (const MenuChoice& proposal : proposals) {
      for (const Menu::Item& item : proposal.menu->items()) {
        low = std::min({low, item.benefit.proposer, item.benefit.responder});
        high = std::max({high, item.benefit.proposer, item.benefit.responder});
      }
    }
    for (int step = 0;; ++step) {
      const int decade = step / 3;
      width = std::array{1, 2, 5}[step % 3] * std::pow(10.0, decade);
      first_edge = std::floor(low / width) * width;
      if ((high - first_edge) / width < most_benefit_bins) break;
    }
    count = of(high) + 1;
  }

  [[nodiscard]] int of(double benefit) const { return static_cast<int>((benefit - first_edge) / width); }
};

class OfferTally {
 public:
  OfferTally(const std::string& source, const BenefitBins& bins) : bins_(bins), sums_{source} {
    for (const Side side : both_sides) sums_.histogram[side].resize(bins.count);
  }

  void add(const Menu::Item& item, double weight) {
    if (!item.deal) {
      sums_.no_offer += weight;
      return;
    }
    offers_ += weight;
    if (item.benefit.responder >= 0) sums_.responder_no_worse += weight;
    for (const Side side : both_sides) {
      sums_.mean_benefit[side] += weight * item.benefit[side];
      if (item.benefit[side] > item.benefit[other(side)]) sums_.ahead[side] += weight;
      sums_.histogram[side][bins_.of(item.benefit[side])] += weight;
    }
  }

  [[nodiscard]] bool has_offers() const { return offers_ > 0; }

  [[nodiscard]] OfferProfile profile() const {
    OfferProfile means = sums_;
    means.no_offer /= sums_.no_offer + offers_;
    means.responder_no_worse /= offers_;
    for (const Side side : both_sides) {
      means.mean_benefit[side] /= offers_;
      means.ahead[side] /= offers_;
      for (double& share : means.histogram[side]) share /= offers_;
    }
    return means;
  }

 private:
  BenefitBins bins_;
  OfferProfile sums_;
  double offers_ = 0;
};

}  // namespace

OfferPredictions predict_offers(const std::vector<MenuChoice>& proposals,
                                const std::vector<NamedModel>& models) {
  const BenefitBins bins(proposals);
  OfferTally observed("observed", bins);
  for (const MenuChoice& proposal : proposals) observed.add(proposal.menu->items()[proposal.item()], 1);
  if (!observed.has_offers()) return {};

  OfferPredictions predictions{bins.first_edge, bins.width, {observed.profile()}};
  for (const auto& [name, model] : models) {
    OfferTally expected(name, bins);
    for (const MenuChoice& proposal : proposals) {
      const std::vector<Menu::Item>& items = proposal.menu->items();
      for (int type = 0; type < std::ssize(model.types); ++type) {
        const std::vector<double> logs = model.log_probabilities(*proposal.menu, type);
        for (std::size_t i = 0; i < items.size(); ++i) {
          expected.add(items[i], model.types[type].share * items[i].options * std::exp(logs[i]));
        }
      }
    }
    if (expected.has_offers()) predictions.profiles.push_back(expected.profile());
  }
  return predictions;
}

}  // namespace ctlab
