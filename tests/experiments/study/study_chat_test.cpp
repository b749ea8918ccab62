// Chat and haggling in a study file, and as simulated participants and agents play them.
#include <fmt/format.h>

#include "experiments/content/facts.hpp"
#include "experiments/dialogue/named_parsers.hpp"
#include "experiments/payment/estimate.hpp"
#include "experiments/session/rehearsal.hpp"
#include "experiments/study/review.hpp"
#include "experiments/study/study_listings.hpp"
#include "experiments/study/templates.hpp"
#include "experiments/tournament/series.hpp"
#include "tests/experiments/content/samples.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace ctlab::testing {
namespace {

StudyFiles dialogue_files() {
  return {{"m.json", std::string(shipped_study_files().at("haggling/model.json"))},
          {"bert/ctlab-transformer.json", R"({"version": 1})"},
          {"l.csv", "title,price,target\nLamp,200,120\nRug,90,50\n"}};
}

/// `settings` start at line 3.
Study haggling_study(const std::string& settings, const std::string& conditions = condition_section("a")) {
  return study_of("periods = 2\nprotocol = \"haggling\"\n" + settings + "\n" + conditions, dialogue_files());
}

std::string warnings_about(const Study& study) {
  return fmt::to_string(fmt::join(review_study(study).warnings, "\n"));
}

std::unique_ptr<Session> rehearsed_session(const Study& study) {
  auto session = std::make_unique<Session>(std::make_shared<Study>(study), 7);
  rehearse(*session, [](const std::vector<Entry>& /*entries*/) {});
  return session;
}

template <class Kind>
int remarks_by(const Match& match, Side side) {
  return static_cast<int>(std::ranges::count_if(match.bargain.asides(), [&](const Aside& aside) {
    return aside.by == side && std::holds_alternative<Kind>(aside.remark);
  }));
}

TEST_CASE("a condition changes only the chat settings that it names") {
  const Study study = content_study("chat = { length = 80, parser = \"m.json\" }", dialogue_files(),
                                    condition_section("a") + "chat.per_minute = 3\nhuman_likeness = true\n" +
                                        condition_section("b") + "chat = false\n");
  CHECK(study.conditions[0].chat == ChatLimits{80, 3});
  CHECK(study.conditions[0].parser->label == "linear");
  CHECK(study.conditions[1].parser == nullptr);
  CHECK(differences_in(study) ==
        std::vector<Difference>{{"chat", {"80 characters, 3 messages a minute", "none"}},
                                {"human_likeness", {"true", "false"}}});
  const auto told = [&](int condition) {
    return plain_text(
        filled_in({{.spans = {{"{chat}{human_likeness}"}}}}, facts_of(study, condition, nullptr)));
  };
  CHECK_THAT(told(0),
             Mentions("at most 80 characters") && Mentions("up to 3 in") && Mentions("reasonable person"));
  CHECK(told(1).empty());
}

TEST_CASE("haggling brings chat, the rating, a deadline and listings, of which the last are for practice") {
  const Study usual = haggling_study("");
  CHECK(usual.conditions[0].chat == ChatLimits{});
  CHECK(usual.conditions[0].likeness);
  CHECK(usual.conditions[0].procedure.turns == 30);
  CHECK_FALSE(usual.conditions[0].feedback.other_score);
  CHECK(usual.paid_games() == 12);

  const Study own = haggling_study(
      "listings = { file = \"l.csv\", points = 40, currency = \"SEK\" }\n"
      "practice.periods = 1\npayment = { currency = \"EUR\", show_up_fee = 5, points_per_unit = 10 }");
  CHECK(own.paid_games() == 1);
  CHECK(listing_in(own.domains.back()) == Listing{"Rug", "", "", "", "SEK ", 90, 50, 40});
  CHECK(estimate_pay(own)->least == 500);
  CHECK(estimate_pay(own)->greatest == 1300);
  CHECK_THAT(warnings_about(own), Mentions("twice over \"Lamp\"") && Mentions("give 3 listings"));
}

TEST_CASE("what makes no sense with haggling is refused at its line") {
  const auto [setting, cause] = GENERATE(table<std::string, std::string>(
      {{"chat = false", "cannot be turned off"},
       {"chat = \"yes\"", "write chat = true"},
       {"chat.length = 5", "20"},
       {"chat.parser = \"roberta\"", "folder of `ctlab-transformer train`"},
       {"adviser = true", "remove adviser"},
       {"affect.signals = true", "remove affect"},
       {"preferences = \"open\"", "always private"},
       {"games.count = 3", "haggling plays listings"},
       {"listings = \"l.csv\"", "write listings = {"},
       {"practice.periods = 12", "leaves none"},
       {"dropouts = { rule = \"stand-in\", agent = \"mirror\" }", "cannot haggle"},
       {"agents = [{ name = \"dialogue\", manager = \"utility\" }]", "part of a model"}}));
  CHECK_THROWS_WITH(haggling_study(setting), Mentions("study.toml:3: ") && Mentions(cause));
}

TEST_CASE("haggling needs the task view in every condition, and its listings and agent need haggling") {
  CHECK_THROWS_WITH(haggling_study("", condition_section("a", "table")), Mentions("set view = \"task\""));
  CHECK_THROWS_WITH(
      haggling_study("", condition_section("a") + condition_section("b") + "protocol = \"one-shot\""),
      Mentions("only one of \"a\" and \"b\" haggles"));
  CHECK_THROWS_WITH(content_study("listings.points = 5"),
                    Mentions("study.toml:2: listings are haggled over"));
  CHECK_THROWS_WITH(content_study("", {}, condition_section("a") + "agent_seats.dialogue = 1"),
                    Mentions("only haggles"));
}

TEST_CASE("chat warns only where people meet") {
  CHECK_THAT(warnings_about(haggling_study("")), Mentions("who they are") && Mentions("waiting for ever"));
  CHECK_THAT(warnings_about(haggling_study("time = { propose = 60, respond = 60, result = 9 }")),
             !Mentions("waiting for ever") && Mentions("give no rating"));
  CHECK(warnings_about(parse_study(template_files("haggle"))).empty());
  CHECK_THAT(warnings_about(content_study(
                 "chat = true\npreferences = \"private\"\nprotocol = { kind = \"alternating\", turns = 6 }")),
             Mentions("can tell them in the chat"));
}

TEST_CASE("all who name a parser share it, and the rules answer for a transformer that is gone") {
  const Study study = haggling_study(R"(chat.parser = "bert"
agents = [{ name = "a", kind = "dialogue", model = "m.json" }, { name = "b", kind = "dialogue", parser = "./m.json" },
          { name = "c", kind = "dialogue", parser = "bert/" }])");
  const Scratch empty;
  const auto of_agent = [&](const char* name) { return study.agents.at(name)->parser->open(empty.path()); };
  CHECK(of_agent("a") == of_agent("b"));
  CHECK(of_agent("c") == study.conditions[0].parser->open(empty.path()));
  CHECK(of_agent("c")->parse({"I can pay $5"}).at(0) ==
        dialogue::SpeechAct{dialogue::Intent::init_price, 5, true});
}

TEST_CASE("simulated participants haggle in words under the tightest limits, and rate each other") {
  const auto session = rehearsed_session(
      haggling_study("chat = { length = 60, per_minute = 1 }\nmatching.rule = \"random-stranger\"",
                     condition_section("a", "task", 16) +
                         "simulated_seats = 3\nagent_seats = { simulated = 2, dialogue = 2 }"));
  int deals = 0;
  for (const Match& match : session->matches()) {
    deals += match.bargain.fate() == Fate::agreed ? 1 : 0;
    CHECK(match.forfeit.empty());
    for (const Side side : both_sides) {
      const int talks =
          static_cast<int>(std::ranges::count(match.bargain.history(), Move{side, {ActKind::talk}}));
      const bool by_server = session->visit(match.persons[side]).played_by_server;
      CHECK(talks > 0);
      CHECK(remarks_by<Message>(match, side) >= talks);
      CHECK(remarks_by<Likeness>(match, side) == (by_server ? 0 : 1));
    }
  }
  CHECK(deals >= 8);  // Of 16.
}

TEST_CASE(
    "in other protocols a simulated participant writes at most one line, and an agent speaks unless told not "
    "to") {
  const std::string protocol = GENERATE("\"one-shot\"", "{ kind = \"alternating\", turns = 8 }");
  const auto session = rehearsed_session(content_study(
      "chat.per_minute = 1\nhuman_likeness = true\nmatching.rule = \"random-stranger\"\nprotocol = " +
          protocol + "\nagents = [{ name = \"mute\", kind = \"random\", speaks = false }]",
      {},
      condition_section("a", "task", 16) + "simulated_seats = 2\nagent_seats = { random = 3, mute = 3 }"));
  std::map<std::string, int> most;
  for (const Match& match : session->matches()) {
    for (const Side side : both_sides) {
      int& count = most[session->visit(match.persons[side]).agent];
      count = std::max(count, remarks_by<Message>(match, side));
    }
  }
  CHECK(most.at("") == 1);
  CHECK(most.at("random") >= 1);
  CHECK(most.at("mute") == 0);
}

TEST_CASE("in the shipped study a person has ten dialogues, five as buyer, with agents drawn from eight") {
  const auto session = rehearsed_session(parse_study(template_files("haggling")));
  std::map<PersonId, BySide<int>> roles;
  std::set<std::string> agents;
  for (const Match& match : session->matches()) {
    if (session->period_of(match).practice) continue;
    const Side own = session->visit(match.persons.proposer).agent.empty() ? buyer_side : seller_side;
    ++roles[match.persons[own]][own];
    agents.insert(session->visit(match.persons[other(own)]).agent);
  }
  CHECK(roles.size() == 8);
  for (const auto& person : roles) CHECK(person.second == BySide<int>{5, 5});
  CHECK(agents.size() == 8);
  CHECK_FALSE(agents.contains(""));
}

TEST_CASE("in a tournament agents hear each other, and a deal divides the points") {
  const Tournament tournament = load_tournament(source_path("experiments/tournaments/haggling.toml"));
  CHECK(tournament.fixtures.scenario_kind() == "listings");
  int compromises = 0;
  for (const MatchResult& match : play_series(tournament, 0)) {
    CHECK_FALSE(match.forfeit);
    CHECK(match.joint_gain() == Approx(match.fate == Fate::agreed ? 100 : 0).margin(0.011));
    compromises += std::min(match.scores.proposer, match.scores.responder) > 0 ? 1 : 0;
  }
  CHECK(compromises >= 12);  // Of 24.
}

}  // namespace
}  // namespace ctlab::testing
