#include "models/choice/social.hpp"

namespace ctlab {

Choices social_choices() { return Choices({"own", "other"}); }

void add_social_choice(Choices& choices, int subject, const Payoffs& payoffs, int exchange) {
  std::vector<double> features;
  features.reserve(2 * payoffs.scores.size());
  for (int alternative = 0; alternative < payoffs.exchanges.size(); ++alternative) {
    for (const Side side : both_sides) features.push_back(payoffs.benefit(alternative)[side]);
  }
  choices.add(subject, features, exchange);
}

NamedWeights smallest_named_weights(double own, double other) {
  return {own / 3, own / 3 + other / 2, own / 3 - other / 2};
}

}  // namespace ctlab
