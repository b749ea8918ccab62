#include "models/delegate/shortlist.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "game/random.hpp"

namespace ctlab {

namespace {

constexpr int utility_levels = 10;
constexpr std::size_t offers_kept = 6;
constexpr int most_listed_whole = 32;
/// How far chance may lift an outcome's worth in each search of the levels.
constexpr std::array<double, 4> lifts{1e-6, 0.7, 1.5, 3};

constexpr int most_offers_planned = 4;
constexpr double least_reservation = 0.2;  ///< On the other side's scale, like the next two.
constexpr double doubt_of_estimate = 0.06;
constexpr double next_concession = 0.03;
constexpr double share_conceded = 0.25;  ///< At most, by the deadline, of the way from demand to reservation.
constexpr double doubt_of_concession = 0.3;  ///< As a share of that concession.
constexpr double keeps_its_word = 0.95;      ///< The chance that it accepts what it has offered.
constexpr double second_thoughts = 0.3;   ///< The share of an offer's chance that a refusal leaves for now.
constexpr double doubt_at_first = 0.15;   ///< Of the estimate, on top. Each new offer lessens it.
constexpr double change_of_heart = 0.25;  ///< The least chance of any outcome, with all the time left.
constexpr double overdue_answer = 0.2;    ///< The chance of one.
constexpr double unknown_utility = 0.5;   ///< Of any outcome, until the other side has made an offer.

/// One who concedes this share of the way from its opening to its reservation by the deadline is fully
/// willing.
constexpr double willing_pace = 0.45;
constexpr double benefit_of_doubt = 0.15;  ///< It counts as willing for this much progress before the start.

// The risk of no deal, each at the deadline. Without it, two delegates each wait for the other to give in.
constexpr double risk_of_breakdown = 0.3;  ///< Between two planned offers.
constexpr double risk_of_defiance = 0.3;   ///< That it refuses an offer which it would seem to want.
constexpr double kind_last_word = 0.6;     ///< The chance that its last offer is as good as its standing one.

void add_once(std::vector<Outcome>& list, Outcome outcome) {
  if (std::ranges::count(list, outcome) == 0) list.push_back(outcome);
}

/// What it holds out for: the least of its latest offers.
double present_demand(const Outlook& opponent, Side side) {
  const std::vector<Outcome>& offers = opponent.offers(side);
  double demand = 1;
  for (std::size_t i = offers.size() - std::min(offers.size(), offers_kept); i < offers.size(); ++i)
    demand = std::min(demand, opponent.other()[offers[i]]);
  return demand;
}

/// From 0 for one who has held out all along, to 1.
double willingness_to_concede(double opening, double demand, double reservation, double progress) {
  constexpr double least_way = 0.1;
  const double conceded = std::max(opening - demand, 0.0) / std::max(opening - reservation, least_way);
  return std::min((conceded / willing_pace + benefit_of_doubt) / (progress + benefit_of_doubt), 1.0);
}

}  // namespace

std::vector<Outcome> shortlist_for(const View& blind, const Outlook& opponent,
                                   const PreferenceBelief& owner) {
  std::vector<Outcome> shortlist{no_deal_outcome};
  const std::vector<Outcome>& offers = opponent.offers(other(blind.side));
  for (auto offer = offers.rbegin(); offer != offers.rend() && shortlist.size() <= offers_kept; ++offer)
    add_once(shortlist, *offer);

  const std::vector<double> worths = owner.means();
  const std::vector<double>& theirs = opponent.other();
  const Outcome status_quo = opponent.status_quo().value_or(no_deal_outcome);
  if (opponent.outcome_count() <= most_listed_whole) {
    for (Outcome outcome = 0; outcome < opponent.outcome_count(); ++outcome) {
      if (outcome != status_quo) add_once(shortlist, outcome);
    }
    return shortlist;
  }
  // Before any offer all outcomes may be at one level, and are then dealt among all.
  const bool levelled = std::ranges::any_of(theirs, [&](double each) { return each != theirs.front(); });
  Random random(derive(0, blind.history.size()));
  for (const double lift : lifts) {
    std::array<std::pair<double, Outcome>, utility_levels> best;
    best.fill({-HUGE_VAL, no_deal_outcome});
    for (Outcome outcome = 0; outcome < std::ssize(worths); ++outcome) {
      const int level = levelled
                            ? std::min(static_cast<int>(theirs[outcome] * utility_levels), utility_levels - 1)
                            : outcome % utility_levels;
      if (outcome == status_quo || worths[outcome] + lift < best[level].first) continue;
      best[level] = std::max(best[level], {worths[outcome] + lift * random.uniform(), outcome});
    }
    for (const auto& [worth, outcome] : best) add_once(shortlist, outcome);
  }
  return shortlist;
}

Openings openings_of(const std::vector<Outcome>& shortlist, const View& blind, const Outlook& opponent,
                     const Horizon& horizon) {
  const Course& course = blind.course.value();
  const std::vector<Outcome>& offered = opponent.offers(other(blind.side));
  const int columns = std::min(horizon.offers, most_offers_planned);
  Openings openings{
      .chances = Eigen::ArrayXXd::Zero(std::ssize(shortlist), columns),
      .standing = offered.empty() ? std::nullopt : std::optional(1),
      .chance_of_last_word = horizon.answers_last ? kind_last_word : 0,
      .patience = std::pow(course.discount.factor, (1 - course.progress) / std::max(columns, 1)) *
                  (1 - risk_of_breakdown * std::pow(horizon.progress, 2))};
  const double demand = present_demand(opponent, other(blind.side));
  const double reservation =
      course.other_no_deal ? opponent.other_no_deal() : std::max(opponent.other_no_deal(), least_reservation);
  const double willingness = willingness_to_concede(offered.empty() ? 1 : opponent.other()[offered.front()],
                                                    demand, reservation, horizon.progress);
  const double room = willingness * share_conceded * std::max(demand - reservation, 0.0);
  const auto different_offers = static_cast<double>(std::set(offered.begin(), offered.end()).size());
  const double doubt = doubt_of_estimate + doubt_at_first / (1 + different_offers);
  const bool unknown = blind.secret && offered.empty() && blind.brief;
  for (int column = 0; column < columns; ++column) {
    const double lateness = (column + 1.0) / (columns + (horizon.answers_last ? 1 : 0));
    const double concession = room * lateness * lateness;
    const double spread = doubt + doubt_of_concession * concession;
    for (int place = 1; place < std::ssize(shortlist); ++place) {
      const Outcome outcome = shortlist[place];
      const double theirs = unknown ? unknown_utility : opponent.other()[outcome];
      double chance =
          keeps_its_word / (1 + std::exp((demand - next_concession - concession - theirs) / spread));
      if (columns > 1)
        chance =
            std::max(chance, willingness * change_of_heart * (1 - horizon.progress) * lateness * lateness);
      chance *= 1 - risk_of_defiance * horizon.progress;
      if (std::ranges::count(offered, outcome) > 0) chance = keeps_its_word;
      if (column == 0 && horizon.offers > 1)
        chance *= std::pow(second_thoughts, std::ranges::count(opponent.offers(blind.side), outcome));
      openings.chances(place, column) = horizon.overdue ? overdue_answer * chance : chance;
    }
  }
  return openings;
}

}  // namespace ctlab
