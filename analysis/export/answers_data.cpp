// The tables of questions, quiz attempts and answers.
#include <fmt/format.h>

#include "analysis/export/questions.hpp"
#include "analysis/export/tables.hpp"

namespace ctlab {

namespace {

struct QuestionRow {
  const Condition& condition;
  Form form;
  const StudyQuestion& question;
};

struct SheetRow {
  const ParticipantRecord& person;
  const SheetRecord& sheet;
  const Condition& condition;
  Form form;
  int attempt;
  bool last;
};

struct AnswerRow : SheetRow {
  GivenAnswer given;
};

std::vector<SheetRow> sheet_rows(const Snapshot& snapshot) {
  std::vector<SheetRow> rows;
  for (const ParticipantRecord& person : snapshot.records.participants) {
    if (person.withdrawn) continue;
    std::map<std::pair<bool, int>, std::size_t> latest;
    for (const SheetRecord& sheet : person.sheets) {
      int attempt = 1;
      if (const auto before = latest.find({sheet.quiz, sheet.condition}); before != latest.end()) {
        rows[before->second].last = false;
        attempt += rows[before->second].attempt;
      }
      latest[{sheet.quiz, sheet.condition}] = rows.size();
      rows.push_back({person, sheet, snapshot.study.conditions.at(sheet.condition),
                      sheet.quiz ? Form::quiz : Form::questionnaire, attempt, true});
    }
  }
  return rows;
}

template <class Row>
void add_sheet(TableMaker<Row>& table, const Snapshot& snapshot) {
  table.add_session(snapshot.stored.info.id);
  table.add("participant", "The id in participants.csv.", [](const Row& row) { return row.person.id; });
  table.add("condition", "The condition whose questions these are.",
            [](const Row& row) { return row.condition.name; });
  table.add("attempt", "Which sending of the sheet this is, from 1. One with a flaw comes back.",
            &Row::attempt);
  table.add("last_attempt", "1 if no attempt followed.", &Row::last);
  table.add("at_ms", "When the sheet was sent, in milliseconds of the session's running time.",
            [](const Row& row) { return row.sheet.at; });
  table.add("response_ms", "The milliseconds spent on the whole sheet, on the client's monotonic clock.",
            [](const Row& row) { return row.sheet.response_ms; });
}

}  // namespace

DataTable questions_data(const Snapshot& snapshot) {
  std::vector<QuestionRow> rows;
  for (const Condition& condition : snapshot.study.conditions) {
    for (const Form form : {Form::quiz, Form::questionnaire}) {
      for (const StudyQuestion& question : questions_in(condition, form))
        rows.push_back({condition, form, question});
    }
  }
  TableMaker table("questions", "A row for each question of each condition, in the order asked.",
                   std::move(rows));
  table.add_session(snapshot.stored.info.id);
  table.add("condition", "The condition's name.", [](const QuestionRow& row) { return row.condition.name; });
  table.add("form", "Where it is asked.", &QuestionRow::form);
  table.add("question", "The question's id.", [](const QuestionRow& row) { return row.question.shown.id; });
  table.add("type", "The kind of answer.", [](const QuestionRow& row) { return row.question.shown.kind; });
  table.add("wording", "As in the study, without formatting. Participants saw any {placeholder} filled in.",
            [](const QuestionRow& row) { return wording_of(row.question.shown); });
  table.add("answers", "The choices with their numbers, or the range.",
            [](const QuestionRow& row) { return possible_answers(row.question.shown); });
  table.add("optional", "1 if it may be skipped.",
            [](const QuestionRow& row) { return row.question.shown.optional; });
  table.add("right", "In a quiz: the answers that pass, separated by semicolons.",
            [](const QuestionRow& row) { return fmt::to_string(fmt::join(row.question.right, "; ")); });
  return table.finish();
}

DataTable quiz_attempts_data(const Snapshot& snapshot) {
  std::vector<SheetRow> rows;
  for (const SheetRow& row : sheet_rows(snapshot)) {
    if (row.form == Form::quiz) rows.push_back(row);
  }
  TableMaker table("quiz_attempts",
                   "A row for each attempt at a quiz. Those of somebody who withdrew are left out.",
                   std::move(rows));
  add_sheet(table, snapshot);
  table.add("passed", "1 if every answer was right.",
            [](const SheetRow& row) { return row.sheet.flaws.empty(); });
  table.add("questions", "How many questions the quiz has.",
            [](const SheetRow& row) { return row.condition.content.quiz.size(); });
  table.add("flaws", "How many answers were missing, invalid or wrong. answers.csv says which.",
            [](const SheetRow& row) { return row.sheet.flaws.size(); });
  return table.finish();
}

DataTable answers_data(const Snapshot& snapshot) {
  std::vector<AnswerRow> rows;
  for (const SheetRow& row : sheet_rows(snapshot)) {
    for (const StudyQuestion& question : questions_in(row.condition, row.form))
      rows.push_back({row, {question.shown, row.sheet}});
  }
  TableMaker table("answers",
                   "A row for each question on each sheet sent, quizzes included. Those of somebody who "
                   "withdrew are erased.",
                   std::move(rows));
  add_sheet(table, snapshot);
  table.add("form", "Where it was asked.", &AnswerRow::form);
  table.add("question", "The question's id, as in questions.csv.",
            [](const AnswerRow& row) { return row.given.question.id; });
  table.add("answer", "Exactly as sent. A choice is its number from 1, and a scale its point.",
            [](const AnswerRow& row) { return row.given.typed(); });
  table.add("value",
            "The answer as a number. Empty for a text, an invalid answer, or one such as 1,250 that reads "
            "two ways.",
            [](const AnswerRow& row) { return row.given.number(); });
  table.add("choice", "The words of the choice that was picked.",
            [](const AnswerRow& row) { return row.given.choice(); });
  table.add("flaw", "What was amiss with the answer, if anything.",
            [](const AnswerRow& row) { return row.given.flaw(); });
  return table.finish();
}

}  // namespace ctlab
