#include "experiments/domains/domain_toml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>

#include "experiments/domains/domain_interests.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

constexpr int newest_domain_format = 1;
constexpr Score usual_domain_points = 100;
constexpr double max_domain_points = 1e9;
constexpr std::size_t max_domain_label = 200;
constexpr std::size_t max_domain_prose = 10'000;

/// One side's view of one issue, in the numbers that were written.
struct Valuation {
  double weight = 0;
  std::vector<double> evaluations;  ///< The greatest is 1, unless all are 0.
};

std::string domain_prose(const TomlTable& table, std::string_view key, const std::string& fallback) {
  std::string prose = table.text(key, fallback);
  if (prose.size() > max_domain_prose)
    table.fail(key, fmt::format("the {} has {} bytes; the limit is {}", key, prose.size(), max_domain_prose));
  std::erase(prose, '\r');
  prose.erase(prose.find_last_not_of(" \n") + 1);
  return prose;
}

Issue read_issue(const TomlTable& entry) {
  entry.allow_only({"name", "values", "proposer", "responder"});
  Issue issue{domain_label(entry, "name", entry.text("name")),
              entry.texts("values", R"(a list such as ["low", "high"])")};
  for (std::string& value : issue.values) value = domain_label(entry, "values", value);
  try {
    std::ignore = Domain({issue});
  } catch (const InputError& error) {
    entry.fail("values", error.what());
  }
  return issue;
}

std::vector<double> numbers_by_value(const TomlTable& table, const std::string& key, const Issue& issue) {
  const std::vector<std::string> written = table.texts(key, "a list with a number for each value");
  if (written.size() != issue.values.size()) {
    table.fail(key, fmt::format(R"(the issue "{}" has {} values, and {} lists {}; give one number for each)",
                                issue.name, issue.values.size(), key, written.size()));
  }
  std::vector<double> numbers(written.size());
  for (std::size_t i = 0; i < written.size(); ++i) {
    const char* last = written[i].data() + written[i].size();
    const auto [end, error] = std::from_chars(written[i].data(), last, numbers[i]);
    if (numbers[i] < 0) {
      table.fail(key, fmt::format(R"({} gives "{}" {}, and nothing may be below 0; add the same amount to )"
                                  "every value of the issue, and to that side's reservation",
                                  key, issue.values[i], written[i]));
    }
    const bool in_range = numbers[i] <= max_domain_points;  // False for nan.
    if (error != std::errc() || end != last || !in_range) {
      table.fail(key, fmt::format(R"({} gives "{}" {:?}; write a number from 0 to {})", key, issue.values[i],
                                  written[i], max_domain_points));
    }
  }
  return numbers;
}

Valuation valuation_of(std::vector<double> numbers) {
  const double greatest = std::ranges::max(numbers);
  for (double& number : numbers) number = greatest == 0 ? 0 : number / greatest;
  return {greatest, std::move(numbers)};
}

Valuation read_valuation(const TomlTable& entry, Side side, const Issue& issue, bool weighted) {
  const std::string key = name_of(side);
  if (entry.has(key) && entry.has_table(key) != weighted) {
    entry.fail(key, fmt::format("the first issue gives the proposer {}; do so for both sides in every issue",
                                weighted ? "a weight and evaluations" : "a list of points"));
  }
  if (!weighted) return valuation_of(numbers_by_value(entry, key, issue));
  const TomlTable table = entry.table(key);
  table.allow_only({"weight", "evaluations"});
  Valuation valuation = valuation_of(numbers_by_value(table, "evaluations", issue));
  valuation.weight = table.number("weight", 0, max_domain_points);
  return valuation;
}

void read_side_settings(const TomlTable& table, Side side, DraftDomain& draft) {
  DomainCase& facts = draft.facts;
  Profile& profile = facts.profiles[side];
  facts.roles[side] = domain_label(table, "role", table.text("role", facts.roles[side]));
  facts.notes[side] = domain_prose(table, "note", facts.notes[side]);
  if (const Score best = draft.written_points.value_or(1); table.has("reservation"))
    profile.reservation = table.number("reservation", 0, best) / best;
  profile.discount = table.number("discount", least_discount, 1, profile.discount);
  if (table.has("trends")) facts.trends[side] = read_trends(table, facts.domain);
  if (table.has("interests")) facts.interests[side] = read_interests(table, facts.domain);
}

}  // namespace

