#include "tests/experiments/content/samples.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

using FlawKind = wire::Flaw::Kind;

/// `keys` start at line 4.
std::string question_toml(const std::string& keys, const std::string& id = "q") {
  return "[[questions]]\nid = \"" + id + "\"\ntext = \"How *many*?\"\n" + keys + "\n";
}

std::vector<StudyQuestion> quiz_of(const std::string& toml) {
  return content_study("quiz = \"q.toml\"", {{"q.toml", toml}}).conditions[0].content.quiz;
}

std::vector<StudyQuestion> questionnaire_of(const std::string& toml) {
  return content_study("questionnaire = \"q.toml\"", {{"q.toml", toml}}).conditions[0].content.questionnaire;
}

std::optional<FlawKind> flaw_of(const std::vector<StudyQuestion>& questions, const std::string& answer) {
  const auto flaws = flaws_in(questions, {{"q", answer}});
  return flaws.empty() ? std::nullopt : std::optional(flaws.at(0).kind);
}

}  // namespace

TEST_CASE("a question is read with its prompt, range and labels") {
  const auto questions = questionnaire_of(question_toml(
      "kind = \"scale\"\nmin = -2\nmax = 2\nmin_label = \"No\"\nmax_label = \"Yes\"\noptional = true"));
  CHECK(questions.at(0).shown ==
        wire::Question{.id = "q",
                       .kind = wire::Question::Kind::scale,
                       .prompt = {{.spans = {{"How "}, {"many", false, true}, {"?"}}}},
                       .min = -2,
                       .max = 2,
                       .min_label = "No",
                       .max_label = "Yes",
                       .optional = true});
  for (const char* answer : {"-2", "0", "2", "", " "}) CHECK_FALSE(flaw_of(questions, answer));
  for (const char* answer : {"3", "0.5", "01", "x"}) CHECK(flaw_of(questions, answer) == FlawKind::invalid);
}

TEST_CASE("a right choice is named by its words, even where they are numbers") {
  const auto quiz = quiz_of(question_toml("choices = [5, 10, 2]\nanswer = 2\nhint = \"Count again.\""));
  CHECK(quiz.at(0).shown.choices == std::vector<std::string>{"5", "10", "2"});
  CHECK_FALSE(flaw_of(quiz, "3"));
  CHECK(flaws_in(quiz, {{"q", "2"}}) == std::vector<wire::Flaw>{{"q", FlawKind::wrong, "Count again."}});
  CHECK(flaws_in(quiz, {}) == std::vector<wire::Flaw>{{"q", FlawKind::missing, ""}});
  for (const char* answer : {"0", "4", "three"}) CHECK(flaw_of(quiz, answer) == FlawKind::invalid);
}

TEST_CASE("a number passes as people type it") {
  const auto quiz = quiz_of(question_toml("kind = \"number\"\nanswer = [-2.5, 1250, 0.125]"));
  for (const char* answer :
       {"-2.5", "-2,5", " -2,50 ", "−2,5", "–2.5", "- 2.5", "－２．５", "1250", "+1250", "1 250",
        "1\u00a0250", "1,250", "1.250", "1.250,0", "1,250.00", "1'250", ",125", "0,125"}) {
    CAPTURE(answer);
    CHECK_FALSE(flaw_of(quiz, answer));
  }
  for (const char* answer : {"2.5", "-25", "12,50", "125"}) CHECK(flaw_of(quiz, answer) == FlawKind::wrong);
  for (const char* answer : {"two", "1,2,3", "nan", "inf", "1e999", "-", "12 50"})
    CHECK(flaw_of(quiz, answer) == FlawKind::invalid);
  CHECK(readings_of("1,250") == std::vector<double>{1.25, 1250});
}

TEST_CASE("a number outside its range is invalid, and any text is valid") {
  const auto age = questionnaire_of(question_toml("kind = \"number\"\nmin = 16\nmax = 120"));
  for (const char* answer : {"16", "120", "20,5"}) CHECK_FALSE(flaw_of(age, answer));
  for (const char* answer : {"15,9", "121"}) CHECK(flaw_of(age, answer) == FlawKind::invalid);
  const auto text = questionnaire_of(question_toml("kind = \"text\""));
  CHECK_FALSE(flaw_of(text, "=1+1 \"ä\"\n你好"));
  CHECK(flaw_of(text, " \n") == FlawKind::missing);
  CHECK_FALSE(flaw_of(quiz_of(question_toml("kind = \"text\"\nanswer = \"No deal\"")), " no DEAL "));
}

