// The [analysis] block, the factors of a design, and the tests that follow from them.
#include <fmt/format.h>

#include "analysis/inference/holm.hpp"
#include "analysis/results/results.hpp"
#include "experiments/study/study_file.hpp"
#include "tests/analysis/worked_data.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

std::string condition_toml(const std::string& name, const std::string& view,
                           const std::string& settings = "") {
  return fmt::format("[[conditions]]\nname = '{}'\nview = '{}'\nseats = 4\n{}\n", name, view, settings);
}

StudyDesign design_from(const std::string& toml) {
  return design_of(parse_study(
      {{"study.toml", "periods = 1\n" + toml}, {"one.md", "Bargain."}, {"two.md", "Share it out."}}));
}

/// Three proposers in each condition. The second and the fourth condition differ most clearly.
Rounds rounds_under(const StudyDesign& design) {
  std::string rounds = least_header + "\n";
  const std::array<std::array<const char*, 3>, 4> gifts{
      {{"B", "Y", "BY"}, {"B", "BY", "B"}, {"B", "Y", "Y"}, {"Y", "Y", "Y"}}};
  for (std::size_t i = 0; i < design.conditions.size(); ++i) {
    for (std::size_t person = 0; person < 3; ++person) {
      rounds += fmt::format("{0},b,{0}{1},{0}r{1},{2},G,accept\n", design.conditions[i].name, person,
                            gifts.at(i).at(person));
    }
  }
  Rounds data = pool({worked(rounds)});
  data.sessions.at(0).design = design;
  return data;
}

/// One round for each value, by a person of their own.
Sample sample_of_values(const std::vector<double>& values, int first_id, bool own_groups) {
  Sample sample;
  for (const double value : values) {
    const int id = first_id + static_cast<int>(sample.size());
    sample.push_back({.value = value, .person = id, .game = id, .group = own_groups ? id : first_id});
  }
  return sample;
}

const std::string two_views = condition_toml("a", "task") + condition_toml("b", "table");

}  // namespace

TEST_CASE("Holm's correction steps down, and never lets a later p-value fall") {
  const std::vector<double> adjusted = holm_adjusted({0.04, 0.005, 0.03, 0.01, 0.9});
  const std::vector<double> by_hand{0.09, 0.025, 0.09, 0.04, 0.9};
  for (std::size_t i = 0; i < by_hand.size(); ++i) CHECK(adjusted.at(i) == Approx(by_hand[i]));
  CHECK(holm_adjusted({0.6, 0.7}) == std::vector{1.0, 1.0});
}

TEST_CASE("equivalence by t-tests equals the closed form") {
  // The difference is 1 with variance 2 / 3. With two degrees of freedom, a tail is (1 - t / sqrt(2 + t^2))
  // / 2.
  const auto tail = [](double gap) { return (1 - gap / std::sqrt(4 / 3.0 + gap * gap)) / 2; };
  const Sample first = sample_of_values({2, 3, 4}, 0, false);
  const Sample second = sample_of_values({1, 2, 3}, 10, false);
  const Equivalence wide = test_equivalence(first, second, false, 1, 5);
  CHECK(wide.p_value.value() == Approx(tail(4)));
  CHECK(test_equivalence(second, first, false, 1, 5).p_value.value() == Approx(tail(4)));
  CHECK(test_equivalence(first, second, false, 1, 0.5).p_value.value() == Approx(tail(-0.5)));
  CHECK(test_equivalence(first, second, false, 1, wide.interval.value().high).p_value.value() ==
        Approx(0.05));
  CHECK_FALSE(test_equivalence(first, {}, false, 1, 5).p_value);
}

TEST_CASE("equivalence by permutation counts one tail of the arrangements") {
  const Sample first = sample_of_values({1, 2, 3, 4}, 0, true);
  const Sample second = sample_of_values({1, 2, 3, 4}, 10, true);
  // Shifted by 10 the groups lie wholly apart. Shifted by 3 two of them tie, and may change places.
  CHECK(test_equivalence(first, second, false, 1, 10).p_value.value() == Approx(1 / 70.0));
  CHECK(test_equivalence(first, second, false, 1, 3).p_value.value() == Approx(2 / 70.0));
}

TEST_CASE("a mean is clustered by group once there are four") {
  Sample sample = sample_of_values({0, 2, 4, 6, 8, 10, 12, 14}, 0, true);
  for (Observation& round : sample) round.group /= 2;
  // The groups' means are 1, 5, 9 and 13.
  CHECK(clustered_mean(sample).clustered_by == Clusters::groups);
  CHECK(clustered_mean(sample).standard_error.value() == Approx(std::sqrt(80 / 3.0 / 4)));
  sample.resize(6);
  CHECK(clustered_mean(sample).clusters == 6);
}

