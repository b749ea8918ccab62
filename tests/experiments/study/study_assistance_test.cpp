#include "experiments/affect/tip_book.hpp"
#include "experiments/content/facts.hpp"
#include "experiments/domains/domain_entries.hpp"
#include "experiments/study/review.hpp"
#include "tests/experiments/content/samples.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

const std::string one_tip = "[[tips]]\nid = \"a\"\nkind = \"phase\"\ntext = \"Hello\"\n";

/// `settings` start at line 3.
Study assisted_study(const std::string& settings, const std::string& conditions = condition_section("a"),
                     const std::string& side = "") {
  return study_of("periods = 1\nprotocol = { kind = \"alternating\", turns = 6 }\n" + settings + "\n" +
                      conditions + "[[domains]]\nfile = \"d.toml\"\n",
                  {{"t.toml", one_tip}, {"d.toml", R"(issues = [
  { name = "Pay", values = [1, 2, 3], proposer = [0, 20, 50], responder = [40, 20, 0] },
  { name = "Car", values = ["no", "yes"], proposer = [0, 50], responder = [10, 0] }]
[proposer]
)" + side}});
}

Study study_with_side(const std::string& side) { return assisted_study("", condition_section("a"), side); }

TEST_CASE("a condition changes only the assistance that it sets") {
  const Study study = assisted_study(
      "delegation = { question_cost = 0.02, pause = 0.25 }\naffect = { mood = true, tips = \"t.toml\" }",
      condition_section("a") + "delegate = \"Responder\"\nadviser = \"proposer\"\naffect.support = true\n" +
          condition_section("b") + "delegate = true\ndelegation.most_questions = 4\naffect = false\n");
  const Condition& first = study.conditions[0];
  CHECK(first.delegate == BySide<bool>{false, true});
  CHECK(first.delegate_pause == 250);
  CHECK(first.affect.tips->entries().at(0).tip.text == "Hello");
  CHECK(study.conditions[1].delegation.question_cost == 0.02);
  CHECK(differences_in(study) ==
        std::vector<Difference>{{"adviser", {"proposer", "none"}},
                                {"delegate", {"responder", "both"}},
                                {"affect.mood", {"true", "false"}},
                                {"affect.support", {"both", "none"}},
                                {"delegation",
                                 {"a question costs 0.02, at most 30, pause 0.25 s",
                                  "a question costs 0.02, at most 4, pause 0.25 s"}}});
  CHECK(assisted_study("affect = true").conditions[0].affect.tips == default_tips());
}

TEST_CASE("assistance that makes no sense is refused at its line") {
  const auto third_line = Mentions("study.toml:3: ");
  CHECK_THROWS_WITH(assisted_study("delegate = true\nadviser = \"responder\""),
                    third_line && Mentions("nobody to advise"));
  CHECK_THROWS_WITH(assisted_study("delegate = \"yes\""),
                    third_line && Mentions("true or false without quotes"));
  CHECK_THROWS_WITH(assisted_study("delegation.pause = 1"),
                    third_line && Mentions("no effect without a delegate"));
  CHECK_THROWS_WITH(assisted_study("affect.tips = \"t.toml\""), third_line && Mentions("nobody is shown"));
  CHECK_THROWS_WITH(assisted_study("affect.signal = true"),
                    third_line && Mentions("did you mean \"signals\""));
  for (const std::string key : {"delegate", "elicitation"})
    CHECK_THROWS_WITH(assisted_study(key + " = true", condition_section("a", "table")),
                      third_line && Mentions("a table hides"));
  for (const std::string key : {"delegate", "elicitation", "affect"})
    CHECK_THROWS_WITH(content_study("\n" + key + " = true"),
                      third_line && Mentions("needs alternating offers"));
  CHECK_THROWS_WITH(content_study("protocol = { kind = \"alternating\", turns = 6 }\nelicitation = true"),
                    third_line && Mentions("list [[domains]]"));
}

TEST_CASE("instructions speak of assistance only where there is some") {
  const auto told = [](const std::string& settings) {
    const Study study = assisted_study(settings);
    return plain_text(
        filled_in({{.spans = {{"{elicitation}{delegate}{affect}"}}}}, facts_of(study, 0, nullptr)));
  };
  CHECK(told("").empty());
  CHECK_THAT(told("delegate = \"proposer\"\ndelegation.most_questions = 7"),
             Mentions("In one of the two roles you have an agent") && Mentions("is 7."));
  CHECK_THAT(told("affect.signals = true\nelicitation = true"),
             Mentions("signal a feeling") && Mentions("you enter what matters") && !Mentions("tips"));
}

TEST_CASE("a side's trends and interests name issues and values") {
  const Study study = study_with_side(R"(trends = { Car = "rising" }
interests = [{ name = "Thrift", served_by = { Pay = "falling" } },
             { name = "Ease", served_by = { Car = { yes = 1 }, Pay = { 2 = 0.4 } } }])");
  const DomainCase& facts = case_of(study.domains.at(0));
  CHECK(facts.trends.proposer == std::vector{0, 1});
  CHECK(facts.trends.responder.empty());
  CHECK(facts.interests.proposer ==
        std::vector<Interest>{{"Thrift", {{1, 0.5, 0}, {0, 0}}}, {"Ease", {{0, 0.4, 0}, {0, 1}}}});
  CHECK_THROWS_WITH(study_with_side("trends = { Cars = \"rising\" }"),
                    Mentions("d.toml:5: ") && Mentions("the keys here are Pay, Car"));
  CHECK_THROWS_WITH(study_with_side("interests = [{ name = \"A\", served_by = { Car = [0, 1] } }]"),
                    Mentions("{ \"yes\" = 1 }"));
}

TEST_CASE("a domain that is probably not meant is pointed out") {
  const auto warnings = [](const Study& study) {
    std::string all;
    for (const std::string& warning : review_study(study).warnings) all += warning;
    return all;
  };
  CHECK_THAT(warnings(study_with_side("trends = { Pay = \"falling\", Car = \"rising\" }")),
             Mentions("\"Pay\" go against") && !Mentions("\"Car\"") && !Mentions("same preferences"));
  CHECK_THAT(warnings(study_with_side("reservation = 0.3")), Mentions("as a utility, write 30"));
  CHECK_THAT(warnings(study_with_side("reservation = 1")), !Mentions("as a utility"));
  CHECK_THAT(warnings(assisted_study("", condition_section("a") + R"([[domains]]
id = "twins"
issues = [{ name = "A", values = [1, 2], proposer = [0, 9], responder = [0, 9] }]
)")),
             Mentions("\"twins\" have the same preferences"));
}

TEST_CASE("a Genius file called domain.xml takes the name of its folder") {
  const auto id_of = [](const std::string& path) {
    const std::string issue = R"(<objective><issue index="1" name="A"><item value="x" evaluation="1"/>)"
                              R"(<item value="y" evaluation="2"/></issue>)";
    return study_of(
               "periods = 1\nprotocol = { kind = \"alternating\", turns = 6 }\n" + condition_section("a") +
                   "[[domains]]\nproposer.profile = \"p.xml\"\nresponder.profile = \"p.xml\"\nfile = \"" +
                   path + "\"\n",
               {{path, "<negotiation_template><utility_space>" + issue +
                           "</objective></utility_space></negotiation_template>"},
                {"p.xml",
                 "<utility_space>" + issue + R"(<weight index="1" value="1"/></objective></utility_space>)"}})
        .game_id(0);
  };
  CHECK(id_of("anac/laptop/domain.xml") == "laptop");
  CHECK(id_of("anac/travel.xml") == "travel");
  CHECK(id_of("domain.xml") == "domain");
}

}  // namespace
}  // namespace ctlab::testing
