#include "experiments/content/facts.hpp"

#include "tests/experiments/content/samples.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

using PairList = std::vector<BySide<int>>;

Group group_with(int members, const std::vector<PairList>& periods) {
  Group group;
  for (int slot = 0; slot < members; ++slot) group.slots.push_back(slot);
  for (const PairList& pairs : periods) {
    Period& period = group.periods.emplace_back(Period{.number = static_cast<int>(group.periods.size()) + 1});
    for (const BySide<int>& pair : pairs) period.pairs.push_back({pair});
  }
  return group;
}

std::string stated(const std::string& text, const Study& study, const Group* group = nullptr) {
  std::string result = plain_text(filled_in({{.spans = {{text}}}}, facts_of(study, 0, group)));
  if (!result.empty()) result.pop_back();
  return result;
}

const PairList first_pairs{{0, 1}, {2, 3}};
const PairList first_reversed{{1, 0}, {3, 2}};
const PairList second_pairs{{0, 3}, {2, 1}};
const PairList third_pairs{{0, 2}, {1, 3}};

}  // namespace

TEST_CASE("the matching is stated from the pairs, whatever the study planned") {
  const Study study = content_study("");
  const Group strangers = group_with(4, {first_pairs, second_pairs, third_pairs});
  const Group repeats = group_with(4, {first_pairs, second_pairs, first_reversed});
  const Group partners = group_with(4, {first_pairs, first_reversed});
  const Group odd = group_with(3, {{{0, 1}}, {{1, 2}}, {{2, 0}}});
  CHECK(stated("{matching}", study, &strangers) == "You never meet the same participant twice.");
  CHECK_THAT(stated("{matching}", study, &repeats), Mentions("may meet the same one more than once"));
  CHECK(stated("{matching}", study, &partners) == "You meet the same participant in every round.");
  CHECK(stated("{matching}", study, &odd) ==
        "You never meet the same participant twice. In some rounds you may have to sit out.");
  CHECK(stated("{periods} of {group_size}", study, &partners) == "2 of 4");
  // Random strangers who happen never to meet again read the same as those who do.
  CHECK(stated("{matching}", content_study("matching.rule = \"random-stranger\""), &strangers) ==
        stated("{matching}", study, &repeats));
}

TEST_CASE("practice rounds and other blocks are told apart") {
  const Study study = content_study("");
  Group group = group_with(4, {first_pairs, first_reversed, second_pairs});
  group.periods[0].practice = true;
  CHECK(stated("{practice} {periods}. {matching}", study, &group) ==
        "One practice round comes first. It does not count. 2. You never meet the same participant twice. "
        "This does "
        "not apply to practice rounds.");

  Group blocks = group_with(4, {first_pairs, first_pairs, second_pairs, second_pairs});
  blocks.periods[2].condition = blocks.periods[3].condition = 1;
  CHECK(stated("{periods}/{total_periods} {matching}", study, &blocks) ==
        "2/4 You meet the same participant in every round of this part.");
}

TEST_CASE("roles are stated from the pairs") {
  const Study study = content_study("");
  const std::pair<std::vector<PairList>, std::string> cases[] = {
      {{first_pairs, second_pairs}, "You keep the same role"},
      {{first_pairs, first_reversed}, "each role in half of the rounds"},
      {{first_pairs, first_reversed, second_pairs}, "each role in about half of the rounds"},
      {{first_pairs, third_pairs}, "Your role can change"}};
  for (const auto& [periods, sentence] : cases) {
    const Group group = group_with(4, periods);
    CHECK_THAT(stated("{roles}", study, &group), Mentions(sentence));
  }
}

TEST_CASE("participants are told when a computer may take a seat, at the door too") {
  const Group group = group_with(4, {first_pairs});
  const Study mixed = content_study("", {}, condition_section("a") + "simulated_seats = 1\n");
  CHECK_THAT(stated("{matching}", mixed, &group), Mentions("may be a computer program"));
  CHECK_THAT(stated("{matching}", content_study("dropouts.rule = \"stand-in\""), &group),
             Mentions("If somebody leaves"));
  const Study second =
      content_study("", {}, condition_section("a") + condition_section("b") + "simulated_seats = 1\n");
  CHECK_THAT(stated("{computer}", second), Mentions("may be a computer program"));
  CHECK(filled_in({{.spans = {{"{computer}"}}}}, facts_of(second, 0, &group)).empty());
}

