#include "formats/files/outcome_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "formats/files/csv.hpp"
#include "formats/files/csv_writer.hpp"

namespace ctlab {

namespace {

int read_numeric_value(const CsvReader& csv, int column, const GeniusDomain::Detail& detail) {
  const double number = csv.number(column);
  const double least = detail.numbers.front();
  const double most = detail.numbers.back();
  if (number < least || number > most || (!detail.real && number != std::round(number)))
    throw csv.expected(column,
                       fmt::format("a {}number from {} to {}", detail.real ? "" : "whole ", least, most));
  if (least == most) return 0;
  return static_cast<int>(
      std::lround((number - least) / (most - least) * static_cast<double>(detail.numbers.size() - 1)));
}

int read_discrete_value(const CsvReader& csv, int column, const std::vector<std::string>& values) {
  const std::string_view typed = csv_trim(csv.text(column));
  auto found = std::ranges::find(values, typed);
  if (found == values.end() && std::ranges::count(values, csv_keyword(typed), csv_keyword) == 1)
    found = std::ranges::find(values, csv_keyword(typed), csv_keyword);
  if (found != values.end()) return static_cast<int>(found - values.begin());
  const auto shown = std::span(values).first(std::min<std::size_t>(values.size(), 8));
  throw csv.expected(column, fmt::format("one of \"{}\"{}", fmt::join(shown, "\", \""),
                                         shown.size() < values.size() ? " and so on" : ""));
}

/// Calls `take(outcome, csv)` for each row.
template <class Take>
void read_outcome_rows(std::string_view text, const std::string& file_name, const GeniusDomain& genius,
                       Take take) {
  const std::vector<Issue>& issues = genius.domain.issues();
  std::vector<std::string> names(issues.size());
  std::ranges::transform(issues, names.begin(), &Issue::name);
  CsvReader csv(text, file_name, names);
  std::vector<int> columns(issues.size());
  std::ranges::transform(names, columns.begin(), [&](const std::string& name) { return csv.column(name); });
  std::vector<int> values(issues.size());
  while (csv.next()) {
    for (std::size_t i = 0; i < issues.size(); ++i) {
      values[i] = genius.details[i].numbers.empty() ? read_discrete_value(csv, columns[i], issues[i].values)
                                                    : read_numeric_value(csv, columns[i], genius.details[i]);
    }
    take(genius.domain.outcome_with(values), csv);
  }
}

}  // namespace

std::vector<Outcome> parse_outcomes(std::string_view text, const std::string& file_name,
                                    const GeniusDomain& genius) {
  std::vector<Outcome> outcomes;
  read_outcome_rows(text, file_name, genius,
                    [&](Outcome outcome, const CsvReader& /*csv*/) { outcomes.push_back(outcome); });
  return outcomes;
}

std::vector<ComparedOutcomes> parse_comparisons(std::string_view text, const std::string& file_name,
                                                const GeniusDomain& genius) {
  std::vector<ComparedOutcomes> pairs;
  bool open = false;
  read_outcome_rows(text, file_name, genius, [&](Outcome outcome, const CsvReader& csv) {
    open = !open;
    if (open && std::ssize(pairs) == max_comparisons)
      throw csv.error(fmt::format("a file may hold at most {} comparisons", max_comparisons));
    if (open) pairs.push_back({.better = outcome, .line = csv.line()});
    pairs.back().worse = outcome;
  });
  if (open) {
    throw InputError(
        fmt::format("{}:{}: the last outcome has no partner; rows come in pairs, the preferred outcome first",
                    file_name, pairs.back().line));
  }
  return pairs;
}

std::string format_utilities(const GeniusDomain& genius, const std::vector<Score>& utilities) {
  const std::vector<Issue>& issues = genius.domain.issues();
  std::vector<CsvCell> row(issues.size() + 1, "utility");
  std::ranges::transform(issues, row.begin(), &Issue::name);
  std::string text = format_csv_row(row);
  for (Outcome outcome = 0; outcome < genius.domain.outcome_count(); ++outcome) {
    for (int i = 0; i < std::ssize(issues); ++i) {
      const int value = genius.domain.value_of(outcome, i);
      const std::vector<double>& numbers = genius.details[i].numbers;
      row[i] = numbers.empty() ? CsvCell(issues[i].values[value]) : CsvCell(numbers[value]);
    }
    row.back() = std::round(utilities[outcome] * 1e6) / 1e6;
    text += format_csv_row(row);
  }
  return text;
}

}  // namespace ctlab
