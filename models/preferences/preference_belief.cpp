#include "models/preferences/preference_belief.hpp"

#include <algorithm>

#include "game/error.hpp"
#include "game/overloaded.hpp"
#include "models/preferences/posterior.hpp"
#include "models/preferences/probit.hpp"
#include "models/preferences/testimony.hpp"

namespace ctlab {

namespace {

constexpr int reference_outcomes = 96;

WorthPrior prior_in_view(const View& view, Side whose) {
  if (view.brief)
    return {view.brief->domain, whose == view.side ? view.brief->trends : std::vector<int>{}, nullptr};
  if (view.game) return {*view.game, whose};
  const OutcomeNames names(view);
  if (names.count() == 0) throw InputError("the view has no outcomes to compare");
  return {names.count(), names.status_quo()};
}

double chance_positive(double mean, double variance) {
  if (variance < 1e-12) return std::abs(mean) < 1e-9 ? 0.5 : static_cast<double>(mean > 0);
  return standard_normal_below(mean / std::sqrt(variance));
}

/// The curvature of the answer's evidence, averaged over both answers.
double expected_curvature(double mean, double variance) {
  const double square = mean * mean / variance;
  if (square > 36) return 0;
  const double chance = chance_positive(mean, variance);
  return std::exp(-square) / (2 * std::numbers::pi * chance * (1 - chance) * variance);
}

PreferenceBelief::Question best_pair_among(const WorthPosterior& posterior,
                                           const std::vector<Outcome>& candidates,
                                           const WorthPosterior::Projection& references) {
  const WorthPosterior::Projection projected = posterior.project(candidates);
  const Eigen::MatrixXd among = posterior.covariances(projected, projected);
  Eigen::MatrixXd reach = posterior.covariances(references, projected);
  // To move all outcomes alike changes no preference.
  for (Eigen::Index k = 0; k < reach.cols(); ++k) reach.col(k).array() -= reach.col(k).mean();
  const Eigen::MatrixXd overlap = reach.transpose() * reach;
  const auto apart = [](const Eigen::MatrixXd& m, int a, int b) { return m(a, a) + m(b, b) - 2 * m(a, b); };
  PreferenceBelief::Question best{.gain = -1};
  for (int a = 0; a < std::ssize(candidates); ++a) {
    for (int b = 0; b < a; ++b) {
      const double gain = apart(overlap, a, b) / static_cast<double>(reach.rows()) *
                          expected_curvature(projected.means[a] - projected.means[b],
                                             apart(among, a, b) + posterior.answer_variance());
      if (gain > best.gain) best = {candidates[b], candidates[a], gain};
    }
  }
  return best;
}

/// The question's outcomes, and those that differ from one of them on one axis.
std::vector<Outcome> around_question(const WorthPrior& prior, const PreferenceBelief::Question& question) {
  constexpr int most_values = 8;
  std::vector<Outcome> near{question.first, question.second};
  for (const WorthAxis& axis : prior.axes()) {
    const int values = std::min(axis.size, most_values);
    for (int k = 1; k < values; ++k) {
      for (const Outcome outcome : {question.first, question.second}) {
        const int value = axis.value_of(outcome);
        near.push_back(outcome + axis.stride * ((value + k * axis.size / values) % axis.size - value));
      }
    }
  }
  std::ranges::sort(near);
  near.erase(std::unique(near.begin(), near.end()), near.end());
  return near;
}

}  // namespace

OutcomeNames::OutcomeNames(const View& view) : bids_(static_cast<bool>(view.brief)) {
  if (view.brief) {
    count_ = view.brief->domain.outcome_count();
  } else if (view.game) {
    count_ = exchanges_.emplace(*view.game).size();
    status_quo_ = exchanges_->empty_index();
  } else {
    count_ = static_cast<int>(view.options.size());
    const auto no_deal = std::ranges::find(view.options, true, &Option::no_deal);
    if (no_deal != view.options.end()) status_quo_ = static_cast<Outcome>(no_deal - view.options.begin());
  }
}

Terms OutcomeNames::terms(Outcome outcome) const {
  if (outcome == no_deal_outcome) return {};
  if (exchanges_) return exchanges_->at(outcome);
  return bids_ ? Terms(Bid{outcome}) : Terms(Cell{outcome});
}

Outcome OutcomeNames::find(const Terms& terms) const {
  if (terms == Terms{}) return no_deal_outcome;
  const Outcome found = std::visit(
      Overloaded{
          [&](Bid bid) { return bids_ ? bid.outcome : -1; },
          [&](Cell cell) { return bids_ || exchanges_ ? -1 : cell.number; },
          [&](const Exchange& exchange) { return exchanges_ ? exchanges_->find(exchange).value_or(-1) : -1; },
          [](const auto& /*others*/) { return -1; }},
      terms);
  if (found < 0 || found >= count_) throw InputError("the terms are not among the view's outcomes");
  return found;
}

double JointBelief::chance_better(int a, int b) const {
  return chance_positive(means[a] - means[b], difference_variance(a, b));
}

double JointBelief::chance_of_answer(int a, int b) const {
  return chance_positive(means[a] - means[b], difference_variance(a, b) + answer_variance);
}

struct PreferenceBelief::State {
  WorthPosterior posterior;
  std::vector<Outcome> bids;  ///< Distinct, and in order.
};

PreferenceBelief::PreferenceBelief(const Domain& domain, const std::vector<int>& trends,
                                   const Profile* entered, double noise)
    : state_(std::make_unique<State>(State{{WorthPrior(domain, trends, entered), noise}})) {}

PreferenceBelief::PreferenceBelief(const View& view, Side whose)
    : state_(std::make_unique<State>(State{{prior_in_view(view, whose), default_noise}})) {}

PreferenceBelief::PreferenceBelief(const PreferenceBelief& that)
    : Belief(that), state_(std::make_unique<State>(*that.state_)) {}
PreferenceBelief::PreferenceBelief(PreferenceBelief&&) noexcept = default;
PreferenceBelief& PreferenceBelief::operator=(const PreferenceBelief& that) {
  if (this != &that) state_ = std::make_unique<State>(*that.state_);
  return *this;
}
PreferenceBelief& PreferenceBelief::operator=(PreferenceBelief&&) noexcept = default;
PreferenceBelief::~PreferenceBelief() = default;

PreferenceBelief PreferenceBelief::of_owner(const View& view) {
  const Testimony told = testimony_of(view);
  PreferenceBelief belief =
      told.entered != nullptr && view.brief
          ? PreferenceBelief(view.brief->domain, view.brief->trends, &told.entered->profile)
          : PreferenceBelief(view, view.side);
  const OutcomeNames names(view);
  for (const auto& [query, choice] : told.answers) {
    const Outcome first = names.find(query->first);
    const Outcome second = names.find(query->second);
    if (choice == Verdict::Choice::first) belief.prefer(first, second);
    if (choice == Verdict::Choice::second) belief.prefer(second, first);
    if (choice == Verdict::Choice::equal) belief.tie(first, second);
  }
  belief.reconsider();
  return belief;
}

void PreferenceBelief::prefer(Outcome better, Outcome worse) { state_->posterior.add(better, worse, false); }

void PreferenceBelief::tie(Outcome first, Outcome second) { state_->posterior.add(first, second, true); }

void PreferenceBelief::reconsider() { state_->posterior.reconsider(); }

void PreferenceBelief::observe(Outcome bid) {
  constexpr int beaten_by_opening = 16;
  constexpr int beaten_by_later = 2;
  std::vector<Outcome>& bids = state_->bids;
  if (std::ranges::count(bids, bid) > 0) return;
  if (!bids.empty()) prefer(bids.back(), bid);
  const int beaten = bids.empty() ? beaten_by_opening : beaten_by_later;
  for (const Outcome drawn : state_->posterior.prior().sample(beaten, bids.size())) {
    if (std::ranges::count(bids, drawn) == 0) prefer(bid, drawn);
  }
  bids.push_back(bid);
}

std::vector<Score> PreferenceBelief::utilities() const {
  std::vector<double> worths = means();
  for (const WorthAxis& axis : state_->posterior.prior().axes()) axis.follow_trend(worths, axis.stride);
  level_if_tied(worths);
  return UnitScale::stretch(std::move(worths));
}

std::vector<double> PreferenceBelief::estimate() const {
  return state_->posterior.prior().over_issues() ? profile().weights : std::vector<double>{};
}

int PreferenceBelief::outcome_count() const { return state_->posterior.prior().outcome_count(); }

std::vector<double> PreferenceBelief::means() const {
  return state_->posterior.prior().means(state_->posterior.terms());
}

double PreferenceBelief::mean(Outcome outcome) const { return state_->posterior.project({outcome}).means[0]; }

JointBelief PreferenceBelief::joint(const std::vector<Outcome>& outcomes) const {
  const WorthPosterior& posterior = state_->posterior;
  const WorthPosterior::Projection projected = posterior.project(outcomes);
  const Eigen::MatrixXd covariances = posterior.covariances(projected, projected);
  return {{projected.means.data(), projected.means.data() + projected.means.size()},
          {covariances.data(), covariances.data() + covariances.size()},
          posterior.answer_variance()};
}

std::vector<Outcome> PreferenceBelief::sample(int count) const {
  return state_->posterior.prior().sample(count, 0);
}

Profile PreferenceBelief::profile() const {
  return state_->posterior.prior().profile(state_->posterior.terms(), mean(no_deal_outcome));
}

std::optional<PreferenceBelief::Question> PreferenceBelief::best_question() const {
  constexpr int most_climbs = 4;
  if (outcome_count() < 2) return std::nullopt;
  const WorthPosterior& posterior = state_->posterior;
  const std::vector<Outcome> drawn = posterior.prior().sample(reference_outcomes, posterior.answer_count());
  const WorthPosterior::Projection references = posterior.project(drawn);
  Question best = best_pair_among(posterior, drawn, references);
  for (int climb = 0; climb < most_climbs && outcome_count() > reference_outcomes; ++climb) {
    const Question near = best_pair_among(posterior, around_question(posterior.prior(), best), references);
    if (near.gain < 1.01 * best.gain) break;
    best = near;
  }
  return best;
}

}  // namespace ctlab
