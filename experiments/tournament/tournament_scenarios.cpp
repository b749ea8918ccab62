#include "experiments/tournament/tournament_scenarios.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "experiments/domains/domain_entries.hpp"
#include "experiments/study/study_games.hpp"
#include "experiments/study/study_listings.hpp"
#include "experiments/tournament/link_entries.hpp"
#include "formats/files/game_file.hpp"

namespace ctlab {

namespace {

constexpr int usual_scenario_count = 100;

void check_tournament_size(const TomlTable& top, const Fixtures& fixtures, std::size_t scenarios) {
  const std::size_t matches = 2 * scenarios * fixtures.series_count();
  if (matches <= Tournament::max_matches) return;
  top.fail("repeats",
           fmt::format("{} pairs, {} scenarios, both seats and {} repeats make {} matches; the "
                       "limit is {}, so use fewer of one of them",
                       fixtures.pairs.size(), scenarios, fixtures.repeats, matches, Tournament::max_matches));
}

void read_tournament_games(const TomlTable& top, StudyFolder& folder, Tournament& tournament) {
  Fixtures& fixtures = tournament.fixtures;
  // Without a count, a study with no conditions gets a game a period.
  Study study{.seed = fixtures.seed, .periods = usual_scenario_count};
  read_games(top, folder, study);
  tournament.games = std::move(study.games);
  for (const Game& game : tournament.games) fixtures.scenarios.push_back(game.id);
  fixtures.scenarios_file = format_games(tournament.games);
}

std::string domain_as_line(const NamedScenario& domain) {
  using Line = nlohmann::ordered_json;
  const DomainCase& facts = case_of(domain);
  Line line{{"id", domain.id}, {"title", facts.title}, {"points", facts.points}};
  for (const Issue& issue : facts.domain.issues())
    line["issues"].push_back({{"name", issue.name}, {"values", issue.values}});
  for (const Side side : both_sides) {
    const Profile& profile = facts.profiles[side];
    line[name_of(side)] = {{"role", facts.roles[side]},
                           {"weights", profile.weights},
                           {"evaluations", profile.evaluations},
                           {"reservation", profile.reservation},
                           {"discount", profile.discount}};
  }
  return line.dump(-1, ' ', false, Line::error_handler_t::replace) + '\n';
}

void read_tournament_domains(const TomlTable& top, StudyFolder& folder, Tournament& tournament) {
  Fixtures& fixtures = tournament.fixtures;
  Domains domains = read_domains(top, folder, DomainScale::utility);
  fixtures.cautions = std::move(domains.warnings);
  tournament.ready = std::move(domains.scenarios);
  for (const NamedScenario& domain : tournament.ready) {
    if (const auto obstacle = view_obstacle(fixtures.view, domain)) top.fail("view", *obstacle);
    fixtures.scenarios.push_back(domain.id);
    fixtures.scenarios_file += domain_as_line(domain);
    const DomainCase& facts = case_of(domain);
    if (facts.points != 1)
      fixtures.cautions.push_back(
          fmt::format(R"(in "{}", utilities are multiplied by {})", domain.id, facts.points));
    for (const Side side : both_sides)
      fixtures.discounted |= tournament.procedure.discount.value_or(facts.profiles[side].discount) < 1;
  }
}

void read_tournament_links(const TomlTable& top, Tournament& tournament) {
  Fixtures& fixtures = tournament.fixtures;
  LinkEntries links = read_links(top.table("links"), fixtures.seed);
  tournament.ready = std::move(links.scenarios);
  for (const NamedScenario& web : tournament.ready) fixtures.scenarios.push_back(web.id);
  fixtures.scenarios_file = std::move(links.lines);
}

void read_tournament_listings(const TomlTable& top, StudyFolder& folder, Tournament& tournament) {
  Fixtures& fixtures = tournament.fixtures;
  Listings listings = read_listings_section(top, folder);
  fixtures.cautions = std::move(listings.warnings);
  tournament.ready = std::move(listings.scenarios);
  for (const NamedScenario& scenario : tournament.ready) {
    const Listing& listing = listing_in(scenario);
    const nlohmann::ordered_json line{
        {"id", scenario.id},      {"title", listing.title},           {"currency", listing.currency},
        {"price", listing.price}, {"target", listing.target.value()}, {"points", listing.points}};
    fixtures.scenarios.push_back(scenario.id);
    fixtures.scenarios_file += line.dump() + '\n';
  }
}

}  // namespace

void read_tournament_scenarios(const TomlTable& top, StudyFolder& folder, Tournament& tournament) {
  const TomlTable section = top.table("games");
  if (section.has("same_in_groups"))
    section.fail("same_in_groups", "a tournament has no groups; remove games.same_in_groups");
  if (!tournament.fixtures.links)
    tournament.shuffled = section.choice<GameOrder>("order", GameOrder::shuffled) == GameOrder::shuffled;
  if (tournament.fixtures.haggling) {
    read_tournament_listings(top, folder, tournament);
  } else if (tournament.fixtures.links) {
    read_tournament_links(top, tournament);
  } else if (tournament.fixtures.domains) {
    read_tournament_domains(top, folder, tournament);
  } else {
    read_tournament_games(top, folder, tournament);
  }
  const std::size_t count = tournament.fixtures.scenarios.size();
  check_tournament_size(top, tournament.fixtures, count);
  tournament.yardsticks = std::make_shared<Yardsticks>(count);
}

}  // namespace ctlab