TEST_CASE("payment, time and scoring are stated from the study") {
  const std::string payment = "[payment]\ncurrency = \"EUR\"\nshow_up_fee = 5\nstarting_points = 300\n";
  const Study study = content_study("time.propose = 90\n" + payment + "per_point = 0.005\nround_to = 0.5");
  CHECK(stated("{show_up_fee}; {minimum_payment}; {starting_points}; {rate}", study) ==
        "5.00 EUR; 5.00 EUR; 300; 10 points = 0.05 EUR");
  CHECK(stated("{paid_rounds} {rounding}", study) ==
        "The points of all 3 rounds count. The amount is rounded up to the next 0.50 EUR.");
  CHECK(stated("{propose_seconds}: {time_limits}", study) ==
        "90: You have 90 seconds to make an offer. If time runs out, the round ends with no deal.");
  CHECK(stated("{goal_points} {chip_points} {distance_points} {{periods}} {", study) ==
        "100 10 15 {periods} {");

  const Study drawn = content_study(payment + "points_per_unit = 150\ndrawn_periods = 2\nbye_points = 40");
  const Group odd = group_with(3, {{{0, 1}}, {{1, 2}}, {{2, 0}}});
  CHECK(stated("{rate}. {paid_rounds}", drawn, &odd) ==
        "150 points = 1.00 EUR. 2 rounds are drawn at random at the end, and only their points count. A "
        "round that "
        "you sit out counts as 40 points.");
  const Group shortened = group_with(4, {first_pairs, second_pairs});
  CHECK(stated("{paid_rounds}", drawn, &shortened) == "The points of all 2 rounds count.");
}

TEST_CASE("the server's sentences are translated like any text, and are not among a seat's texts") {
  const Study study = content_study(
      "time.respond = 30\ntexts.facts.time.respond = \"你有{seconds}秒。\"\ntexts.facts.time.out = \"\"\n"
      "texts.\"facts.matching.strangers\" = \"Ποτέ δύο φορές.\"");
  CHECK(stated("{matching} {time_limits}", study) == "Ποτέ δύο φορές. 你有30秒。");
  CHECK(study.conditions[0].texts.empty());
  CHECK_THROWS_WITH(content_study("texts.facts.time.out = \"{seconds}\""),
                    Mentions("has nothing to put in {seconds}"));
  CHECK_THROWS_WITH(content_study("texts.facts.roles.fixd = \"\""),
                    Mentions("did you mean \"facts.roles.fixed\"?"));
}

TEST_CASE("a placeholder without a value is found when the study is read") {
  const auto read = [](const std::string& text, const std::string& view = "task") {
    return content_study("consent = \"c.md\"", {{"c.md", "Hello\n\n" + text}}, condition_section("a", view));
  };
  CHECK_THROWS_WITH(read("{show up fee}"),
                    Mentions("c.md:3: there is no placeholder {show up fee}; did you mean"));
  CHECK_THROWS_WITH(read("{a, b}"), Mentions("write {{ and }} for plain braces"));
  CHECK_THROWS_WITH(read("{rate}"),
                    Mentions("c.md:3: {rate} cannot be stated in condition \"a\": the study has no"));
  CHECK_THROWS_WITH(read("{respond_seconds}"), Mentions("that decision has no time limit"));
  CHECK_THROWS_WITH(read("{goal_points}", "table"), Mentions("a table view must not hint at the game"));
  CHECK_NOTHROW(read("{{a, b}} {goal_points}"));

  Study mixed = content_study("");
  mixed.games.push_back(mixed.games[0]);
  mixed.games[1].rules.scoring.chip = 5;
  CHECK_THAT(fact_obstacle(mixed, mixed.conditions[0], "chip_points").value(),
             Mentions("games differ in their scoring"));
}
