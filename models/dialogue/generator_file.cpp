// The generator's part of a model file.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "game/error.hpp"
#include "models/dialogue/generator.hpp"

namespace ctlab::dialogue {

namespace {

std::string_view name_of_speaker(std::optional<Side> role) {
  if (!role) return "either";
  return trade_of(*role);
}

Template template_from_json(const nlohmann::json& row) {
  Template form;
  const auto intent = std::ranges::find(intent_names, row.at(0).get<std::string>()) - intent_names.begin();
  if (intent == intent_count) throw InputError("a template has an unknown intent");
  form.intent = static_cast<Intent>(intent);
  const auto role = row.at(1).get<std::string>();
  if (role != "either") form.role = role == "buyer" ? buyer_side : seller_side;
  if (role != name_of_speaker(form.role)) throw InputError("a template has an unknown role");
  row.at(2).get_to(form.text);
  row.at(3).get_to(form.context);
  row.at(4).get_to(form.when);
  if (form.text.find_first_not_of(' ') == std::string::npos ||
      std::ranges::any_of(form.text, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }))
    throw InputError("a template is not one line of text");
  return form;
}

}  // namespace

std::string generator_as_json(const Generator& generator) {
  std::vector<std::string> rows;
  rows.reserve(generator.learned().size());
  for (const Template& form : generator.learned()) {
    rows.push_back(
        nlohmann::json::array({std::string(name_of(form.intent)), std::string(name_of_speaker(form.role)),
                               form.text, form.context, form.when})
            .dump());
  }
  return fmt::format("{{\"templates\":[\n{}]}}", fmt::join(rows, ",\n"));
}

Generator generator_from_json(const nlohmann::json& part) {
  constexpr std::size_t most = 20'000;
  const auto& rows = part.at("templates").get_ref<const nlohmann::json::array_t&>();
  if (rows.size() > most) throw InputError(fmt::format("it has more than {} templates", most));
  std::vector<Template> templates;
  templates.reserve(rows.size());
  for (const nlohmann::json& row : rows) templates.push_back(template_from_json(row));
  return Generator(std::move(templates));
}

}  // namespace ctlab::dialogue
