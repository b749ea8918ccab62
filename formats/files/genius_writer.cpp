#include "formats/files/genius_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

namespace ctlab {

namespace {

template <class Value>
void put_attribute(pugi::xml_node node, const char* name, const Value& value) {
  node.append_attribute(name) = fmt::format("{}", value).c_str();
}

/// With `evaluations` by issue and value, unless they are empty.
pugi::xml_node append_objective(pugi::xml_node space, const GeniusDomain& genius,
                                const std::vector<std::vector<double>>& evaluations) {
  pugi::xml_node objective = space.append_child("objective");
  put_attribute(objective, "index", 0);
  put_attribute(objective, "name", "root");
  for (const char* name : {"type", "etype"}) put_attribute(objective, name, "objective");
  for (std::size_t i = 0; i < genius.details.size(); ++i) {
    const Issue& issue = genius.domain.issues()[i];
    pugi::xml_node node = objective.append_child("issue");
    put_attribute(node, "index", genius.details[i].index);
    put_attribute(node, "name", issue.name);
    for (const char* name : {"type", "etype", "vtype"}) put_attribute(node, name, "discrete");
    for (std::size_t value = 0; value < issue.values.size(); ++value) {
      const pugi::xml_node item = node.append_child("item");
      put_attribute(item, "index", value + 1);
      put_attribute(item, "value", issue.values[value]);
      if (!evaluations.empty()) put_attribute(item, "evaluation", evaluations[i][value]);
    }
  }
  return objective;
}

std::string xml_document_text(const pugi::xml_document& document) {
  std::ostringstream text;
  text << R"(<?xml version="1.0" encoding="UTF-8"?>)" << '\n';
  document.save(text, "  ", pugi::format_indent | pugi::format_no_declaration);
  return text.str();
}

}  // namespace

GeniusDomain as_genius_domain(const Domain& domain) {
  GeniusDomain genius{domain, std::vector<GeniusDomain::Detail>(domain.issues().size())};
  for (int i = 0; i < std::ssize(genius.details); ++i) genius.details[i].index = i + 1;
  return genius;
}

std::string format_genius_domain(const GeniusDomain& genius) {
  pugi::xml_document document;
  const pugi::xml_node space = document.append_child("negotiation_template").append_child("utility_space");
  put_attribute(space, "number_of_issues", genius.details.size());
  append_objective(space, genius, {});
  return xml_document_text(document);
}

std::string format_genius_profile(const GeniusDomain& genius, const Profile& profile) {
  // Genius divides an issue's evaluations by the greatest, so that one moves into the weight.
  Profile scaled = profile;
  for (std::size_t i = 0; i < scaled.weights.size(); ++i) {
    const double greatest = std::ranges::max(scaled.evaluations[i]);
    scaled.weights[i] *= greatest;
    for (double& evaluation : scaled.evaluations[i]) evaluation = greatest > 0 ? evaluation / greatest : 1;
  }
  pugi::xml_document document;
  pugi::xml_node space = document.append_child("utility_space");
  put_attribute(space, "number_of_issues", genius.details.size());
  pugi::xml_node objective = append_objective(space, genius, scaled.evaluations);
  for (std::size_t i = 0; i < scaled.weights.size(); ++i) {
    const pugi::xml_node weight = objective.append_child("weight");
    put_attribute(weight, "index", genius.details[i].index);
    put_attribute(weight, "value", scaled.weights[i]);
  }
  put_attribute(space.append_child("reservation"), "value", profile.reservation);
  put_attribute(space.append_child("discount_factor"), "value", profile.discount);
  return xml_document_text(document);
}

}  // namespace ctlab
