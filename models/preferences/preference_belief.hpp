// A Gaussian belief about somebody's preferences, learned from comparisons. docs/preferences.md has the
// model.
#pragma once

#include <memory>
#include <utility>

#include "game/view.hpp"
#include "models/beliefs/belief.hpp"

namespace ctlab {

/// It may stand wherever an outcome is compared or asked about.
constexpr Outcome no_deal_outcome = -1;

/// Numbers a view's outcomes as `Outlook` does, but reads no score, so the view may be blinded.
class OutcomeNames {
 public:
  explicit OutcomeNames(const View& view);

  [[nodiscard]] int count() const { return count_; }
  /// The outcome that changes nothing, and so is the same as no deal, if there is one.
  [[nodiscard]] std::optional<Outcome> status_quo() const { return status_quo_; }
  /// Empty terms are `no_deal_outcome`, both ways. `find` throws InputError for terms of another view.
  [[nodiscard]] Terms terms(Outcome outcome) const;
  [[nodiscard]] Outcome find(const Terms& terms) const;

 private:
  std::optional<ExchangeSpace> exchanges_;
  bool bids_;
  int count_ = 0;
  std::optional<Outcome> status_quo_;
};

/// What is believed of a few outcomes, which go by their places in the list that was asked for.
struct JointBelief {
  std::vector<double> means;
  std::vector<double> covariances;  ///< Row by row.
  double answer_variance = 0;       ///< What the noise of an answer adds to the variance of a difference.

  [[nodiscard]] int size() const { return static_cast<int>(means.size()); }
  [[nodiscard]] double covariance(int a, int b) const { return covariances[a * means.size() + b]; }
  [[nodiscard]] double difference_variance(int a, int b) const {
    return covariance(a, a) + covariance(b, b) - 2 * covariance(a, b);
  }
  /// That `a` is truly better than `b`; a half for the same outcome.
  [[nodiscard]] double chance_better(int a, int b) const;
  /// That the answer will say so.
  [[nodiscard]] double chance_of_answer(int a, int b) const;
};

/// Worths are on a scale of their own, on which outcomes spread by about 1. Copies are cheap and independent.
/// The same answers always give the same belief and the same questions.
class PreferenceBelief final : public Belief {
 public:
  /// The standard deviation with which a person misjudges an outcome's worth.
  static constexpr double default_noise = 0.15;

  /// `trends` are as in `Brief`. With `entered`, the belief starts from that profile.
  explicit PreferenceBelief(const Domain& domain, const std::vector<int>& trends = {},
                            const Profile* entered = nullptr, double noise = default_noise);
  /// The prior about either side, which reads no score, profile or goal. It knows the brief's trends for the
  /// view's own side, and that more chips are never worse. A table's cells are unrelated.
  PreferenceBelief(const View& view, Side whose);
  /// About the view's own side: from the profile that it last entered, if any, and its verdicts since.
  [[nodiscard]] static PreferenceBelief of_owner(const View& view);

  void prefer(Outcome better, Outcome worse);
  void tie(Outcome first, Outcome second);
  /// Weighs every answer again in the light of the others, after which their order no longer matters.
  void reconsider();

  /// As an opponent model: a bid beats most outcomes and the bids after it, and a counter-offer beats the
  /// offer that it answers.
  void observe(Outcome bid) override;
  void observe_refusal(Outcome refused, Outcome counter) override { prefer(counter, refused); }
  /// The means, bent to follow the trends where answers went against them, from 0 to 1.
  [[nodiscard]] std::vector<Score> utilities() const override;
  /// Weights by issue, in a domain.
  [[nodiscard]] std::vector<double> estimate() const override;

  [[nodiscard]] int outcome_count() const;
  /// The expected worth of every outcome.
  [[nodiscard]] std::vector<double> means() const;
  [[nodiscard]] double mean(Outcome outcome) const;
  /// For up to a few hundred outcomes.
  [[nodiscard]] JointBelief joint(const std::vector<Outcome>& outcomes) const;
  /// A fixed, even sample of `count` distinct outcomes, or all if there are no more.
  [[nodiscard]] std::vector<Outcome> sample(int count) const;
  /// In a domain: the means as a profile that follows the trends, and whose weights sum to 1.
  [[nodiscard]] Profile profile() const;

  struct Question {
    Outcome first = 0;
    Outcome second = 0;
    double gain = 0;  ///< The expected fall in the variance of an outcome's worth.
  };
  /// The comparison that tells most about all outcomes. None if there is only one outcome.
  [[nodiscard]] std::optional<Question> best_question() const;

  PreferenceBelief(const PreferenceBelief& that);
  PreferenceBelief(PreferenceBelief&&) noexcept;
  PreferenceBelief& operator=(const PreferenceBelief& that);
  PreferenceBelief& operator=(PreferenceBelief&&) noexcept;
  ~PreferenceBelief() override;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace ctlab
