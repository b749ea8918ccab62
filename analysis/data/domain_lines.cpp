#include "analysis/data/domain_lines.hpp"

#include <fmt/format.h>

#include <sstream>

#include "experiments/domains/domain_entries.hpp"
#include "formats/wire/game_json.hpp"

namespace ctlab {

namespace {

constexpr int domain_line_format = 1;

struct IssueLine {
  Issue issue;
  BySide<double> weights;
  BySide<std::vector<double>> evaluations;
};

struct DomainLine {
  int format = domain_line_format;
  std::string id;
  DomainCase facts;  ///< Its issues, weights and evaluations are in the next.
  std::vector<IssueLine> issues;
  BySide<double> reservations;
  BySide<double> discounts;
};

}  // namespace

template <>
struct json::Schema<IssueLine> {
  static void fields(auto& field, auto& line) {
    field("name", line.issue.name);
    field("values", line.issue.values);
    field("weights", line.weights);
    field("evaluations", line.evaluations);
  }
};

template <>
struct json::Schema<DomainLine> {
  static void fields(auto& field, auto& line) {
    field("format", line.format);
    field("id", line.id);
    field("title", line.facts.title);
    field("story", line.facts.story);
    field("roles", line.facts.roles);
    field("notes", line.facts.notes);
    field("points", line.facts.points);
    field("reservations", line.reservations);
    field("discounts", line.discounts);
    field("issues", line.issues);
  }
};

namespace {

DomainLine line_of_domain(const NamedScenario& domain) {
  DomainLine line{.id = domain.id, .facts = case_of(domain)};
  line.issues.resize(line.facts.domain.issues().size());
  for (const Side side : both_sides) {
    const Profile& profile = line.facts.profiles[side];
    line.reservations[side] = profile.reservation;
    line.discounts[side] = profile.discount;
    for (std::size_t i = 0; i < line.issues.size(); ++i) {
      line.issues[i].issue = line.facts.domain.issues()[i];
      line.issues[i].weights[side] = profile.weights[i];
      line.issues[i].evaluations[side] = profile.evaluations[i];
    }
  }
  return line;
}

NamedScenario domain_of_line(DomainLine line) {
  if (line.format > domain_line_format)
    throw InputError("this export comes from a newer ctlab; use that one");
  std::vector<Issue> issues;
  for (const IssueLine& each : line.issues) {
    issues.push_back(each.issue);
    for (const Side side : both_sides) {
      if (each.evaluations[side].size() != each.issue.values.size())
        throw InputError(fmt::format("issue \"{}\" needs an evaluation for each value", each.issue.name));
      line.facts.profiles[side].weights.push_back(each.weights[side]);
      line.facts.profiles[side].evaluations.push_back(each.evaluations[side]);
    }
  }
  for (const Side side : both_sides) {
    line.facts.profiles[side].reservation = line.reservations[side];
    line.facts.profiles[side].discount = line.discounts[side];
  }
  line.facts.domain = Domain(std::move(issues));
  if (line.facts.domain.outcome_count() > DomainCase::max_outcomes)
    throw InputError(
        fmt::format("the domain has more than the limit of {} outcomes", DomainCase::max_outcomes));
  return {line.id, std::make_shared<DomainScenario>(std::move(line.facts))};
}

}  // namespace

std::string format_domain_lines(const std::vector<NamedScenario>& domains) {
  std::string text;
  for (const NamedScenario& domain : domains) text += json::print(json::write(line_of_domain(domain))) + '\n';
  return text;
}

std::vector<NamedScenario> parse_domain_lines(std::string_view text, const std::string& file_name) {
  std::vector<NamedScenario> domains;
  std::istringstream lines{std::string(text)};
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    try {
      domains.push_back(domain_of_line(json::read<DomainLine>(json::parse(line))));
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}:{}: {}", file_name, number, error.what()));
    }
  }
  return domains;
}

}  // namespace ctlab