std::string domain_label(const TomlTable& table, std::string_view key, std::string label) {
  label.erase(label.find_last_not_of(' ') + 1);
  label.erase(0, label.find_first_not_of(' '));
  const bool one_line = std::ranges::none_of(label, [](unsigned char byte) { return byte < ' '; });
  if (label.empty() || label.size() > max_domain_label || !one_line)
    table.fail(key, fmt::format("text in {} must be one line of 1 to {} bytes", key, max_domain_label));
  return label;
}

std::vector<std::string_view> with_domain_keys(std::vector<std::string_view> keys) {
  keys.insert(keys.end(), {"title", "story", "points", "proposer", "responder"});
  return keys;
}

DraftDomain usual_draft(Domain domain, BySide<Profile> profiles, DomainScale scale) {
  return {{.title = "Negotiation",
           .roles = {"Party A", "Party B"},
           .domain = std::move(domain),
           .profiles = std::move(profiles),
           .points = scale == DomainScale::points ? usual_domain_points : 1}};
}

DraftDomain read_issues(const TomlTable& table, DomainScale scale) {
  const std::vector<TomlTable> entries = table.tables("issues");
  if (entries.empty())
    table.fail("issues",
               "the domain has no issues; add some, each with name, values, proposer and responder");
  const bool weighted = entries.front().has_table("proposer");
  std::vector<Issue> issues;
  BySide<Profile> profiles;
  for (const TomlTable& entry : entries) {
    const Issue& issue = issues.emplace_back(read_issue(entry));
    for (const Side side : both_sides) {
      Valuation valuation = read_valuation(entry, side, issue, weighted);
      profiles[side].weights.push_back(valuation.weight);
      profiles[side].evaluations.push_back(std::move(valuation.evaluations));
    }
  }
  BySide<double> totals;
  for (const Side side : both_sides) {
    totals[side] = std::accumulate(profiles[side].weights.begin(), profiles[side].weights.end(), 0.0);
    if (totals[side] == 0)
      table.fail("issues", fmt::format("nothing is worth anything to the {}; raise a number", name_of(side)));
  }
  // Points share one divisor, so that a score comes out as the sum of those written.
  const double best = std::max(totals.proposer, totals.responder);
  for (const Side side : both_sides) {
    for (double& weight : profiles[side].weights) weight /= weighted ? totals[side] : best;
  }
  try {
    DraftDomain draft = usual_draft(Domain(std::move(issues)), std::move(profiles), scale);
    if (!weighted) draft.written_points = best;
    if (!weighted && scale == DomainScale::points) draft.facts.points = best;
    return draft;
  } catch (const InputError& error) {
    table.fail("issues", error.what());
  }
}

void read_domain_settings(const TomlTable& table, DraftDomain& draft, bool names_profiles) {
  DomainCase& facts = draft.facts;
  facts.title = domain_label(table, "title", table.text("title", facts.title));
  facts.story = domain_prose(table, "story", facts.story);
  facts.points = table.number("points", 1, max_domain_points, facts.points);
  std::vector<std::string_view> keys{"role", "note", "reservation", "discount", "trends", "interests"};
  if (names_profiles) keys.emplace_back("profile");
  for (const Side side : both_sides) {
    const TomlTable own = table.table(name_of(side));
    own.allow_only(keys);
    read_side_settings(own, side, draft);
  }
}

DraftDomain parse_domain_file(std::string_view text, const std::string& file_name, DomainScale scale) {
  const TomlTable top = TomlTable::parse(text, file_name);
  top.check_format(newest_domain_format, "this domain is");
  top.allow_only(with_domain_keys({"format", "issues"}));
  DraftDomain draft = read_issues(top, scale);
  read_domain_settings(top, draft);
  return draft;
}

}  // namespace ctlab
