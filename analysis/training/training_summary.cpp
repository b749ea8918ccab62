#include <fmt/format.h>

#include "analysis/report/cells.hpp"
#include "analysis/training/train.hpp"
#include "game/phrases.hpp"

namespace ctlab {

namespace {

std::string sources_sentence(const Provenance& provenance) {
  std::vector<std::string> parts;
  parts.reserve(provenance.conditions.size());
  for (const TrainingCondition& condition : provenance.conditions) {
    parts.push_back(fmt::format("{} of \"{}\"{}", counted(condition.rounds, "round"), condition.name,
                                condition.view ? " (" + name_of(*condition.view) + " view)" : ""));
  }
  return fmt::format("From {}: {}.", counted(provenance.sessions.size(), "session"), fmt::join(parts, ", "));
}

Table types_table(const BehaviourModel& model) {
  const ModelSpec spec{model.kind, static_cast<int>(model.types.size()), model.lapse > 0};
  Table table{.title = "Model: " + spec.name(), .headings = {"Type", "Share"}};
  table.headings.insert(table.headings.end(), model.kind->weights.begin(), model.kind->weights.end());
  for (const BehaviourType& type : model.types) {
    std::vector<TableCell> row{std::to_string(table.rows.size() + 1), cell::percent(type.share, 1)};
    for (const double weight : type.weights) row.emplace_back(cell::number(weight, 4));
    table.rows.push_back(std::move(row));
  }
  if (spec.lapses)
    table.notes.push_back(
        fmt::format("{:.1f}% of answers are as if by the toss of a coin.", 100 * model.lapse));
  return table;
}

Table candidates_table(const HeldOutScore& score) {
  Table table{.title = "Candidates", .headings = {"Model", "Held-out loss"}};
  table.rows.reserve(score.candidates.size());
  for (const NamedLoss& candidate : score.candidates)
    table.rows.push_back({candidate.model, cell::number(candidate.loss, 3)});
  return table;
}

std::string loss_sentence(const HeldOutScore& score) {
  const char* choice =
      score.flattered
          ? " The same folds chose the model, which flatters it."
          : " Each fold was scored by the model that the others chose, so this can differ from the table.";
  return fmt::format(" Held-out loss {:.3f} nats a decision over {} folds, against {:.3f} by chance.{}",
                     score.loss, score.folds, score.chance, score.candidates.size() > 1 ? choice : "");
}

Section side_section(const std::string& title, const ModelledSide& side) {
  if (!side.model) return {title, {Paragraph{"No decisions, and so no model."}}};
  const std::string counts = fmt::format("{} by {}.", counted(side.decisions, "decision"),
                                         counted(side.participants, "participant"));
  Section section{title, {Paragraph{counts + (side.held_out ? loss_sentence(*side.held_out) : "")}}};
  section.blocks.emplace_back(types_table(*side.model));
  if (side.held_out && side.held_out->candidates.size() > 1)
    section.blocks.emplace_back(candidates_table(*side.held_out));
  return section;
}

}  // namespace

std::string describe_training(const TrainedModel& model) {
  Report report{.title = "A model of proposers and responders"};
  if (model.provenance) {
    if (model.provenance->simulated) report.warning = "SIMULATED data: this model says nothing about people.";
    report.paragraphs.push_back(sources_sentence(*model.provenance));
  }
  report.sections = {side_section("Proposers", model.sides.proposer),
                     side_section("Responders", model.sides.responder)};
  return render_text(report);
}

}  // namespace ctlab
