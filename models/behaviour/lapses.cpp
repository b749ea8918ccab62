#include "models/behaviour/lapses.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "game/random.hpp"
#include "models/choice/mixture_likelihood.hpp"
#include "models/choice/newton.hpp"

namespace ctlab {

namespace {

constexpr int most_weights = std::tuple_size_v<ModelKind::Features>;
using AnswerFeatures = Eigen::Matrix<double, most_weights, 1>;

/// The prior on the log-odds of a lapse is centred on 5%. It and that on the types' log-odds have a standard
/// deviation of about 3, and only keep them finite.
constexpr double usual_lapse_odds = -3;
constexpr double odds_penalty = 0.1;
/// In log-likelihood, what one more type must add.
constexpr double least_gain_of_type = 0.5;

double logistic_of(double odds) { return 1 / (1 + std::exp(-odds)); }

// A point holds the lapse's log-odds over the usual, and then each type's log-odds and weights.
constexpr int type_size = 1 + most_weights;
int odds_place(int type) { return 1 + type * type_size; }
int weights_place(int type) { return odds_place(type) + 1; }
int types_at(const Eigen::VectorXd& point) { return static_cast<int>(point.size() - 1) / type_size; }
double lapse_at(const Eigen::VectorXd& point) { return logistic_of(usual_lapse_odds + point[0]); }

Eigen::VectorXd shares_at(const Eigen::VectorXd& point) {
  Eigen::VectorXd shares(types_at(point));
  for (int type = 0; type < shares.size(); ++type) shares[type] = point[odds_place(type)];
  normalise_logs(shares);
  return shares;
}

/// One person's answers if their type were known. The derivatives are by the weights, and then the lapse.
struct AnswerEvidence {
  using Score = Eigen::Matrix<double, most_weights + 1, 1>;
  using Information = Eigen::Matrix<double, most_weights + 1, most_weights + 1>;

  double loglik = 0;
  Score score = Score::Zero();
  Information information = Information::Zero();  ///< The expected one, which is never negative.

  AnswerEvidence(const std::vector<AnswerFeatures>& answers, const AnswerFeatures& weights, double lapse) {
    for (const AnswerFeatures& features : answers) {
      const double meant = logistic_of(weights.dot(features));
      const double chance = lapse / 2 + (1 - lapse) * meant;
      Score slope;
      slope << (1 - lapse) * meant * (1 - meant) * features, (0.5 - meant) * lapse * (1 - lapse);
      loglik += std::log(chance);
      score += slope / chance;
      information.noalias() += (slope / (chance * (1 - chance))) * slope.transpose();
    }
  }

  /// Where a derivative belongs in a point.
  static int place(int type, int derivative) {
    return derivative == most_weights ? 0 : weights_place(type) + derivative;
  }
};

class LapseLikelihood {
 public:
  LapseLikelihood(const ModelKind& kind, const std::vector<MenuChoice>& answers) : kind_(kind) {
    const BehaviourModel model{&kind};
    for (const MenuChoice& answer : answers) {
      const ModelKind::Features given = model.features(answer.menu->items()[answer.item()]);
      const ModelKind::Features not_given = model.features(answer.menu->items()[1 - answer.item()]);
      const AnswerFeatures lead = AnswerFeatures(given.data()) - AnswerFeatures(not_given.data());
      by_person_[answer.person].push_back(lead);
      units_ += lead.cwiseAbs2() / (4.0 * static_cast<double>(answers.size()));
    }
    for (double& unit : units_) unit = unit > 0 ? std::sqrt(unit) : 1;
    for (auto& [person, leads] : by_person_) {
      for (AnswerFeatures& lead : leads) lead.array() /= units_.array();
    }
  }

  /// The nearest peak of the penalised likelihood.
  [[nodiscard]] Slope peak_from(const Eigen::VectorXd& start) const {
    const SlopeFunction objective = [this](const Eigen::VectorXd& point) { return at(point); };
    Slope slope = at(start);
    int iterations = 0;
    // A climb that runs out of steps has still improved the prediction.
    (void)climb(objective, {50, 1e-2, Eigen::VectorXd::Ones(start.size())}, slope, iterations);
    return slope;
  }

  [[nodiscard]] BehaviourModel model_at(const Eigen::VectorXd& point) const {
    BehaviourModel model{.kind = &kind_, .lapse = lapse_at(point)};
    const Eigen::VectorXd shares = shares_at(point);
    for (int type = 0; type < shares.size(); ++type) {
      const AnswerFeatures weights = point.segment<most_weights>(weights_place(type)).cwiseQuotient(units_);
      model.types.push_back({shares[type], {weights.data(), weights.data() + kind_.weights.size()}});
    }
    std::ranges::stable_sort(model.types, std::greater(), &BehaviourType::share);
    return model;
  }

