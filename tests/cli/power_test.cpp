// ctlab power, as a user runs it, and against sessions from ctlab simulate.
#include <cmath>
#include <nlohmann/json.hpp>

#include "analysis/data/pool.hpp"
#include "analysis/inference/clustered_tests.hpp"
#include "analysis/power/power_plan.hpp"
#include "analysis/results/contrasts.hpp"
#include "experiments/study/study_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace ctlab::testing {
namespace {

const std::string power_conditions = R"(
periods = 6
practice.periods = 1
conditions = [{ name = "<a>", view = "task", seats = 16 }, { name = "=b", view = "table", seats = 16 }]
)";

std::string simulated_for_power(const Scratch& scratch, const std::string& study, int seed) {
  std::string db = scratch.path(std::to_string(seed) + ".db");
  REQUIRE(run_ctlab({"simulate", study, "--db", db, "--seed", std::to_string(seed)}).status == 0);
  return db;
}

/// Who plays whom on which game, whatever numbers the people and groups have.
std::vector<std::vector<int>> games_by_person(const Arm& arm, const std::vector<std::string>& ids,
                                              const std::vector<SolvedGame>* solved) {
  std::map<std::pair<int, Side>, std::vector<int>> by_person;
  for (const Play& play : arm.plays) {
    const int game = solved == nullptr
                         ? play.round->game
                         : std::ranges::find(ids, (*solved)[play.round->game].game.id) - ids.begin();
    for (const Side side : both_sides) by_person[{play.people[side], side}].push_back(game);
  }
  std::vector<std::vector<int>> lists;
  for (auto& [person, games] : by_person) {
    std::ranges::sort(games);
    lists.push_back(games);
  }
  std::ranges::sort(lists);
  return lists;
}

TEST_CASE("power's quick sessions agree with those of ctlab simulate") {
  const Scratch scratch;
  const std::string file = scratch.write(
      "study.toml", GENERATE(std::string(),
                             std::string("assignment.design = 'within'\nmatching.rule = 'random-stranger'")) +
                        power_conditions);
  const Study study = load_study(file);
  std::vector<std::string> ids;
  ids.reserve(study.games.size());
  for (const Game& game : study.games) ids.push_back(game.id);
  const TrialPlayer player(study);
  constexpr int sessions = 12;
  constexpr int repeats = 25;
  std::vector<Rounds> parts;
  Trial same_seeds(2);
  Trial many(2);
  for (int seed = 1; seed <= sessions; ++seed) {
    parts.push_back(load_rounds(simulated_for_power(scratch, file, seed)));
    const Schedule schedule = make_schedule(study, trial_labels(study.open_seats()), seed);
    player.play(same_seeds, schedule, crowd_of(study), seed);
    for (int repeat = 0; repeat < repeats; ++repeat)
      player.play(many, schedule, crowd_of(study), 1000 * seed + repeat);
  }
  const Rounds data = pool(std::move(parts));
  for (const Arm& real : split_into_arms(data)) {
    const int condition = real.name == "<a>" ? 0 : 1;
    CHECK(games_by_person(real, ids, &data.games) ==
          games_by_person(same_seeds.arms[condition], ids, nullptr));
    for (const Measure& measure : all_measures()) {
      CAPTURE(real.name, measure.name);
      const Sample quick = sample_of(many.arms[condition], measure);
      Sample played = sample_of(real, measure);
      for (Observation& round : played) round.person += many.people;
      const TestResult apart = compare_by_participant(played, quick);
      CHECK(std::abs(apart.difference.value()) < 3.5 * apart.standard_error.value());
      CHECK(static_cast<double>(played.size()) * repeats / quick.size() == Approx(1).epsilon(0.08));
    }
  }
}

