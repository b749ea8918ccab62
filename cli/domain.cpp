// ctlab domain info | estimate
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "analysis/report/report.hpp"
#include "cli/command.hpp"
#include "experiments/domains/domain_toml.hpp"
#include "experiments/study/spelling.hpp"
#include "formats/files/csv.hpp"
#include "formats/files/genius_writer.hpp"
#include "formats/files/outcome_file.hpp"
#include "formats/wire/json.hpp"
#include "game/frontier.hpp"
#include "models/preferences/preference_belief.hpp"

namespace ctlab::cli {

namespace {

struct DomainArguments {
  std::string domain;
  BySide<std::string> profiles;
  std::string bids;
  std::string model;
  std::string comparisons;
  std::vector<std::string> rising;
  std::vector<std::string> falling;
  double noise = PreferenceBelief::default_noise;
  std::string save_profile;
  int grid = default_real_grid;
  bool json = false;
};

struct DomainSummary {
  Domain domain;
  BySide<Profile> profiles;
  Frontier frontier;
  BySide<std::string> roles;  ///< Like the next, only of a domain in TOML.
  std::optional<Score> points;

  [[nodiscard]] Frontier::Point reservation() const {
    return {profiles.proposer.reservation, profiles.responder.reservation};
  }
};

bool in_toml(const DomainArguments& given) { return lower_case(given.domain).ends_with(".toml"); }

DomainCase load_toml_domain(const DomainArguments& given) {
  return parse_domain_file(read_file(given.domain, max_toml_size), given.domain, DomainScale::points).facts;
}

GeniusDomain load_domain(const DomainArguments& given) {
  if (in_toml(given)) return as_genius_domain(load_toml_domain(given).domain);
  if (given.grid < 2 || given.grid > Domain::max_values)
    throw UsageError(fmt::format("--grid must be from 2 to {}", Domain::max_values));
  return parse_genius_domain(read_file(given.domain, max_genius_size), given.domain, given.grid);
}

DomainSummary load_with_profiles(const DomainArguments& given) {
  if (in_toml(given)) {
    if (!given.profiles.proposer.empty())
      throw UsageError("a domain in TOML holds both profiles; name only that file");
    const DomainCase facts = load_toml_domain(given);
    return {.domain = facts.domain, .profiles = facts.profiles, .roles = facts.roles, .points = facts.points};
  }
  if (given.profiles.responder.empty())
    throw UsageError(
        "a Genius domain needs two profiles, as in: ctlab domain info domain.xml first.xml second.xml");
  const GeniusDomain genius = load_domain(given);
  DomainSummary summary{genius.domain};
  for (const Side side : both_sides) {
    const std::string& file = given.profiles[side];
    const GeniusProfile read = parse_genius_profile(read_file(file, max_genius_size), file, genius);
    for (const std::string& warning : read.warnings) fmt::print(stderr, "warning: {}\n", warning);
    summary.profiles[side] = read.profile;
  }
  return summary;
}

DomainSummary summarise_domain(const DomainArguments& given) {
  DomainSummary summary = load_with_profiles(given);
  for (Outcome outcome = 0; outcome < summary.domain.outcome_count(); ++outcome) {
    summary.frontier.add({summary.profiles.proposer.utility(summary.domain, outcome),
                          summary.profiles.responder.utility(summary.domain, outcome)});
  }
  return summary;
}

std::string domain_as_json(const DomainSummary& summary) {
  const auto pair = [](const std::optional<Frontier::Point>& point) {
    return point ? json::Value::array({point->proposer, point->responder}) : json::Value();
  };
  json::Value pareto = json::Value::array();
  for (const Frontier::Point& point : summary.frontier.points()) pareto.push_back(pair(point));
  const Frontier::Point discount{summary.profiles.proposer.discount, summary.profiles.responder.discount};
  return json::print({{"outcomes", summary.domain.outcome_count()},
                      {"reservation", pair(summary.reservation())},
                      {"discount", pair(discount)},
                      {"nash", pair(summary.frontier.nash(summary.reservation()))},
                      {"kalai", pair(summary.frontier.kalai(summary.reservation()))},
                      {"pareto", pareto}}) +
         '\n';
}

std::string domain_as_text(const DomainSummary& summary) {
  const auto shown = [](double number) { return fmt::format("{:.3f}", number); };
  Table issues{"Issues", {"Issue", "Values", "Weight,\nfirst", "Weight,\nsecond"}};
  for (std::size_t i = 0; i < summary.domain.issues().size(); ++i) {
    const Issue& issue = summary.domain.issues()[i];
    issues.rows.push_back({issue.name, std::to_string(issue.values.size()),
                           shown(summary.profiles.proposer.weights[i]),
                           shown(summary.profiles.responder.weights[i])});
  }
  Table points{"Utilities, undiscounted", {"Point", "First", "Second"}};
  const auto add = [&](const std::string& name, const std::optional<Frontier::Point>& point) {
    points.rows.push_back(
        {name, point ? shown(point->proposer) : "none", point ? shown(point->responder) : "none"});
  };
  add("No deal", summary.reservation());
  add("Nash", summary.frontier.nash(summary.reservation()));
  add("Kalai-Smorodinsky", summary.frontier.kalai(summary.reservation()));
  add("Best for the first", summary.frontier.points().back());
  add("Best for the second", summary.frontier.points().front());
  points.notes.push_back(fmt::format(
      "Discount factors: {:.4g} and {:.4g}. Points on the Pareto frontier: {}; --json lists them.",
      summary.profiles.proposer.discount, summary.profiles.responder.discount,
      summary.frontier.points().size()));
  if (summary.points) {
    points.notes.push_back(
        fmt::format("The first is the proposer ({}), and the second the responder ({}). In a study, a "
                    "utility of 1 scores {:.12g} points.",
                    summary.roles.proposer, summary.roles.responder, *summary.points));
  }
  return render_text(
      {.title = fmt::format("Outcomes: {}", summary.domain.outcome_count()), .tables = {issues, points}});
}

Command domain_info_command() {
  const auto given = std::make_shared<DomainArguments>();
  return {.name = "info",
          .summary = "Give a domain's size, Pareto frontier, and Nash and Kalai-Smorodinsky points",
          .example = "ctlab domain info domain.xml first.xml second.xml --json",
          .arguments = {{"DOMAIN", &given->domain, "The domain, in Genius XML or TOML", required},
                        {"FIRST", &given->profiles.proposer, "One side's profile, for Genius XML"},
                        {"SECOND", &given->profiles.responder, "The other side's"},
                        {"--grid", &given->grid, "The values into which a real-valued issue is cut"},
                        {"--json", &given->json, "Print one JSON value"}},
          .run = [given] {
            const DomainSummary summary = summarise_domain(*given);
            fmt::print("{}", given->json ? domain_as_json(summary) : domain_as_text(summary));
            return 0;
          }};
}

std::vector<Score> estimate_from_bids(const DomainArguments& given, const GeniusDomain& genius) {
  if (!given.rising.empty() || !given.falling.empty() || !given.save_profile.empty() ||
      given.noise != PreferenceBelief::default_noise)
    throw UsageError("--rising, --falling, --noise and --save-profile go with --comparisons");
  std::unique_ptr<Belief> belief;
  if (given.model.empty() || given.model == "bayesian") belief = bayesian_belief(genius.domain);
  if (given.model == "frequency") belief = frequency_belief(genius.domain);
  if (given.model == "gaussian") belief = std::make_unique<PreferenceBelief>(genius.domain);
  if (!belief) throw UsageError("--model is bayesian, frequency or gaussian");
  const std::vector<Outcome> bids = parse_outcomes(read_file(given.bids), given.bids, genius);
  if (bids.empty()) fmt::print(stderr, "warning: {} has no bids, so all outcomes look alike\n", given.bids);
  for (const Outcome bid : bids) belief->observe(bid);
  return belief->utilities();
}

std::vector<int> trends_given(const DomainArguments& given, const Domain& domain) {
  std::vector<std::string> issues(domain.issues().size());
  std::ranges::transform(domain.issues(), issues.begin(), &Issue::name);
  std::vector<int> trends(issues.size());
  for (const int trend : {1, -1}) {
    for (const std::string& name : trend > 0 ? given.rising : given.falling) {
      auto found = std::ranges::find(issues, name);
      if (found == issues.end()) found = std::ranges::find(issues, csv_keyword(name), csv_keyword);
      if (found == issues.end()) {
        throw UsageError(fmt::format(R"({} has no issue "{}"; its issues are "{}")", given.domain, name,
                                     fmt::join(issues, R"(", ")")));
      }
      if (std::exchange(trends[found - issues.begin()], trend) == -trend)
        throw UsageError(fmt::format(R"("{}" cannot be both --rising and --falling)", name));
    }
  }
  return trends;
}

void save_with_domain(const DomainArguments& given, const GeniusDomain& genius, Profile profile) {
  profile.reservation = 0;  // No comparison in a file is with no deal.
  const std::filesystem::path file = given.save_profile;
  const std::filesystem::path beside = std::filesystem::path(file).replace_extension() += "-domain.xml";
  for (const std::filesystem::path& path : {file, beside}) {
    if (std::filesystem::exists(path))
      throw InputError(fmt::format("{} exists already; remove it, or choose another name", path.string()));
  }
  write_file(file, format_genius_profile(genius, profile));
  write_file(beside, format_genius_domain(genius));
  fmt::print(stderr, "Wrote {} and {}\n", file.string(), beside.string());
}

std::vector<Score> estimate_from_comparisons(const DomainArguments& given, const GeniusDomain& genius) {
  if (!given.model.empty() && given.model != "gaussian")
    throw UsageError("only --model gaussian learns from comparisons");
  if (std::isnan(given.noise) || given.noise < 0.01 || given.noise > 10)
    throw UsageError("--noise must be from 0.01 to 10");
  PreferenceBelief belief(genius.domain, trends_given(given, genius.domain), nullptr, given.noise);
  const auto pairs = parse_comparisons(read_file(given.comparisons), given.comparisons, genius);
  if (pairs.empty())
    fmt::print(stderr, "warning: {} has no comparisons, so this is the prior\n", given.comparisons);
  for (const ComparedOutcomes& pair : pairs) {
    if (pair.better == pair.worse) {
      fmt::print(stderr, "warning: {}:{}: an outcome is compared with itself, which tells nothing\n",
                 given.comparisons, pair.line);
    }
    belief.prefer(pair.better, pair.worse);
  }
  belief.reconsider();
  if (!given.save_profile.empty()) save_with_domain(given, genius, belief.profile());
  return belief.utilities();
}

int estimate_utilities(const DomainArguments& given) {
  if (given.bids.empty() == given.comparisons.empty())
    throw UsageError("give either --bids FILE.csv or --comparisons FILE.csv");
  const GeniusDomain genius = load_domain(given);
  const auto estimate = given.bids.empty() ? estimate_from_comparisons : estimate_from_bids;
  fmt::print("{}", format_utilities(genius, estimate(given, genius)));
  return 0;
}

Command domain_estimate_command() {
  const auto given = std::make_shared<DomainArguments>();
  return {.name = "estimate",
          .summary = "Estimate one side's utility of every outcome from its bids or comparisons",
          .example = "ctlab domain estimate domain.xml --bids bids.csv",
          .arguments = {{"DOMAIN", &given->domain, "The domain, in Genius XML or TOML", required},
                        {"--bids", &given->bids,
                         "CSV with a column for each issue, and the side's bids in order"},
                        {"--model", &given->model, "For bids: bayesian (the default), frequency or gaussian"},
                        {"--comparisons", &given->comparisons,
                         "The same CSV with rows in pairs, the preferred outcome first"},
                        {"--rising", &given->rising, "Issues whose later values are never worse"},
                        {"--falling", &given->falling, "Issues whose later values are never better"},
                        {"--noise", &given->noise,
                         "How far a comparison may misjudge an outcome; outcomes spread by about 1"},
                        {"--save-profile", &given->save_profile,
                         "Also write the estimate to this Genius XML file, with its domain beside it"},
                        {"--grid", &given->grid, "The values into which a real-valued issue is cut"}},
          .run = [given] { return estimate_utilities(*given); }};
}

}  // namespace

Command domain_command() {
  return {.name = "domain",
          .summary = "Describe a multi-issue domain, or estimate a side's utilities in it",
          .example = "ctlab domain info domain.xml first.xml second.xml",
          .subcommands = {domain_info_command(), domain_estimate_command()}};
}

}  // namespace ctlab::cli
