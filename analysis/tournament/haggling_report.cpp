#include "analysis/tournament/haggling_report.hpp"

#include <fmt/format.h>

#include "analysis/tournament/standings_tables.hpp"

namespace ctlab {

std::string haggling_rules_in_words(const Fixtures& fixtures) {
  return fmt::format(
      "A buyer and a seller haggle in words for at most {} turns, until one quits or makes a final offer. A "
      "deal at one's own target scores the listing's points; one at the other's target scores 0, as does no "
      "deal.",
      fixtures.turns);
}

Table haggling_table(const Fixtures& fixtures, const Standings& standings) {
  Table table{.title = "Agreement, utility, fairness and length",
              .headings = {"Agent", "Agreed", "Utility", "Fairness", "Turns"},
              .notes = {"Utility is 1 at the agent's own target, 0 midway, and -1 at the other's; a price "
                        "beyond a target counts as that target. Fairness is minus the gap between the two "
                        "utilities, so 0 is the fairest. Both are of deals alone."}};
  const auto of_deals = [](const std::optional<CrossedMean>& mean) {
    return mean ? with_interval(*mean, 2) : "n/a";
  };
  table.rows.reserve(standings.ranking.size());
  for (const Standing& standing : standings.ranking) {
    const Performance& all = standing.overall;
    table.rows.push_back({fixtures.agents[standing.agent].name, percent_with_interval(all.agreement),
                          of_deals(all.price_utility), of_deals(all.fairness), with_interval(all.turns, 1)});
  }
  return table;
}

}  // namespace ctlab