TEST_CASE("flaws come in the order of the questions") {
  const std::string keys = "kind = \"number\"\nanswer = 1";
  const auto quiz = quiz_of(question_toml(keys, "z") + question_toml(keys, "m") + question_toml(keys, "a"));
  CHECK(flaws_in(quiz, {{"a", "2"}, {"m", "1"}}) ==
        std::vector<wire::Flaw>{{"z", FlawKind::missing}, {"a", FlawKind::wrong}});
}

TEST_CASE("a mistake in a quiz is refused with its line") {
  const std::pair<std::string, std::string> cases[] = {
      {"answer = 1", "q.toml:1: questions.kind is missing"},
      {"kind = \"slider\"", "q.toml:4: questions.kind must be"},
      {"kind = \"number\"", "q.toml:1: questions.answer is missing"},
      {"kind = \"number\"\nanswer = []", "q.toml:5: no answer would pass"},
      {"kind = \"number\"\nanswer = true", "q.toml:5: questions.answer must be the right answer"},
      {"kind = \"number\"\nmax = 3\nanswer = 4", "q.toml:6: nobody could answer \"4\""},
      {"kind = \"number\"\nmin = 3\nmax = 2", "q.toml:6: questions.max must be a number from 3"},
      {"kind = \"number\"\nanwser = 4", "did you mean \"answer\"?"},
      {"kind = \"number\"\noptional = true", "q.toml:5: optional belongs only in a questionnaire"},
      {"kind = \"number\"\nchoices = [1, 2]", "q.toml:5: choices belongs only to kind = \"choice\""},
      {"kind = \"text\"\nmin = 1", "q.toml:5: min belongs only to"},
      {"kind = \"number\"\nmin_label = \"a\"", "q.toml:5: min_label belongs only to"},
      {"kind = \"scale\"\nmin = 0\nmax = 100", "q.toml:6: questions.max must be a whole number from 1 to 20"},
      {"choices = [\"a\"]", "q.toml:4: a question needs 2 to 30 choices"},
      {R"(choices = ["a", "a"])", "q.toml:4: \"a\" is listed twice"},
      {R"(choices = ["a", ""])", "q.toml:4: a choice is empty"},
      {R"(choices = ["a", "{periods}"])", "q.toml:4: {periods} would not be filled in here"},
      {R"(choices = ["a", ")" + std::string(1001, 'b') + "\"]", "q.toml:4: choices has a text of 1001 bytes"},
      {"choices = [\"a\", \"b\"]\nanswer = 1", "q.toml:5: \"1\" is not among the choices"}};
  for (const auto& [keys, message] : cases)
    CHECK_THROWS_WITH(quiz_of(question_toml(keys)), Mentions(message));
}

TEST_CASE("a mistake in a file of questions is refused with its line") {
  const std::string text = "kind = \"text\"";
  const auto many = [](int count, const std::string& keys) {
    std::string toml;
    for (int i = 0; i < count; ++i) toml += question_toml(keys, "q" + std::to_string(i));
    return toml;
  };
  const std::string untold = "[[questions]]\nid = \"q\"\nkind = \"text\"\ntext = ";
  const std::pair<std::string, std::string> cases[] = {
      {"", "q.toml:1: the file has no questions"},
      {"[[question]]", "did you mean \"questions\"?"},
      {question_toml(text, "=sum"), "q.toml:2: an id names the answer in the data"},
      {question_toml(text, "age") + question_toml(text, "Age"),
       "q.toml:6: two questions have the id \"Age\""},
      {question_toml(text + "\nanswer = \"x\""), "q.toml:5: answer belongs only in a quiz"},
      {untold + "\" \"", "q.toml:4: text is empty"},
      {untold + "\"{period}\"", "q.toml:4: there is no placeholder {period}; did you mean {periods}?"},
      {untold + '"' + std::string(4001, 'x') + '"', "q.toml:4: the question has 4001 bytes"},
      {many(13, text), "more than 12 text questions"},
      {many(101, "kind = \"number\""), "q.toml:401: the questionnaire has more than 100 questions"}};
  for (const auto& [toml, message] : cases) CHECK_THROWS_WITH(questionnaire_of(toml), Mentions(message));
}