  /// One more type: the largest is split in two, which move apart in a random direction.
  [[nodiscard]] Eigen::VectorXd with_split_type(const Eigen::VectorXd& point, Seed seed) const {
    int largest = 0;
    shares_at(point).maxCoeff(&largest);
    const int added = types_at(point);
    Eigen::VectorXd wider(point.size() + type_size);
    wider << point, point.segment<type_size>(odds_place(largest));
    Random random(seed);
    for (int weight = 0; weight < std::ssize(kind_.weights); ++weight) {
      const double step = random.normal() / 2;
      wider[weights_place(largest) + weight] += step;
      wider[weights_place(added) + weight] -= step;
    }
    for (const int type : {largest, added}) wider[odds_place(type)] -= std::log(2.0);
    return wider;
  }

 private:
  [[nodiscard]] Slope at(const Eigen::VectorXd& point) const {
    const auto size = point.size();
    Slope slope{.point = point,
                .gradient = Eigen::VectorXd::Zero(size),
                .information = Eigen::MatrixXd::Zero(size, size),
                .excess = Eigen::MatrixXd::Zero(size, size)};
    const Eigen::VectorXd shares = shares_at(point);
    for (const auto& [person, leads] : by_person_) add_person(leads, shares, slope);

    Eigen::VectorXd penalty = Eigen::VectorXd::Constant(size, training_ridge);
    penalty[0] = odds_penalty;
    for (int i = 0; i < shares.size(); ++i) {
      penalty[odds_place(i)] = odds_penalty;
      for (int j = 0; j < shares.size(); ++j) {
        slope.information(odds_place(i), odds_place(j)) =
            static_cast<double>(by_person_.size()) * shares[i] * ((i == j ? 1 : 0) - shares[j]);
      }
    }
    slope.penalise(penalty);
    return slope;
  }

  static void add_person(const std::vector<AnswerFeatures>& leads, const Eigen::VectorXd& shares,
                         Slope& slope) {
    const int types = static_cast<int>(shares.size());
    const double lapse = lapse_at(slope.point);
    std::vector<AnswerEvidence> evidence;
    evidence.reserve(types);
    Eigen::VectorXd posterior(types);
    for (int type = 0; type < types; ++type) {
      evidence.emplace_back(leads, slope.point.segment<most_weights>(weights_place(type)), lapse);
      posterior[type] = std::log(shares[type]) + evidence[type].loglik;
    }
    slope.value += normalise_logs(posterior);

    Eigen::MatrixXd scores = Eigen::MatrixXd::Zero(slope.point.size(), types);
    for (int type = 0; type < types; ++type) {
      for (int i = 0; i < types; ++i) scores(odds_place(i), type) = (i == type ? 1 : 0) - shares[i];
      for (int i = 0; i <= most_weights; ++i) {
        const int row = AnswerEvidence::place(type, i);
        scores(row, type) = evidence[type].score[i];
        for (int j = 0; j <= most_weights; ++j) {
          slope.information(row, AnswerEvidence::place(type, j)) +=
              posterior[type] * evidence[type].information(i, j);
        }
      }
    }
    const Eigen::VectorXd score = scores.lazyProduct(posterior);
    slope.gradient += score;
    // Not knowing the type takes the variance of its score off the information.
    scores.colwise() -= score;
    for (int type = 0; type < types; ++type) {
      for (int i = 0; i < score.size(); ++i) {
        slope.excess.col(i) += posterior[type] * scores(i, type) * scores.col(type);
      }
    }
  }

  const ModelKind& kind_;
  /// The features of the answer given less those of the other, in `units_`.
  std::map<int, std::vector<AnswerFeatures>> by_person_;
  AnswerFeatures units_ = AnswerFeatures::Zero();  ///< Each feature's standard deviation within a decision.
};

}  // namespace

BehaviourModel train_with_lapses(const ModelSpec& spec, const std::vector<MenuChoice>& answers,
                                 const TrainingOptions& options) {
  const LapseLikelihood likelihood(*spec.kind, answers);
  Slope best = likelihood.peak_from(Eigen::VectorXd::Zero(1 + type_size));
  for (int types = 2; types <= spec.types; ++types) {
    const Slope fewer = best;
    for (int start = 0; start < options.starts; ++start) {
      Slope peak =
          likelihood.peak_from(likelihood.with_split_type(fewer.point, derive(options.seed, types, start)));
      if (peak.value > std::max(best.value, fewer.value + least_gain_of_type)) best = std::move(peak);
    }
    if (types_at(best.point) < types) break;
  }
  return likelihood.model_at(best.point);
}

}  // namespace ctlab
