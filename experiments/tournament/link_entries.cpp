#include "experiments/tournament/link_entries.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "experiments/study/toml_table.hpp"
#include "game/links.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

using LinksJson = nlohmann::ordered_json;

constexpr int usual_link_count = 40;

LinksJson link_goals_json(const LinkScenario& scenario) {
  LinksJson goals = LinksJson::array();
  const std::vector<GoalGraph::Goal>& first = scenario.graph(Side::proposer).goals;
  for (std::size_t place = 0; place < first.size(); ++place) {
    const GoalGraph::Goal& goal = first[place];
    LinksJson serves = LinksJson::array();
    for (const int end : goal.serves) serves.push_back(first[end].name);
    goals.push_back({{"name", goal.name},
                     {"serves", serves},
                     {"worth", {goal.worth, scenario.graph(Side::responder).goals[place].worth}},
                     {"achieved_by", goal.achieved_by},
                     {"threatened_by", goal.threatened_by}});
  }
  return goals;
}

std::string links_as_line(const std::string& id, const LinkScenario& scenario) {
  const LinkWeb& web = scenario.web();
  LinksJson line{{"id", id},
                 {"links", web.links},
                 {"visitors", popularity(web.links)},
                 {"ratings", {web.ratings.proposer, web.ratings.responder}},
                 {"goals", link_goals_json(scenario)}};
  for (Outcome outcome = 0; outcome < scenario.outcome_count(); ++outcome) {
    const BySide<Score> scores = scenario.scores(outcome);
    line["outcomes"].push_back(
        {{"terms", scenario.describe(outcome)}, {"scores", {scores.proposer, scores.responder}}});
  }
  return line.dump() + '\n';
}

}  // namespace

LinkEntries read_links(const TomlTable& section, Seed seed) {
  section.allow_only({"count", "sites"});
  const int count = section.integer("count", 1, LinkEntries::max_count, usual_link_count);
  const int sites = section.integer("sites", LinkWeb::least_sites, LinkWeb::most_sites, LinkWeb::usual_sites);
  LinkEntries entries;
  entries.scenarios.reserve(count);
  for (int number = 1; number <= count; ++number) {
    const auto scenario =
        std::make_shared<LinkScenario>(generate_links(derive(seed, "links", number), sites));
    const std::string id = fmt::format("links-{}", number);
    entries.lines += links_as_line(id, *scenario);
    entries.scenarios.push_back({id, scenario});
  }
  return entries;
}

}  // namespace ctlab
