#include "cli/check_domains.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "experiments/domains/domain_entries.hpp"
#include "game/frontier.hpp"

namespace ctlab::cli {

namespace {

std::optional<Frontier::Point> nash_of_domain(const Scenario& scenario) {
  return Frontier(scenario).nash(scenario.no_deal());
}

}  // namespace

void print_domains(const Study& study) {
  if (study.domains.empty()) return;
  const auto heading = [&](int place) {
    return study.game_id(place) + (place < study.paid_games() ? "" : " (practice)");
  };
  std::size_t width = std::string_view("Domain").size();
  for (int place = 0; place < study.game_count(); ++place) width = std::max(width, heading(place).size());
  const auto row = [&](const std::string& name, const auto&... cells) {
    fmt::print("{:<{}}  {:>6}  {:>8}  {:>13}  {:>13}  {}\n", name, width, cells...);
  };
  const auto pair = [](const std::optional<Frontier::Point>& point) {
    return point ? fmt::format("{:.5g} / {:.5g}", point->proposer, point->responder) : "none";
  };
  row("Domain", "Issues", "Outcomes", "No deal", "Nash point", "Proposer / responder");
  for (int place = 0; place < study.game_count(); ++place) {
    const Scenario& scenario = *study.domains[place].scenario;
    const DomainCase& facts = case_of(study.domains[place]);
    row(heading(place), facts.domain.issues().size(), scenario.outcome_count(), pair(scenario.no_deal()),
        pair(nash_of_domain(scenario)), facts.roles.proposer + " / " + facts.roles.responder);
  }
  fmt::print("\n");
}

nlohmann::ordered_json domains_as_json(const Study& study) {
  using Json = nlohmann::ordered_json;
  const auto sides = [](const auto& values) {
    return Json{{"proposer", values.proposer}, {"responder", values.responder}};
  };
  Json domains = Json::array();
  for (const NamedScenario& domain : study.domains) {
    const DomainCase& facts = case_of(domain);
    const auto nash = nash_of_domain(*domain.scenario);
    domains.push_back({{"id", domain.id},
                       {"practice", std::ssize(domains) >= study.paid_games()},
                       {"title", facts.title},
                       {"roles", sides(facts.roles)},
                       {"issues", facts.domain.issues().size()},
                       {"outcomes", facts.domain.outcome_count()},
                       {"points", facts.points},
                       {"no_deal", sides(domain.scenario->no_deal())},
                       {"nash", nash ? sides(*nash) : Json()}});
  }
  return domains;
}

}  // namespace ctlab::cli
