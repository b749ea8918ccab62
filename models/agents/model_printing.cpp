// Prints a model file, laid out so that a person can edit it.
#include <algorithm>

#include "models/agents/model_json.hpp"

namespace ctlab {

namespace {

constexpr std::size_t pairs_in_line = 8;

json::Value behaviour_json(const BehaviourModel& model) {
  json::Value object{{"model", model.kind->name}};
  if (model.kind->side == Side::responder) object["lapse"] = json::write(model.lapse);
  for (const BehaviourType& type : model.types) {
    json::Value weights;
    for (std::size_t i = 0; i < type.weights.size(); ++i)
      weights[model.kind->weights[i]] = json::write(type.weights[i]);
    object["types"].push_back({{"share", json::write(type.share)}, {"weights", weights}});
  }
  if (model.anticipated) object["anticipates"] = behaviour_json(*model.anticipated);
  return object;
}

json::Value side_json(const ModelledSide& side) {
  json::Value object = behaviour_json(*side.model);
  json::FieldWriter field(object);
  field.optional("decisions", side.decisions);
  field.optional("participants", side.participants);
  field("held_out", side.held_out);
  return object;
}

/// Indented, with each innermost object or list on one line, and lists of numbers several to a line.
std::string laid_out(const json::Value& value, const std::string& indent) {
  if (value.is_primitive()) return json::print(value);
  const bool flat =
      std::all_of(value.begin(), value.end(), [](const json::Value& item) { return item.is_primitive(); }) &&
      (value.is_object() || value.empty() || value.front().is_number());
  const std::string inner = indent + "  ";
  const std::size_t in_line = value.is_array() && !flat && value.front().is_array() ? pairs_in_line : 1;
  std::string text = value.is_object() ? "{" : "[";
  std::size_t count = 0;
  for (const auto& entry : value.items()) {
    if (count > 0) text += ',';
    if (!flat && count % in_line == 0) {
      text += '\n' + inner;
    } else if (count > 0) {
      text += ' ';
    }
    if (value.is_object()) text += json::print(entry.key()) + ": ";
    text += laid_out(entry.value(), inner);
    ++count;
  }
  return text + (flat ? "" : '\n' + indent) + (value.is_object() ? '}' : ']');
}

}  // namespace

std::string format_model(const TrainedModel& model) {
  json::Value file{{"format", model_format}, {"version", model_file_version}};
  json::FieldWriter field(file);
  field("provenance", model.provenance);
  for (const Side side : both_sides) {
    if (model.sides[side].model) file[side_key(side)] = side_json(model.sides[side]);
  }
  field.optional("type_pairs", model.type_pairs);
  if (!model.answered.offers.empty()) {
    std::vector<std::vector<double>> rows;
    rows.reserve(model.answered.offers.size());
    for (const DealBenefit& offer : model.answered.offers) rows.push_back({offer.proposer, offer.responder});
    file["answered"] = {{"tolerance", json::write(model.answered.tolerance)}, {"offers", json::write(rows)}};
  }
  return laid_out(file, "") + '\n';
}

}  // namespace ctlab