TEST_CASE("a mistake in the analysis block is refused with its line") {
  const std::string claim = "[[analysis.equivalence]]\nmeasures = ['accepted']\n";
  const auto [block, message] = GENERATE_COPY(table<std::string, std::string>({
      {"[analysis]\nprimery = []\n", "did you mean \"primary\""},
      {"[analysis]\nprimary = ['offer_benefit.propser']\n", "offer_benefit.proposer"},
      {"[[analysis.equivalence]]\nmargin = 5\n", "for no measure"},
      {claim, "margin"},
      {claim + "margin = 0\n", "above 0"},
      {claim + "margin = 10\n", "must be a fraction"},
      {claim + "margin = 0.1\nconditions = ['a', 'c']\n", "no condition \"c\""},
      {claim + "margin = 0.1\nconditions = ['a']\n", "two different conditions"},
      {claim + "margin = 0.1\n" + claim + "margin = 0.2\nconditions = ['b', 'a']\n", "two margins"},
  }));
  const std::string toml = block + two_views;
  CHECK_THROWS_WITH(design_from(toml), Mentions("study.toml:") && Mentions(message));
}

TEST_CASE("a design comes back from its file as it was") {
  const StudyDesign design = design_from(
      "[payment]\ncurrency = 'EUR'\nshow_up_fee = 7.5\npoints_per_unit = 150\n[analysis]\nprimary = "
      "['accepted']\n"
      "[[analysis.equivalence]]\nmargin = 0.125\n" +
      condition_toml("Zoë \"1\" \\", "task", "time.propose = 1.5\ninstructions = 'one.md'") +
      condition_toml("b", "table", "feedback.other_score = false"));
  CHECK(design.payment.value().per_point == Approx(1 / 150.0));
  CHECK(design.plan.equivalence == std::vector<EquivalenceClaim>{{{}, MeasureId::accepted, 0.125}});
  CHECK(parse_design(format_design(design, "abc"), "design.toml") == std::pair{design, std::string("abc")});
  CHECK_THROWS_WITH(parse_design("format = 3", "design.toml"), Mentions("newer ctlab"));
}

TEST_CASE("wording is a factor only where the study varies it under the same rules") {
  const std::string views = condition_toml("a", "task", "instructions = 'one.md'") +
                            condition_toml("b", "table", "instructions = 'two.md'\ndebriefing = 'one.md'");
  CHECK(factors_between(design_from(views), "a", "b") == Factors{"view"});
  const StudyDesign framed = design_from(views + condition_toml("c", "task", "instructions = 'two.md'"));
  CHECK(factors_between(framed, "a", "c") == Factors{"wording"});
  CHECK(factors_between(framed, "a", "b") == Factors{"view", "wording"});
  CHECK(factors_between(framed, "c", "b") == Factors{"view"});
  CHECK_FALSE(factors_between(framed, "a", "z"));
}

TEST_CASE("two by two conditions give four contrasts, corrected as one family") {
  const std::string hurried = "time = { propose = 30, respond = 10 }";
  const Results results = analyze(
      rounds_under(design_from("[analysis]\nprimary = ['offer_benefit.responder', 'accepted']\n" + two_views +
                               condition_toml("c", "task", hurried) + condition_toml("d", "table", hurried))),
      {.quick = true});
  REQUIRE(results.comparisons.size() == 4);
  CHECK(results.comparisons[1].factors == Factors{"time limits"});
  CHECK(results.not_contrasted.at(0).second == "d");
  CHECK(results.plan.source == PlanSource::study);
  CHECK(results.plan.family == 8);
  // b against d has the least p-value. All offers were accepted, so that cannot be tested but still counts.
  const std::vector<Contrast>& contrasts = results.comparisons[2].contrasts;
  CHECK(contrasts[0].measure->name == "offer_benefit.responder");
  CHECK(contrasts[0].p_value_holm.value() == Approx(8 * contrasts[0].leading.p_value.value()));
  CHECK((contrasts[1].primary && !contrasts[1].p_value_holm));
  CHECK_FALSE(contrasts[2].primary);
}

TEST_CASE("two conditions that differ in two factors are contrasted, with both named") {
  const StudyDesign design =
      design_from(condition_toml("a", "task") + condition_toml("b", "table", "confirm = true"));
  CHECK(analyze(rounds_under(design), {.quick = true}).comparisons.at(0).factors ==
        Factors{"view", "confirm"});
}

TEST_CASE("flags state a plan that is not preregistered") {
  const Rounds data = rounds_under(design_from("[analysis]\nprimary = ['accepted']\n" + two_views));
  const auto with = [&](const PlanFlags& flags) { return analyze(data, {.quick = true, .plan = flags}); };
  const Results results = with({"offer_benefit.responder", "offer_benefit.responder = 400", "b, a"});
  CHECK(results.plan.source == PlanSource::flags);
  CHECK_THAT(results.notes.back(), Mentions("in place of the study's own, so it is not preregistered"));
  const Contrast& contrast = results.comparisons.at(0).contrasts.at(0);
  CHECK(contrast.equivalence.value().p_value.value() < 0.05);
  CHECK(contrast.p_value_holm == contrast.equivalence.value().p_value);
  CHECK(with({"accepted"}).plan.source == PlanSource::study);
  CHECK_THROWS_WITH(with({"offers"}), Mentions("--primary: there is no measure \"offers\""));
  CHECK_THROWS_WITH(with({"", "accepted"}), Mentions("not a measure and its margin"));
  CHECK_THROWS_WITH(with({"", "", "a,b"}), Mentions("needs --margins"));
}
