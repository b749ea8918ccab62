#include "models/dialogue/model_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "game/error.hpp"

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

}  // namespace

std::string print_dialogue_model(const DialogueModel& model) {
  return fmt::format(
      R"({{"format":"{}","version":{},"parser":{{"kind":"linear","first_pass":{},"second_pass":{}}}}}{})",
      dialogue_model_format, model_version, classifier_as_json(model.parser.first_pass),
      classifier_as_json(model.parser.second_pass), '\n');
}

DialogueModel parse_dialogue_model(std::string_view text, const std::string& file_name) {
  const auto refusal = [&](std::string_view cause) {
    return InputError(fmt::format("{}: {}; make one with ctlab dialogue train", file_name, cause));
  };
  try {
    const auto file = nlohmann::json::parse(text);
    if (!file.is_object() || file.value("format", "") != dialogue_model_format)
      throw refusal("this is not a dialogue model");
    if (const int version = file.at("version").get<int>(); version != model_version) {
      throw refusal(
          fmt::format("this ctlab reads dialogue models of version {}, not {}", model_version, version));
    }
    const nlohmann::json& parser = file.at("parser");
    if (parser.at("kind") != "linear") throw refusal("this ctlab does not know the model's kind of parser");
    DialogueModel model;
    parser.at("first_pass").get_to(model.parser.first_pass.weights);
    parser.at("second_pass").get_to(model.parser.second_pass.weights);
    return model;
  } catch (const nlohmann::json::exception&) {
    throw refusal("this is not a dialogue model, or it is damaged");
  }
}

}  // namespace ctlab::dialogue
