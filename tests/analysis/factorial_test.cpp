// Main effects and the interaction of two by two conditions.
#include <fmt/format.h>

#include <cmath>

#include "analysis/inference/linear_contrast.hpp"
#include "analysis/report/sections.hpp"
#include "formats/wire/json.hpp"
#include "tests/analysis/worked_data.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

/// From a, b differs in `confirm`, c in `history` and d in both. The responders' mean benefits, by group:
///   a: 70 and 0   b: 115 and 115   c: 0 and 0   d: 105 and 35
Rounds confirm_by_history() {
  std::string rounds = least_header + ",group\n";
  const auto play = [&](const std::string& group, const std::vector<std::string>& gifts) {
    for (const std::string& gift : gifts)
      rounds += fmt::format("{0},b,{1}p,{1}r,{2},G,accept,{1}\n", group[0], group, gift);
  };
  play("a1", {"B", "B", "Y"});
  play("d1", {"B"});
  play("d2", {"B", "Y", "Y"});
  for (const char* group : {"a2", "c1", "c2"}) play(group, {"Y"});
  for (const char* group : {"b1", "b2"}) play(group, {"BY"});
  Rounds data = pool({worked(rounds)});
  data.sessions.at(0).design = StudyDesign{.conditions = {{"a"}, {"d"}, {"b"}, {"c"}},
                                           .differences = {{"confirm", {"false", "true", "true", "false"}},
                                                           {"history", {"false", "true", "false", "true"}}}};
  return data;
}

}  // namespace

TEST_CASE("a linear contrast has Satterthwaite's degrees of freedom, and needs two units in each condition") {
  std::vector<Sample> samples(2);
  int group = 0;
  for (const double value : {1.0, 3.0}) samples[0].push_back({.value = value, .group = group++});
  for (const double value : {2.0, 4.0, 6.0}) samples[1].push_back({.value = value, .group = group++});
  const std::vector<double> weights{-1, 1};
  // The variances of the two means are 1 and 4 / 3.
  const TestResult test = linear_contrast(samples, weights);
  CHECK(test.difference.value() == Approx(2));
  CHECK(test.standard_error.value() == Approx(std::sqrt(7 / 3.0)));
  CHECK(test.degrees_of_freedom.value() == Approx(49 / 17.0));

  for (Observation& round : samples[1]) round.session = 1;
  const TestResult by_session = linear_contrast(samples, weights);
  CHECK(by_session.difference.value() == Approx(2));
  CHECK_FALSE(by_session.p_value);
  CHECK_THAT(by_session.why_not, Mentions("two sessions"));
}

TEST_CASE("two by two conditions have the main effects and the interaction worked out by hand") {
  const Rounds data = confirm_by_history();
  const Results results = analyze(data, {.quick = true, .plan = {.primary = "offer_benefit.responder"}});
  CHECK(results.plan.family == 4);
  const json::Value factorial = json::parse(format_results(results)).at("factorial");
  CHECK(factorial.at("conditions") == json::Value::array({"a", "b", "c", "d"}));
  // The means are 35, 115, 0 and 70. The first and the last have a variance of 1225, and the others none.
  // That leaves two degrees of freedom, with which p is 1 - t / sqrt(2 + t^2).
  const auto check_effect = [&](int place, const std::string& name, double estimate, double variance) {
    const json::Value& effect = factorial.at("effects").at(place);
    const double t = std::abs(estimate) / std::sqrt(variance);
    CHECK(effect.at("measure") == "offer_benefit.responder");
    CHECK(effect.at("effect").get<std::string>() == name);
    CHECK(effect.at("estimate").get<double>() == Approx(estimate));
    CHECK(effect.at("interval").at(1).get<double>() == Approx(estimate + 4.302653 * std::sqrt(variance)));
    CHECK(effect.at("p_value").get<double>() == Approx(1 - t / std::sqrt(2 + t * t)));
  };
  check_effect(0, "confirm", 75, 612.5);
  check_effect(1, "history", -40, 612.5);
  check_effect(2, "interaction", -10, 2450);

  CHECK_THAT(render_text({.sections = {factorial_section(results)}}),
             Mentions("[-31.5, 181.5]") && Mentions("outside Holm's family") && !Mentions("Accepted"));
  CHECK(results.factorial.value().measures.at(0).means[3].difference.value() == Approx(70));
  CHECK_THAT(factorial_findings(results).items.at(0).text,
             Mentions("the effect of confirm was 75.0 (95% interval -31.5 to 181.5; p = 0.094)") &&
                 Mentions("that of history -40.0") && Mentions("interaction -10.0"));
  // Every offer was accepted.
  CHECK_THAT(render_html(make_report(results, data)),
             Mentions("Effects on the other measures") && Mentions("all groups have the same mean"));
}

TEST_CASE("four conditions have no main effects unless they cross two factors between subjects") {
  Rounds uncrossed = confirm_by_history();
  uncrossed.sessions.at(0).design.value().differences.at(1).values.at(1) = "another";
  CHECK_FALSE(analyze(uncrossed, {.quick = true}).factorial.has_value());
  Rounds within = confirm_by_history();
  within.rounds.back().people = within.rounds.front().people;
  CHECK(json::parse(format_results(analyze(within, {.quick = true}))).at("factorial").is_null());
}
