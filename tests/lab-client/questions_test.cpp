#include <imgui.h>

#include "tests/lab-client/desk.hpp"
#include "tests/lab-client/pages.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client {
namespace {

void answer_the_required(Desk& desk) {
  for (const char* name : {"answer.pick.2", "answer.scale.-1", "answer.sum"}) desk.click(name);
  desk.type("12,5");
}

wire::AnswerSheet submitted(Desk& desk) {
  desk.sent.clear();
  desk.click("page.submit");
  REQUIRE(desk.sent.size() == 1);
  return std::get<wire::Answers>(desk.sent[0].action).answers;
}

/// With the cursor in the one field of a questionnaire.
void begin_essay(Desk& desk) {
  desk.show({.step = 1, .page = wire::QuestionsPage{.questions = {four_questions().questions.back()}}});
  desk.click("answer.why");
}

}  // namespace

TEST_CASE("each kind of answer is sent in the form that the server reads") {
  Desk desk;
  desk.show({.step = 1, .page = four_questions()});
  answer_the_required(desk);
  desk.click("answer.why");
  desk.type("=1+1 \"%s\" ##x ü");
  desk.press(ImGuiKey_Enter);
  desk.type("δύο");
  CHECK_THAT(desk.layout.texts(), Mentions("|=1+1 \"%s\" ##x ü|δύο|"));
  CHECK(
      submitted(desk) ==
      wire::AnswerSheet{{"pick", "2"}, {"scale", "-1"}, {"sum", "12,5"}, {"why", "=1+1 \"%s\" ##x ü\nδύο"}});
}

TEST_CASE("a sheet with a gap is held back, and the gap is marked until it is filled") {
  Desk desk;
  desk.show({.step = 1, .page = four_questions()});
  desk.click("answer.scale.0");
  desk.click("page.submit");
  CHECK(desk.sent.empty());
  CHECK_THAT(desk.layout.texts("flaw.pick"), Mentions("Please answer"));
  CHECK(desk.layout.names("flaw.") == std::vector<std::string>{"flaw.pick", "flaw.sum"});
  desk.click("answer.pick.1");
  CHECK(desk.layout.names("flaw.") == std::vector<std::string>{"flaw.sum"});
}

TEST_CASE("the first flaw is scrolled into view, and its hint stays while the answer is changed") {
  wire::QuestionsPage page{.quiz = true};
  for (int i = 0; i < 20; ++i) {
    page.questions.push_back(four_questions().questions.front());
    page.answers[page.questions.back().id = std::to_string(i)] = "1";
  }
  page.flaws = {{"12", wire::Flaw::Kind::wrong, "Look again."}, {"19", wire::Flaw::Kind::invalid}};
  Desk desk;
  desk.show({.step = 1, .page = page});
  REQUIRE(desk.layout.names("flaw.") == std::vector<std::string>{"flaw.12"});
  CHECK_THAT(desk.layout.texts("flaw.12"), Mentions("not right") && Mentions("Look again."));
  desk.click("answer.12.2");
  CHECK(desk.layout.texts("hint.12") == "Look again.|");
  page.answers["12"] = "2";
  CHECK(submitted(desk) == page.answers);
}

TEST_CASE("answers outlast the instructions, a pause, a message and a lost connection") {
  wire::Screen screen{.step = 1, .page = four_questions()};
  Desk desk;
  desk.show(screen);
  answer_the_required(desk);
  desk.click("page.back");
  desk.show({.step = 2, .page = wire::InstructionsPage{prose("Read this.")}});
  desk.click("page.next");
  screen.step = 3;
  screen.paused = true;
  desk.show(screen);
  screen.paused = false;
  screen.notices = {{1, "Five more minutes"}};
  desk.show(screen);
  desk.click("message.dismiss");
  desk.hear(Offline{});
  desk.hear(wire::Welcome{.label = "A1"});
  desk.show(screen);
  CHECK(submitted(desk) == wire::AnswerSheet{{"pick", "2"}, {"scale", "-1"}, {"sum", "12,5"}});
}

TEST_CASE("a substitute at the same PC does not find the answers of the one before") {
  Desk desk;
  desk.show({.step = 5, .page = four_questions()});
  answer_the_required(desk);
  desk.show({.step = 6, .page = wire::InstructionsPage{prose("Read this.")}});
  desk.click("page.next");
  desk.show({.step = 7, .page = four_questions()});
  CHECK_THAT(desk.layout.texts(), !Mentions("12,5"));
}

TEST_CASE("an optional choice can be taken back, and a required one cannot") {
  wire::QuestionsPage page = four_questions();
  page.questions.resize(2);
  page.questions[0].optional = true;
  Desk desk;
  desk.show({.step = 1, .page = page});
  for (const char* name : {"answer.pick.1", "answer.pick.1", "answer.scale.1", "answer.scale.1"})
    desk.click(name);
  CHECK(submitted(desk) == wire::AnswerSheet{{"scale", "1"}});
}

TEST_CASE("a paste is cut at the limit between two characters, and spares what stood there") {
  Desk desk;
  begin_essay(desk);
  desk.type("ab");
  desk.press(ImGuiKey_LeftArrow);
  std::string alphas;
  for (int i = 0; i < 3000; ++i) alphas += "α";
  desk.paste("x" + alphas);
  desk.type("αα");
  CHECK_THAT(desk.layout.texts(), Mentions("no room for more"));
  CHECK(submitted(desk).at("why") == "ax" + alphas.substr(0, 3996) + "b");
}

TEST_CASE("typed lines wrap, and clicks and arrows go by the lines that are seen") {
  Desk desk;
  begin_essay(desk);
  // Each of the words is more than half a line.
  const std::string first(30, 'm');
  const std::string second(30, 'w');
  desk.type(first + " " + second);
  CHECK_THAT(desk.layout.texts(), Mentions("|" + first + "|" + second + "|"));
  desk.press(ImGuiKey_Home);
  desk.type("2");
  desk.press(ImGuiKey_Home);
  desk.press(ImGuiKey_UpArrow);
  desk.type("1");
  const Box field = desk.layout.find("answer.why").value();
  desk.click(Point{field.right() - 20, field.y + 20});
  desk.type("!");
  SECTION("and Escape undoes nothing") {
    desk.press(ImGuiKey_Escape);
    CHECK(submitted(desk).at("why") == "1" + first + "! 2" + second);
  }
  SECTION("and so does a selection") {
    desk.drag({field.x + 4, field.y + 44}, {field.right() - 20, field.y + 44});
    desk.type("?");
    CHECK(submitted(desk).at("why") == "1" + first + "! ?");
  }
}

TEST_CASE("dragging over a choice scrolls the sheet and chooses nothing") {
  wire::QuestionsPage page{.questions = {four_questions().questions.front()}};
  page.questions[0].choices.resize(40, "Another");
  page.questions[0].optional = true;
  Desk desk;
  desk.show({.step = 1, .page = page});
  const Point from = desk.layout.find("answer.pick.9")->centre();
  desk.drag(from, {from.x, from.y - 200});
  CHECK(desk.layout.find("answer.pick.9")->centre().y == from.y - 200);
  CHECK(submitted(desk).empty());
}

}  // namespace ctlab::client
