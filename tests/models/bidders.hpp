// Time-dependent bidders, and how well a belief learns their utilities.
#pragma once

#include <algorithm>
#include <boost/math/statistics/bivariate_statistics.hpp>
#include <cmath>

#include "formats/files/genius.hpp"
#include "game/priorities.hpp"
#include "game/random.hpp"
#include "models/beliefs/belief.hpp"

namespace ctlab::testing {

/// What a bidder says of its priorities.
enum class Candour { silent, sincere, lying };

/// Bid k of n is the outcome nearest max * (1 - depth * (k / n)^(1 / exponent)), plus normal noise.
struct Bidder {
  double exponent = 1;
  double depth = 0.5;
  int bids = 30;
  double noise = 0;
  Candour candour = Candour::silent;  ///< A liar ranks the issues in reverse.
};

using MakeBelief = std::unique_ptr<Belief> (*)(Domain);

/// Of estimated and true utility over all outcomes.
inline double learned_correlation(MakeBelief make, const Domain& domain, const Profile& profile,
                                  Bidder bidder, Random& random) {
  std::vector<double> truth(domain.outcome_count());
  for (Outcome outcome = 0; outcome < domain.outcome_count(); ++outcome)
    truth[outcome] = profile.utility(domain, outcome);
  const auto belief = make(domain);
  Priorities stated = true_priorities({.brief = Shared(Brief{.domain = domain, .own = profile})});
  if (bidder.candour == Candour::lying) std::ranges::reverse(stated.ranking);
  if (bidder.candour != Candour::silent) belief->hear(stated);
  for (int k = 0; k < bidder.bids; ++k) {
    const double target =
        std::ranges::max(truth) * (1 - bidder.depth * std::pow(1.0 * k / bidder.bids, 1 / bidder.exponent)) +
        bidder.noise * random.normal();
    const auto nearest =
        std::ranges::min_element(truth, {}, [&](double utility) { return std::abs(utility - target); });
    belief->observe(static_cast<Outcome>(nearest - truth.begin()));
  }
  return boost::math::statistics::correlation_coefficient(truth, belief->utilities());
}

inline const std::vector<std::string> baseline_domains{"employment",       "laptop",   "itex_cypress",
                                                       "england_zimbabwe", "barter_c", "jobs"};

/// The mean over both sides of the named domains in `folder`, and over the bidders.
inline double mean_correlation(MakeBelief make, const std::filesystem::path& folder,
                               const std::vector<std::string>& names, const std::vector<Bidder>& bidders,
                               bool shuffle_values = false) {
  Random random(1);
  double sum = 0;
  for (const std::string& name : names) {
    const GeniusDomain genius = parse_genius_domain(read_file(folder / name / "domain.xml"), name);
    for (const char* side : {"first.xml", "second.xml"}) {
      Profile profile = parse_genius_profile(read_file(folder / name / side), name, genius).profile;
      for (std::vector<double>& evaluations : profile.evaluations) {
        if (shuffle_values) random.shuffle(evaluations);
      }
      for (const Bidder& bidder : bidders)
        sum += learned_correlation(make, genius.domain, profile, bidder, random);
    }
  }
  return sum / static_cast<double>(2 * names.size() * bidders.size());
}

}  // namespace ctlab::testing
