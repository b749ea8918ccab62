#include "experiments/domains/domain_interests.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/domains/domain_toml.hpp"

namespace ctlab {

namespace {

constexpr std::size_t max_interests = 20;

enum class Trend { rising, falling };
constexpr auto names(Trend /*unused*/) { return words("rising", "falling"); }

/// A table whose keys are names of issues.
TomlTable table_by_issue(const TomlTable& owner, std::string_view key, const Domain& domain) {
  if (!owner.has_table(key)) {
    owner.fail(key, fmt::format(R"({0} names issues; write it as {0} = {{ {1:?} = "rising" }})", key,
                                domain.issues().front().name));
  }
  std::vector<std::string_view> known(domain.issues().size());
  std::ranges::transform(domain.issues(), known.begin(), &Issue::name);
  TomlTable table = owner.table(key);
  table.allow_only(known);
  return table;
}

std::vector<double> served_values(const TomlTable& serves, const Issue& issue) {
  std::vector<double> served(issue.values.size());
  if (serves.has_table(issue.name)) {
    const TomlTable values = serves.table(issue.name);
    values.allow_only({issue.values.begin(), issue.values.end()});
    std::ranges::transform(issue.values, served.begin(),
                           [&](const std::string& value) { return values.number(value, 0, 1, 0); });
  } else if (serves.has(issue.name)) {
    if (!serves.has_text(issue.name)) {
      serves.fail(
          issue.name,
          fmt::format(R"(write "rising", "falling", or how well some values serve, as {{ {:?} = 1 }})",
                      issue.values.back()));
    }
    for (std::size_t i = 1; i < served.size(); ++i)
      served[i] = static_cast<double>(i) / static_cast<double>(served.size() - 1);
    if (serves.choice<Trend>(issue.name) == Trend::falling) std::ranges::reverse(served);
  }
  return served;
}

Interest read_interest(const TomlTable& entry, const Domain& domain) {
  entry.allow_only({"name", "served_by"});
  Interest interest{domain_label(entry, "name", entry.text("name"))};
  const TomlTable serves = table_by_issue(entry, "served_by", domain);
  if (serves.keys().empty()) entry.fail("served_by", "no issue serves this interest; name one, or remove it");
  interest.served.reserve(domain.issues().size());
  for (const Issue& issue : domain.issues()) interest.served.push_back(served_values(serves, issue));
  return interest;
}

}  // namespace

std::vector<int> read_trends(const TomlTable& side, const Domain& domain) {
  const TomlTable table = table_by_issue(side, "trends", domain);
  std::vector<int> trends(domain.issues().size());
  std::ranges::transform(domain.issues(), trends.begin(), [&](const Issue& issue) {
    if (!table.has(issue.name)) return 0;
    return table.choice<Trend>(issue.name) == Trend::rising ? 1 : -1;
  });
  return trends;
}

std::vector<Interest> read_interests(const TomlTable& side, const Domain& domain) {
  const std::vector<TomlTable> entries = side.tables("interests");
  if (entries.size() > max_interests) {
    side.fail("interests",
              fmt::format("a side has {} interests; the limit is {}", entries.size(), max_interests));
  }
  std::vector<Interest> interests;
  for (const TomlTable& entry : entries) {
    Interest interest = read_interest(entry, domain);
    if (std::ranges::count(interests, interest.name, &Interest::name) > 0)
      entry.fail("name", fmt::format("two interests are called {:?}; rename one", interest.name));
    interests.push_back(std::move(interest));
  }
  return interests;
}

}  // namespace ctlab
