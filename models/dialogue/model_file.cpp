#include "models/dialogue/model_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "game/error.hpp"
#include "models/dialogue/talker.hpp"

namespace ctlab::dialogue {

namespace {

constexpr std::string_view dialogue_model_format = "ctlab-dialogue-model";

/// Pairs of a key and its weights, in order, so that equal models are equal files.
std::string classifier_as_json(const Classifier& classifier) {
  std::vector<std::string> rows;
  rows.reserve(classifier.weights.size());
  for (const auto& [key, weights] : classifier.weights)
    rows.push_back(fmt::format("[{},[{}]]", key, fmt::join(weights, ",")));
  std::ranges::sort(rows);
  return fmt::format("[\n{}]", fmt::join(rows, ",\n"));
}

std::string talker_as_json(const Talker& talker) {
  nlohmann::json managers;
  for (std::size_t kind = 0; kind < talker.managers.size(); ++kind) {
    nlohmann::json& units = managers[ctlab::name_of(static_cast<ManagerKind>(kind))];
    for (const double weight : talker.managers[kind].weights)
      units.push_back(std::lround(weight / Manager::weight_unit));
  }
  return fmt::format(",\n\"managers\":{},\n\"generator\":{}", managers.dump(),
                     generator_as_json(talker.generator));
}

/// Reading such a number as a whole one would be undefined.
bool has_fraction(const nlohmann::json& parser) {
  std::vector<const nlohmann::json*> open{&parser};
  while (!open.empty()) {
    const nlohmann::json& value = *open.back();
    open.pop_back();
    if (value.is_number_float()) return true;
    if (!value.is_structured()) continue;
    for (const nlohmann::json& inner : value) open.push_back(&inner);
  }
  return false;
}

/// Null if it is damaged.
std::shared_ptr<const Talker> talker_from_json(const nlohmann::json& file) {
  constexpr double most_units = 1e9;
  const auto talker = std::make_shared<Talker>();
  for (std::size_t kind = 0; kind < talker->managers.size(); ++kind) {
    std::vector<double>& weights = talker->managers[kind].weights;
    file.at("managers").at(ctlab::name_of(static_cast<ManagerKind>(kind))).get_to(weights);
    if (std::ssize(weights) != manager_weight_count) return nullptr;
    for (double& weight : weights) {
      if (std::abs(weight) > most_units) return nullptr;
      weight *= Manager::weight_unit;
    }
  }
  try {
    talker->generator = generator_from_json(file.at("generator"));
  } catch (const InputError&) {
    return nullptr;
  }
  return talker;
}

}  // namespace

std::string print_dialogue_model(const DialogueModel& model) {
  return fmt::format(
      R"({{"format":"{}","version":{},{}"parser":{{"kind":"linear","first_pass":{},"second_pass":{}}}{}}}{})",
      dialogue_model_format, model_version, model.simulated ? R"("simulated":true,)" : "",
      classifier_as_json(model.parser.first_pass), classifier_as_json(model.parser.second_pass),
      model.talker ? talker_as_json(*model.talker) : "", '\n');
}

DialogueModel parse_dialogue_model(std::string_view text, const std::string& file_name) {
  const auto refusal = [&](std::string_view cause) {
    return InputError(fmt::format("{}: {}; make one with ctlab dialogue train", file_name, cause));
  };
  try {
    const auto file = nlohmann::json::parse(text);
    if (!file.is_object() || file.value("format", "") != dialogue_model_format)
      throw refusal("this is not a dialogue model");
    if (const auto version = file.at("version").get<double>(); version != model_version) {
      throw InputError(
          fmt::format("{}: this ctlab reads dialogue models of version {}, not {}; use a newer ctlab",
                      file_name, model_version, version));
    }
    const nlohmann::json& parser = file.at("parser");
    if (parser.at("kind") != "linear") throw refusal("this ctlab does not know the model's kind of parser");
    if (has_fraction(parser)) throw refusal("the model's weights are damaged");
    DialogueModel model;
    parser.at("first_pass").get_to(model.parser.first_pass.weights);
    parser.at("second_pass").get_to(model.parser.second_pass.weights);
    model.simulated = file.value("simulated", false);
    if (!file.contains("managers") && !file.contains("generator")) return model;
    model.talker = talker_from_json(file);
    if (!model.talker) throw refusal("the model's managers or templates are damaged");
    return model;
  } catch (const nlohmann::json::exception&) {
    throw refusal("this is not a dialogue model, or it is damaged");
  }
}

}  // namespace ctlab::dialogue
