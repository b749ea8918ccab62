#include <fmt/format.h>

#include <algorithm>

#include "analysis/export/questions.hpp"
#include "analysis/export/tables.hpp"

namespace ctlab {

namespace {

using Person = const ParticipantRecord*;

/// The question that a column holds in each condition that asks it.
using Askings = std::map<int, const wire::Question*>;

/// Whether one column can hold the answers in all conditions: they mean the same, and nobody gives two.
bool fits_one_column(const Askings& askings, const Session& session) {
  const std::string first = possible_answers(*askings.begin()->second);
  const auto alike = [&](const auto& asking) { return possible_answers(*asking.second) == first; };
  const auto asks = [&](const Stage& stage) {
    return stage.kind == Stage::Kind::questionnaire && askings.contains(stage.condition);
  };
  for (int group = 0; group < std::ssize(session.schedule().groups); ++group) {
    if (std::ranges::count_if(session.progress(group).itinerary, asks) > 1) return false;
  }
  return std::ranges::all_of(askings, alike);
}

std::string describe_question(const Askings& askings, const Study& study) {
  const std::string first = wording_of(*askings.begin()->second);
  if (std::ranges::all_of(askings, [&](const auto& asking) { return wording_of(*asking.second) == first; }))
    return "Questionnaire: " + first;
  std::vector<std::string> wordings;
  for (const auto& [condition, question] : askings)
    wordings.push_back(
        fmt::format("Questionnaire of {}: {}", study.conditions[condition].name, wording_of(*question)));
  return fmt::to_string(fmt::join(wordings, "\n"));
}

CsvCell last_answer(const ParticipantRecord& person, const Askings& askings) {
  for (auto sheet = person.sheets.rbegin(); sheet != person.sheets.rend(); ++sheet) {
    if (sheet->quiz || !askings.contains(sheet->condition)) continue;
    const GivenAnswer given{*askings.at(sheet->condition), *sheet};
    if (given.question.kind == wire::Question::Kind::text) return given.typed();
    return CellType<std::optional<double>>::cell(given.number());
  }
  return {};
}

void add_answers(TableMaker<Person>& table, const Snapshot& snapshot) {
  const Study& study = snapshot.study;
  std::vector<std::string> ids;
  std::map<std::string, Askings> by_id;
  for (int condition = 0; condition < std::ssize(study.conditions); ++condition) {
    for (const StudyQuestion& question : study.conditions[condition].content.questionnaire) {
      if (!by_id.contains(question.shown.id)) ids.push_back(question.shown.id);
      by_id[question.shown.id][condition] = &question.shown;
    }
  }
  const auto add = [&](const std::string& name, const Askings& askings) {
    table
        .add(name, describe_question(askings, study),
             [askings](Person person) { return last_answer(*person, askings); })
        .values = possible_answers(*askings.begin()->second);
  };
  for (const std::string& id : ids) {
    if (fits_one_column(by_id[id], snapshot.stored.session)) {
      add("q_" + id, by_id[id]);
      continue;
    }
    for (const auto& asking : by_id[id]) add("q_" + id + "." + study.conditions[asking.first].name, {asking});
  }
}

/// None without an attempt.
std::optional<bool> passed_quizzes(Person person) {
  std::map<int, bool> passed;
  for (const SheetRecord& sheet : person->sheets) {
    if (sheet.quiz) passed[sheet.condition] = sheet.flaws.empty();
  }
  return only_if(!passed.empty() && !person->withdrawn,
                 std::ranges::all_of(passed, [](const auto& quiz) { return quiz.second; }));
}

}  // namespace

DataTable participants_data(const Snapshot& snapshot) {
  const Study& study = snapshot.study;
  TableMaker table(
      "participants",
      "A row for everybody who had a place, substitutes, stand-ins and agents included. A column that "
      "starts with q_ holds the last answer sent to a question of the questionnaire: a text, or "
      "else its value in answers.csv.",
      pointers_to(snapshot.records.participants));
  table.add_session(snapshot.stored.info.id);
  table.add("participant", "An id that is unique within the session.", &ParticipantRecord::id);
  table.add("participant_kind", "A stand-in plays for somebody who left.", &ParticipantRecord::kind);
  table.add("group", "The matching group, from 1.", &ParticipantRecord::group);
  table.add("conditions", "The group's conditions in the order of its blocks, separated by semicolons.",
            [&study](Person person) {
              std::vector<std::string> blocks;
              blocks.reserve(person->conditions.size());
              for (const int condition : person->conditions)
                blocks.push_back(study.conditions.at(condition).name);
              return fmt::to_string(fmt::join(blocks, ";"));
            });
  table.add("outcome", "How the visit ended. Empty while it goes on, and for a stand-in.", [](Person person) {
    return person->kind == PersonKind::stand_in ? std::nullopt : person->outcome;
  });
  table.add("withdrawn", "1 if they have withdrawn consent. Their answers are then erased.",
            &ParticipantRecord::withdrawn);
  table.add("agent", "The name of the agent, also of one that stands in. Empty for all others.",
            &ParticipantRecord::agent);
  table.add("replaces", "For a substitute or a stand-in: the id of who had the place before.",
            &ParticipantRecord::replaces);
  table.add("points",
            "The sum of their scores outside practice, whether or not those were drawn for payment.",
            &ParticipantRecord::points);
  table.add("moved_on", "How many screens outside the rounds a deadline or the experimenter ended for them.",
            &ParticipantRecord::moved_on);
  table.add("quiz_attempts", "How many quiz sheets they sent. Empty after a withdrawal.", [](Person person) {
    return only_if(!person->withdrawn, std::ranges::count(person->sheets, true, &SheetRecord::quiz));
  });
  table.add("quiz_passed",
            "1 if they ended every quiz that they tried with all answers right. Empty without an attempt.",
            passed_quizzes);
  add_answers(table, snapshot);
  return table.finish();
}

}  // namespace ctlab
