#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>

#include "formats/files/csv.hpp"
#include "formats/files/genius.hpp"
#include "formats/files/xml_file.hpp"

namespace ctlab {

namespace {

using Evaluator = std::function<double(double)>;

/// The objective's children of one name, in the order of the domain's issues.
std::vector<pugi::xml_node> by_issue(const XmlFile& xml, pugi::xml_node objective, const char* name,
                                     const GeniusDomain& domain) {
  std::vector<pugi::xml_node> nodes(domain.details.size());
  for (const pugi::xml_node node : objective.children(name)) {
    const int index = xml.integer(node, "index");
    const auto found = std::ranges::find(domain.details, index, &GeniusDomain::Detail::index);
    if (found == domain.details.end())
      xml.fail(node,
               fmt::format("the domain has no issue with the index {}; is this profile for another domain?",
                           index));
    pugi::xml_node& place = nodes[found - domain.details.begin()];
    if (!place.empty()) xml.fail(node, fmt::format("there are two <{}> with the index {}", name, index));
    place = node;
  }
  if (const auto gap = std::ranges::find(nodes, true, &pugi::xml_node::empty); gap != nodes.end()) {
    const auto issue = gap - nodes.begin();
    xml.fail(objective, fmt::format(R"(there is no <{} index="{}">, for the issue "{}")", name,
                                    domain.details[issue].index, domain.domain.issues()[issue].name));
  }
  return nodes;
}

std::vector<double> discrete_evaluations(const XmlFile& xml, pugi::xml_node node, const Issue& issue) {
  std::map<std::string, double> given;
  for (const pugi::xml_node item : node.children("item")) {
    const std::string value = xml.text(item, "value");
    const double evaluation = xml.number(item, "evaluation");
    if (evaluation < 0) xml.fail(item, "an evaluation cannot be negative");
    if (!given.emplace(value, evaluation).second)
      xml.fail(item, fmt::format(R"("{}" is evaluated twice)", value));
  }
  std::vector<double> evaluations;
  evaluations.reserve(issue.values.size());
  for (const std::string& value : issue.values) {
    if (!given.contains(value))
      xml.fail(node, fmt::format(
                         R"(the value "{}" of "{}" has no evaluation; values must be spelt as in the domain)",
                         value, issue.name));
    evaluations.push_back(given.at(value));
  }
  const double greatest = std::ranges::max(evaluations);
  for (double& evaluation : evaluations) evaluation = greatest > 0 ? evaluation / greatest : 0;
  return evaluations;
}

Evaluator price_evaluator(const XmlFile& xml, pugi::xml_node node, std::vector<std::string>& warnings) {
  const pugi::xml_node range = node.child("range");
  if (!range) xml.fail(node, "a price needs a <range>");
  const double least = xml.number(range, "lowerbound");
  const double most = xml.number(range, "upperbound");
  if (most <= least) xml.fail(range, "upperbound must be above lowerbound");
  warnings.push_back(xml.about(node,
                               "this price is read as a seller's, rising evenly over its range; costs and "
                               "the rationality factor are left out"));
  return [=](double x) { return (x - least) / (most - least); };
}

Evaluator real_evaluator(const XmlFile& xml, pugi::xml_node evaluator) {
  const std::string type = csv_keyword(evaluator.attribute("ftype").as_string("linear"));
  const double first = xml.number(evaluator, "parameter0");
  if (type == "constant") return [=](double /*x*/) { return first; };
  if (type != "linear" && type != "triangular")
    xml.fail(evaluator, fmt::format(R"(ftype is linear, constant or triangular, not "{:.40}")", type));
  const double second = xml.number(evaluator, "parameter1");
  if (type == "linear") return [=](double x) { return second * x + first; };
  const double top = xml.number(evaluator, "parameter2");
  if (top < first || top > second)
    xml.fail(evaluator, "a triangle's top, parameter2, lies from parameter0 to parameter1");
  return [=](double x) {
    if (x == top) return 1.0;
    if (x <= first || x >= second) return 0.0;
    return x < top ? (x - first) / (top - first) : (second - x) / (second - top);
  };
}

Evaluator evaluator_of(const XmlFile& xml, pugi::xml_node node, const GeniusDomain::Detail& detail,
                       std::vector<std::string>& warnings) {
  if (csv_keyword(node.attribute("type").value()) == "price") return price_evaluator(xml, node, warnings);
  const pugi::xml_node evaluator = node.child("evaluator");
  if (!evaluator) xml.fail(node, "an issue with numbers for values needs an <evaluator>");
  if (detail.real) return real_evaluator(xml, evaluator);
  if (csv_keyword(evaluator.attribute("ftype").as_string("linear")) != "linear")
    xml.fail(evaluator, "only a linear evaluator of whole numbers can be read");
  const double least = xml.number(node, "lowerbound", detail.numbers.front());
  const double slope = xml.number(evaluator, "slope");
  const double offset = xml.number(evaluator, "offset");
  return [=](double x) { return offset + slope * (x - least); };
}

std::vector<double> numeric_evaluations(std::vector<double> numbers, const Evaluator& evaluate) {
  for (double& number : numbers) number = std::clamp(evaluate(number), 0.0, 1.0);
  return numbers;
}

pugi::xml_node additive_objective(const XmlFile& xml) {
  if (std::string_view(xml.root().name()) != "utility_space")
    xml.fail(xml.root(),
             "a profile starts with <utility_space>; give the domain first, and then the profiles");
  const pugi::xml_node nonlinear = xml.root().find_node([](pugi::xml_node node) {
    return std::string_view(node.name()) == "hyperRectangle" || std::string_view(node.name()) == "ufun";
  });
  if (!nonlinear.empty())
    xml.fail(nonlinear, "this profile is nonlinear; only weighted sums over issues can be read");
  const pugi::xml_node objective = xml.root().child("objective");
  if (!objective) xml.fail(xml.root(), "the profile has no <objective>");
  return objective;
}

}  // namespace

GeniusProfile parse_genius_profile(std::string_view xml, const std::string& file_name,
                                   const GeniusDomain& domain) {
  const XmlFile file(xml, file_name);
  const pugi::xml_node objective = additive_objective(file);
  const auto issues = by_issue(file, objective, "issue", domain);
  const auto weights = by_issue(file, objective, "weight", domain);
  GeniusProfile read;
  Profile& profile = read.profile;
  for (std::size_t i = 0; i < issues.size(); ++i) {
    const GeniusDomain::Detail& detail = domain.details[i];
    profile.weights.push_back(file.number(weights[i], "value"));
    if (profile.weights.back() < 0) file.fail(weights[i], "a weight cannot be negative");
    profile.evaluations.push_back(
        detail.numbers.empty() || (!issues[i].child("item").empty() && issues[i].child("evaluator").empty())
            ? discrete_evaluations(file, issues[i], domain.domain.issues()[i])
            : numeric_evaluations(detail.numbers, evaluator_of(file, issues[i], detail, read.warnings)));
  }
  if (const double sum = std::reduce(profile.weights.begin(), profile.weights.end());
      std::abs(sum - 1) > 0.01) {
    read.warnings.push_back(file.about(
        objective,
        fmt::format(
            "the weights add up to {:.4g}, not 1; they are used as they are, and utilities are capped at 1",
            sum)));
  }
  profile.reservation = file.number(file.root().child("reservation"), "value", 0);
  if (profile.reservation < 0 || profile.reservation > 1)
    file.fail(file.root().child("reservation"), "a reservation value lies from 0 to 1");
  const double discount = file.number(file.root().child("discount_factor"), "value", 1);
  profile.discount = discount <= 0 || discount > 1 ? 1 : discount;
  return read;
}

}  // namespace ctlab
