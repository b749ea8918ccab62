#include "analysis/power/power.hpp"

#include "analysis/power/power_report.hpp"
#include "analysis/power/power_shards.hpp"
#include "tests/analysis/calibration.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

Study study_for_power(const std::string& more = "", const std::string& second_view = "table") {
  return parse_study({{"study.toml", "periods = 6\n" + more +
                                         "\nconditions = [{ name = 'a', view = 'task', seats = 8 }, "
                                         "{ name = 'b', view = '" +
                                         second_view + "', seats = 8 }]"}});
}

PowerRows power_with(const Study& study, PowerRequest request, int threads = 0) {
  request.participants = {study.open_seats()};
  return simulate_power(plan_power(study, request), threads);
}

void play_sessions(Trial& trial, const TrialPlayer& player, const Study& study, int sessions, Seed seed) {
  for (int session = 0; session < sessions; ++session) {
    const Seed own = derive(seed, session);
    player.play(trial, make_schedule(study, trial_labels(study.open_seats()), own), crowd_of(study), own);
  }
}

TEST_CASE("each leading test rejects in 3% to 7% of 1,000 studies without an effect, and finds a true one") {
  const CalibrationDesign& design = calibration_designs[GENERATE(0, 1, 2)];
  CAPTURE(design.name);
  const RejectionsByMeasure alarms = count_rejections(design, false, 1000);
  for (const Rejections& measure : alarms) {
    CHECK(measure.leading >= 30);
    CHECK(measure.leading <= 70);
  }
  if (design.test == TestKind::groups) CHECK(alarms[2].paper > 100);
  CHECK(count_rejections(design, true, 200)[0].leading > 60);
}

TEST_CASE("Wilson's interval equals Newcombe's worked examples") {
  // Statistics in Medicine 17 (1998), table II, method 3.
  const Interval usual = PowerCount{.studies = 263, .found = 81}.interval();
  CHECK(usual.low == Approx(0.2553).margin(1e-4));
  CHECK(usual.high == Approx(0.3662).margin(1e-4));
  CHECK(PowerCount{.studies = 20}.interval().high == Approx(0.1611).margin(1e-4));
}

TEST_CASE("power depends on the seed, but not on the threads or on the other sizes asked for") {
  const Study study = study_for_power();
  const PowerRows alone = power_with(study, {.sessions = {6}, .studies = 40}, 1);
  CHECK(power_with(study, {.sessions = {1, 6}, .studies = 40}, 3)[1].counts == alone[0].counts);
  CHECK(power_with(study, {.sessions = {6}, .studies = 40, .seed = 2})[0].counts != alone[0].counts);
}

TEST_CASE("six sessions get the test of groups, and an effect scaled to nothing gives false alarms") {
  const PowerRows rows = power_with(study_for_power(), {.sessions = {1, 5, 6}, .studies = 300, .scale = 0});
  CHECK(rows[1].counts[0].usual_test() == TestKind::within_game);
  CHECK(rows[2].counts[0].usual_test() == TestKind::groups);
  CHECK(rows[1].counts[0].power() == Approx(0.05).margin(0.04));
  CHECK(rows[2].counts[0].mean_difference().value() == Approx(0).margin(0.6));
  CHECK(smallest_reaching(rows, 0, 0.8) == nullptr);
}

TEST_CASE("the headline warns of a larger size at which power falls") {
  // Six sessions can give no p below 2 / 64, which is above 0.05 after Holm's correction of two tests.
  const Study study = study_for_power("analysis.primary = ['offer_benefit.responder', 'accepted']");
  const PowerPlan plan = plan_power(study, {.sessions = {5, 6}, .studies = 50, .scale = 2});
  const Report report = make_power_report(plan, simulate_power(plan));
  CHECK_THAT(std::get<Bullets>(report.sections.at(0).blocks.at(0)).items.at(0).text,
             Mentions("avoid 6 sessions") && Mentions("falls to 0%"));
}

TEST_CASE("primary measures are corrected as one family, whichever of them are shown") {
  const PowerRequest request{.sessions = {2}, .measures = {"offer_benefit.responder"}, .studies = 200};
  const PowerCount plain = power_with(study_for_power(), request)[0].counts.at(0);
  const std::string primary = "analysis.primary = ['offer_benefit.responder'";
  CHECK(power_with(study_for_power(primary + "]"), request)[0].counts.at(0) == plain);
  const PowerRows family = power_with(study_for_power(primary + ", 'accepted', 'responder_ahead']"), request);
  CHECK(family[0].counts.size() == 3);
  CHECK(family[0].counts[0].difference_millionths == plain.difference_millionths);
  CHECK(family[0].counts[0].found < plain.found);
}

