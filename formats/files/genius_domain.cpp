#include <fmt/format.h>

#include <algorithm>

#include "formats/files/csv.hpp"
#include "formats/files/genius.hpp"
#include "formats/files/xml_file.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

std::vector<double> whole_numbers_of(const XmlFile& xml, pugi::xml_node issue) {
  const int least = xml.integer(issue, "lowerbound");
  const int most = xml.integer(issue, "upperbound");
  if (most < least || most - least >= Domain::max_values)
    xml.fail(issue,
             fmt::format("from lowerbound to upperbound there must be 1 to {} values", Domain::max_values));
  std::vector<double> numbers(most - least + 1);
  for (int i = 0; i <= most - least; ++i) numbers[i] = least + i;
  return numbers;
}

std::vector<double> grid_of(const XmlFile& xml, pugi::xml_node issue, int grid) {
  const pugi::xml_node range = issue.child("range");
  if (!range) xml.fail(issue, "a real-valued issue needs a <range>");
  const double least = xml.number(range, "lowerbound");
  const double most = xml.number(range, "upperbound");
  if (most <= least) xml.fail(range, "upperbound must be above lowerbound");
  std::vector<double> numbers(grid);
  for (int i = 0; i < grid; ++i) numbers[i] = least + (most - least) * i / (grid - 1);
  numbers.back() = most;  // Rounding may fall short of it, and a file that names it would then be refused.
  return numbers;
}

std::pair<Issue, GeniusDomain::Detail> read_genius_issue(const XmlFile& xml, pugi::xml_node node, int grid) {
  const std::string type = csv_keyword(node.attribute("type").as_string("discrete"));
  Issue issue{.name = xml.text(node, "name")};
  GeniusDomain::Detail detail{.index = xml.integer(node, "index"), .real = type == "real"};
  if (type == "discrete") {
    for (const pugi::xml_node item : node.children("item")) issue.values.push_back(xml.text(item, "value"));
    return {issue, detail};
  }
  if (type != "integer" && type != "real")
    xml.fail(node, fmt::format(R"(an issue's type is discrete, integer or real, not "{:.40}")", type));
  detail.numbers = detail.real ? grid_of(xml, node, grid) : whole_numbers_of(xml, node);
  issue.values.reserve(detail.numbers.size());
  for (const double number : detail.numbers) issue.values.push_back(fmt::format("{:.12g}", number));
  return {issue, detail};
}

}  // namespace

GeniusDomain parse_genius_domain(std::string_view xml, const std::string& file_name, int real_grid) {
  const XmlFile file(xml, file_name);
  if (std::string_view(file.root().name()) != "negotiation_template") {
    file.fail(file.root(),
              "a domain starts with <negotiation_template>; give the domain first, and then the profiles");
  }
  const pugi::xml_node objective = file.root().child("utility_space").child("objective");
  if (!objective) file.fail(file.root(), "the domain has no <objective> in a <utility_space>");
  if (!objective.child("objective").empty() || !objective.next_sibling("objective").empty())
    file.fail(objective, "only one <objective> can be read; put all issues directly in it");

  std::vector<Issue> issues;
  std::vector<GeniusDomain::Detail> details;
  for (const pugi::xml_node node : objective.children("issue")) {
    if (issues.size() == Domain::max_issues)
      file.fail(node, fmt::format("a domain may have at most {} issues", Domain::max_issues));
    auto [issue, detail] = read_genius_issue(file, node, real_grid);
    if (std::ranges::count(details, detail.index, &GeniusDomain::Detail::index) > 0)
      file.fail(node, fmt::format("two issues have the index {}", detail.index));
    issues.push_back(std::move(issue));
    details.push_back(std::move(detail));
  }
  try {
    return {Domain(std::move(issues)), std::move(details)};
  } catch (const InputError& error) {
    file.fail(objective, error.what());
  }
}

}  // namespace ctlab