TEST_CASE("power writes a page, a plot, a table and its numbers") {
  const Scratch scratch;
  const std::string study = scratch.write("study.toml", power_conditions);
  const Finished run =
      run_ctlab({"power", study, "--sessions", "8, 1", "--participants", "32,17", "--studies", "50",
                 "--measures", "equilibrium_offers", "--out", scratch.path("out")});
  REQUIRE(run.status == 0);
  CHECK(run.err.empty());
  CHECK_THAT(run.out, Mentions("SIMULATED") && Mentions("Of 17 who come") && Mentions("within-game"));
  CHECK_THAT(contents_of(scratch.path("out/power.html")), Mentions("<svg") && !Mentions("<a>"));
  CHECK_THAT(contents_of(scratch.path("out/power.svg")), Mentions("against =b") && !Mentions("<a>"));
  CHECK_THAT(contents_of(scratch.path("out/power.csv")),
             Mentions("'=b,equilibrium_offers,0,,8,32,256,6,50,"));
  const auto found =
      nlohmann::json::parse(contents_of(scratch.path("out/power.json"))).at("hypotheses").at(0);
  REQUIRE(found.at("sizes").size() == 4);
  CHECK(found.at("sizes").at(0).at("participants") == 16);
  CHECK(found.at("smallest_with_groups").at("participants") == 128);
  CHECK(found.at("smallest_with_groups").at("mean_difference") < 0);
}

TEST_CASE("power carries over the difference that analyze finds in a pilot, and says how unsure it is") {
  const Scratch scratch;
  const std::string study = scratch.write("study.toml", power_conditions);
  const std::string pilot = simulated_for_power(scratch, study, 1);
  const auto contrast =
      nlohmann::json::parse(run_ctlab({"analyze", pilot, "--json", "--quick"}).out).at("contrasts").at(0);
  const auto all = nlohmann::json::parse(run_ctlab({"power", study, "--pilot", pilot, "--scale-effect", "0.5",
                                                    "--sessions", "8", "--studies", "100", "--json"})
                                             .out);
  CHECK_THAT(all.at("notes").at(0).get<std::string>(), Mentions("SIMULATED") && Mentions("16 people"));
  const auto found = all.at("hypotheses").at(0);
  const double sign = found.at("conditions") == contrast.at("conditions") ? 1 : -1;
  const double difference = sign * contrast.at("difference").get<double>();
  CHECK(found.at("pilot").at("difference").get<double>() == Approx(difference));
  CHECK(found.at("sizes").back().at("mean_difference").get<double>() == Approx(difference / 2).margin(0.8));

  const std::string other = source_path("experiments/studies/task-vs-table/study.toml");
  CHECK_THAT(run_ctlab({"power", other, "--pilot", pilot}).err,
             Mentions("the pilot has no condition \"task\""));
}

TEST_CASE("power leaves out agents and says so, or refuses if no contrast is left") {
  const Scratch scratch;
  const auto power_with = [&](const std::string& third) {
    const std::string study = R"(periods = 4
conditions = [{ name = "a", view = "task", seats = 8 },
  { name = "b", view = "task", seats = 8, agent_seats = { nash = 4 }, agent_role = "proposer" })";
    return run_ctlab({"power", scratch.write("study.toml", study + third + "]"), "--studies", "5",
                      "--sessions", "2", "--measures", "accepted", "--json"});
  };
  CHECK_THAT(power_with("").err, Mentions("in \"b\" they do not"));
  const Finished run =
      power_with(R"(, { name = "c", view = "table", seats = 10, agent_seats = { nash = 2 } })");
  REQUIRE(run.err.empty());
  CHECK_THAT(run.out, Mentions("do not play each other there") && Mentions("against agents are left out"));
  const auto hypotheses = nlohmann::json::parse(run.out).at("hypotheses");
  REQUIRE(hypotheses.size() == 1);
  CHECK(hypotheses.at(0).at("conditions") == nlohmann::json::array({"a", "c"}));
  CHECK(hypotheses.at(0).at("sizes").back().at("participants_per_session") == 8 + 4 + 8);
}

TEST_CASE("power refuses what makes no sense, and names the flag") {
  const Scratch scratch;
  const std::string study = scratch.write("study.toml", power_conditions);
  const auto [flag, value] = GENERATE(table<std::string, std::string>({{"--sessions", "2,x"},
                                                                       {"--sessions", "0"},
                                                                       {"--participants", "2"},
                                                                       {"--studies", "0"},
                                                                       {"--target", "80"},
                                                                       {"--scale-effect", "nan"},
                                                                       {"--scale-effect", "10"},
                                                                       {"--measures", "offers"}}));
  const Finished run = run_ctlab({"power", study, flag, value});
  CHECK(run.status != 0);
  CHECK_THAT(run.err, Mentions(flag));
}

}  // namespace
}  // namespace ctlab::testing
