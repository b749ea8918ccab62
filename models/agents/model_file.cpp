// Reads and checks a model file.
#include <fmt/format.h>

#include <algorithm>

#include "models/agents/model_json.hpp"

namespace ctlab {

namespace {

using json::FieldError;
using json::Value;

constexpr double largest_in_model = 1e12;
/// Thirds may be typed as 0.33.
constexpr double share_slack = 0.0101;
constexpr double share_rounding = 1e-9;
constexpr std::size_t max_answered_offers = 20000;

/// A misspelt key would otherwise leave an edit without effect.
void allow_keys(const Value& object, const std::vector<std::string>& known) {
  if (!object.is_object()) json::expected("an object", object);
  for (const auto& entry : object.items()) {
    if (std::ranges::count(known, entry.key()) > 0) continue;
    throw FieldError(fmt::format("there is no key {:.60} here; the keys are {}", json::print(entry.key()),
                                 fmt::join(known, ", ")));
  }
}

/// Names `step` in the errors of `read`.
auto within_field(const std::string& step, const auto& read) {
  try {
    return read();
  } catch (const FieldError& error) {
    throw error.inside(step);
  }
}

double number_between(const Value& object, const std::string& key, double least, double most) {
  const auto value = json::read_inside<double>(key, json::FieldReader(object).need(key.c_str()));
  if (value < least || value > most)
    throw FieldError(fmt::format("{} is not between {:g} and {:g}", value, least, most), key);
  return value;
}

const ModelKind& read_model_kind(const Value& object, Side side) {
  const auto name = json::read_inside<std::string>("model", json::FieldReader(object).need("model"));
  if (const ModelKind* kind = find_model_kind(side, name)) return *kind;
  throw FieldError(fmt::format("{:.60} is no model of {}; name one of {}", json::print(name), side_key(side),
                               model_names(side)),
                   "model");
}

BehaviourType read_type(const Value& object, const ModelKind& kind) {
  allow_keys(object, {"share", "weights"});
  BehaviourType type;
  if (object.contains("share")) type.share = number_between(object, "share", 0, 1);
  if (type.share == 0) throw FieldError("must be above 0; to do without a type, remove it", "share");
  const json::FieldReader field(object);
  const Value& weights = field.need("weights");
  within_field("weights", [&] {
    allow_keys(weights, kind.weights);
    type.weights.reserve(kind.weights.size());
    for (const std::string& name : kind.weights)
      type.weights.push_back(number_between(weights, name, -largest_in_model, largest_in_model));
  });
  return type;
}

std::vector<BehaviourType> read_types(const Value& list, const ModelKind& kind) {
  if (!list.is_array() || list.empty() || list.size() > max_types_in_file)
    json::expected(fmt::format("a list of 1 to {} types", max_types_in_file), list);
  std::vector<BehaviourType> types;
  double total = 0;
  for (const Value& item : list) {
    types.push_back(within_field(fmt::format("[{}]", types.size()), [&] { return read_type(item, kind); }));
    total += types.back().share;
  }
  if (std::abs(total - 1) > share_slack)
    throw FieldError(fmt::format("the shares add up to {:.4g}; make that 1", total));
  if (std::abs(total - 1) > share_rounding) {
    for (BehaviourType& type : types) type.share /= total;
  }
  return types;
}

/// A model that anticipates responders, and names none of its own, expects `responders`.
std::shared_ptr<const BehaviourModel> read_behaviour(const Value& object, Side side,
                                                     std::vector<std::string> keys,
                                                     std::shared_ptr<const BehaviourModel> responders = {}) {
  const json::FieldReader field(object);
  BehaviourModel model{&read_model_kind(object, side)};
  const bool anticipates = !model.kind->anticipates.empty();
  keys.insert(keys.begin(), {"model", "types"});
  if (side == Side::responder) keys.emplace_back("lapse");
  if (anticipates) keys.emplace_back("anticipates");
  allow_keys(object, keys);
  const Value& types = field.need("types");
  model.types = within_field("types", [&] { return read_types(types, *model.kind); });
  if (field.find("lapse") != nullptr) model.lapse = number_between(object, "lapse", 0, 1);
  if (anticipates && responders && field.find("anticipates") == nullptr) {
    model.anticipated = std::move(responders);
  } else if (anticipates) {
    const Value& expected = field.need("anticipates");
    model.anticipated =
        within_field("anticipates", [&] { return read_behaviour(expected, Side::responder, {}); });
  }
  return std::make_shared<const BehaviourModel>(std::move(model));
}

ModelledSide read_side(const Value& object, Side side, const TrainedModel& so_far) {
  ModelledSide read{
      read_behaviour(object, side, {"decisions", "participants", "held_out"}, so_far.sides.responder.model)};
  json::FieldReader field(object);
  field.optional("decisions", read.decisions);
  field.optional("participants", read.participants);
  field("held_out", read.held_out);
  return read;
}

AnsweredOffers read_answered(const Value& object) {
  allow_keys(object, {"tolerance", "offers"});
  AnsweredOffers answered{.tolerance = number_between(object, "tolerance", 0, largest_in_model)};
  std::vector<std::vector<double>> rows;
  json::FieldReader{object}("offers", rows);
  if (rows.size() > max_answered_offers)
    throw FieldError(fmt::format("there are more than the limit of {}", max_answered_offers), "offers");
  for (const std::vector<double>& row : rows) {
    if (row.size() != 2) {
      throw FieldError("expected [the proposer's benefit, the responder's]",
                       fmt::format("offers[{}]", answered.offers.size()));
    }
    answered.offers.push_back({row[0], row[1]});
  }
  return answered;
}

void check_type_pairs(const TrainedModel& model) {
  if (model.type_pairs.empty()) return;
  const auto types = [&](Side side) {
    return model.sides[side].model ? model.sides[side].model->types.size() : 0;
  };
  const auto is_count = [](double count) { return count >= 0 && count <= largest_in_model; };
  const auto fits = [&](const std::vector<double>& row) {
    return row.size() == types(Side::responder) && std::ranges::all_of(row, is_count);
  };
  if (model.type_pairs.size() == types(Side::proposer) && std::ranges::all_of(model.type_pairs, fits)) return;
  throw FieldError(
      "needs a row for each type of proposer, with a count from 0 for each type of responder; "
      "without this key the two are independent",
      "type_pairs");
}

void check_model_format(const Value& file) {
  if (!file.is_object() || file.value("format", Value()) != model_format) {
    throw InputError(
        fmt::format(R"(it is no model file, which has "format": "{}"; ctlab train makes one)", model_format));
  }
  const auto version = json::read_inside<int>("version", json::FieldReader(file).need("version"));
  if (version < 1) throw FieldError("versions start at 1", "version");
  if (version > model_file_version) {
    throw InputError(
        fmt::format("the model file has version {}, and this ctlab reads up to {}; use a newer ctlab",
                    version, model_file_version));
  }
}

TrainedModel read_model(const Value& file) {
  check_model_format(file);
  allow_keys(file, {"format", "version", "provenance", "proposers", "responders", "type_pairs", "answered"});
  json::FieldReader field(file);
  TrainedModel model;
  field("provenance", model.provenance);
  for (const Side side : {Side::responder, Side::proposer}) {
    if (const Value* found = field.find(side_key(side).c_str()))
      model.sides[side] = within_field(side_key(side), [&] { return read_side(*found, side, model); });
  }
  if (!model.sides.proposer.model && !model.sides.responder.model)
    throw InputError(R"(a model needs "proposers", "responders" or both)");
  field.optional("type_pairs", model.type_pairs);
  check_type_pairs(model);
  if (const Value* found = field.find("answered"))
    model.answered = within_field("answered", [&] { return read_answered(*found); });
  return model;
}

}  // namespace

TrainedModel parse_model(std::string_view text, const std::string& file_name) {
  Value file;
  try {
    file = json::parse(text);
  } catch (const InputError& error) {
    throw InputError(
        fmt::format("{}: {}; expected a model file, as ctlab train makes", file_name, error.what()));
  }
  try {
    return read_model(file);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file_name, error.what()));
  }
}

}  // namespace ctlab
