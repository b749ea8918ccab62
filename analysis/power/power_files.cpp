// The results as JSON and as CSV.
#include "analysis/power/power_report.hpp"
#include "formats/files/csv_writer.hpp"
#include "formats/wire/json.hpp"

namespace ctlab {

namespace {

using PowerJson = nlohmann::ordered_json;

template <class Value>
PowerJson json_or_null(const std::optional<Value>& value) {
  return value ? PowerJson(*value) : PowerJson();
}

std::optional<std::string> usual_test_name(const PowerCount& count) {
  if (!count.usual_test()) return std::nullopt;
  return std::string(name_of(*count.usual_test()));
}

PowerJson size_as_json(const PowerRow* row, std::size_t hypothesis) {
  if (row == nullptr) return {};
  const PowerCount& count = row->counts[hypothesis];
  PowerJson tests;
  for (std::size_t kind = 0; kind < count.tests.size(); ++kind)
    tests[std::string(names(TestKind{})[kind])] = count.tests[kind];
  return {{"sessions", row->sessions},
          {"participants_per_session", row->size.participants},
          {"participants", row->participants()},
          {"periods", row->size.periods},
          {"studies", count.studies},
          {"found", count.found},
          {"power", count.power()},
          {"interval", {count.interval().low, count.interval().high}},
          {"test", json_or_null(usual_test_name(count))},
          {"tests", tests},
          {"mean_difference", json_or_null(count.mean_difference())}};
}

PowerJson pilot_as_json(const std::optional<PilotEffect>& pilot) {
  if (!pilot) return {};
  return {
      {"difference", pilot->difference},
      {"interval", pilot->interval ? PowerJson{pilot->interval->low, pilot->interval->high} : PowerJson()},
      {"cautious_scale", json_or_null(pilot->cautious_scale())},
      {"people", pilot->people},
      {"game_sd", pilot->game_sd},
      {"person_sd", pilot->person_sd},
      {"person_correlation", pilot->person_correlation},
      {"round_sd", pilot->round_sd}};
}

}  // namespace

std::string power_as_json(const PowerPlan& plan, const PowerRows& rows) {
  PowerJson hypotheses = PowerJson::array();
  for (std::size_t i = 0; i < plan.hypotheses.size(); ++i) {
    const Hypothesis& hypothesis = plan.hypotheses[i];
    if (!hypothesis.shown) continue;
    PowerJson sizes = PowerJson::array();
    for (const PowerRow& row : rows) sizes.push_back(size_as_json(&row, i));
    hypotheses.push_back(
        {{"measure", std::string(hypothesis.measure->name)},
         {"conditions", std::array{plan.study.conditions[hypothesis.first].name,
                                   plan.study.conditions[hypothesis.second].name}},
         {"primary", hypothesis.primary},
         {"margin", json_or_null(hypothesis.margin)},
         {"pilot", pilot_as_json(hypothesis.pilot)},
         {"smallest", size_as_json(smallest_reaching(rows, i, plan.target), i)},
         {"smallest_with_groups", size_as_json(smallest_reaching(rows, i, plan.target, TestKind::groups), i)},
         {"sizes", sizes}});
  }
  const PowerJson all{{"format", 1},
                      {"study", plan.study.name},
                      {"study_hash", plan.study.hash},
                      {"source", plan.from_pilot ? "pilot" : "populations"},
                      {"seed", plan.seed},
                      {"studies", plan.studies},
                      {"level", significance_level},
                      {"target", plan.target},
                      {"scale_effect", plan.scale},
                      {"group_spread", plan.crowd.group_spread},
                      {"notes", power_cautions(plan)},
                      {"hypotheses", hypotheses}};
  return all.dump(2, ' ', false, PowerJson::error_handler_t::replace) + '\n';
}

std::string power_as_csv(const PowerPlan& plan, const PowerRows& rows) {
  std::string csv =
      "first,second,measure,primary,margin,sessions,participants_per_session,participants,periods,studies,"
      "found,power,low,high,test,mean_difference\n";
  const auto number = [](auto value) { return CsvCell(static_cast<double>(value)); };
  const auto or_empty = [](const auto& value) { return value ? CsvCell(*value) : CsvCell(); };
  for (std::size_t i = 0; i < plan.hypotheses.size(); ++i) {
    const Hypothesis& hypothesis = plan.hypotheses[i];
    if (!hypothesis.shown) continue;
    for (const PowerRow& row : rows) {
      const PowerCount& count = row.counts[i];
      csv += format_csv_row({plan.study.conditions[hypothesis.first].name,
                             plan.study.conditions[hypothesis.second].name,
                             std::string(hypothesis.measure->name), number(hypothesis.primary),
                             or_empty(hypothesis.margin), number(row.sessions), number(row.size.participants),
                             number(row.participants()), number(row.size.periods), number(count.studies),
                             number(count.found), count.power(), count.interval().low, count.interval().high,
                             or_empty(usual_test_name(count)), or_empty(count.mean_difference())});
    }
  }
  return csv;
}

}  // namespace ctlab