TEST_CASE("a primary measure that cannot be simulated still counts in the family, also in shards") {
  const auto with_primary = [](const std::string& more) {
    return study_for_power("chat = true\nanalysis.primary = ['offer_benefit.responder'" + more + "]");
  };
  const PowerRequest request{.sessions = {2}, .studies = 200};
  const Study study = with_primary(", 'messages', 'length'");
  CHECK(merge_power_shards({sharded_power_run(plan_power(study, request)), {}}).plan.family() == 3);
  CHECK(power_with(study, request)[0].counts.at(0).found <
        power_with(with_primary(""), request)[0].counts.at(0).found);
}

TEST_CASE("a shard whose plan points past its conditions is refused") {
  PowerPlan plan = plan_power(study_for_power(), {});
  plan.hypotheses.at(0).second = GENERATE(-1, 2);
  const GatheredShards shards{sharded_power_run(plan), {}};
  CHECK_THROWS_WITH(merge_power_shards(shards), Mentions("damaged"));
}

TEST_CASE("a claim of equivalence has power where the populations are equal, if its margin is wide") {
  const auto power_within = [](const std::string& margin) {
    const Study study = study_for_power(
        "analysis.equivalence = [{ measures = ['offer_benefit.proposer'], margin = " + margin + " }]",
        "task-with-payoffs");
    return power_with(study, {.sessions = {2}, .studies = 100})[0].counts.at(0).power();
  };
  CHECK(power_within("40") > 0.95);
  CHECK(power_within("1") < 0.05);
}

TEST_CASE("a pilot's spreads are recovered from data that have known ones") {
  const bool within = GENERATE(false, true);
  const Study study = calibration_study({.seats = 32, .periods = within ? 6 : 12, .within = within});
  const TrialPlayer player(study);
  Trial trial(2);
  play_sessions(trial, player, study, 40, 1);
  const PilotEffect truth{.difference = 6,
                          .game_sd = 30,
                          .person_sd = {8, 14},
                          .person_correlation = 0.6,
                          .round_sd = 15,
                          .counted = {0.8, 1}};
  const auto samples = draw_like_pilot(truth, 2, trial.arms[0], trial.arms[1], Side::proposer, 1);
  const PilotEffect found = spreads_in(samples, true);
  CHECK(leading_test(samples[0], samples[1], true, 1).difference.value() == Approx(12).margin(1.5));
  CHECK(static_cast<double>(samples[0].size()) / samples[1].size() == Approx(0.8).margin(0.02));
  CHECK(found.game_sd == Approx(30).epsilon(0.15));
  CHECK(found.person_sd[0] == Approx(8).epsilon(0.15));
  CHECK(found.person_sd[1] == Approx(14).epsilon(0.1));
  CHECK(found.round_sd == Approx(15).epsilon(0.05));
  CHECK(found.person_correlation == Approx(within ? 0.6 : 0).margin(0.15));
}

TEST_CASE("a large pilot gives about the power of the populations that played it") {
  const Study study = study_for_power();
  PowerPlan plan = plan_power(study, {.sessions = {2, 6},
                                      .participants = {16},
                                      .measures = {"offer_benefit.proposer", "proposer_ahead"},
                                      .studies = 400});
  const PowerRows expected = simulate_power(plan);
  const TrialPlayer player(study);
  Trial pilot(2);
  play_sessions(pilot, player, study, 150, 1);
  plan.from_pilot = true;
  for (Hypothesis& each : plan.hypotheses)
    each.pilot = measure_pilot(pilot.arms[0], pilot.arms[1], *each.measure);
  const PowerRows found = simulate_power(plan);
  for (const int row : {0, 1}) {
    for (const int measure : {0, 1})
      CHECK(found[row].counts[measure].power() == Approx(expected[row].counts[measure].power()).margin(0.15));
  }
}

TEST_CASE("the cautious scale reaches the end of the interval that is nearer to zero") {
  CHECK(PilotEffect{-10, Interval{-16, -4}}.cautious_scale() == 0.4);
  CHECK(PilotEffect{10, Interval{5, 15}}.cautious_scale() == 0.5);
  CHECK_FALSE(PilotEffect{10, Interval{-1, 21}}.cautious_scale());
}

}  // namespace
}  // namespace ctlab::testing
