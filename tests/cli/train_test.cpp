// ctlab train and ctlab predict, as a user runs them, and the agents that play by their model.
#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

#include "experiments/agents/roster.hpp"
#include "experiments/study/study_folder.hpp"
#include "game/lens.hpp"
#include "game/trails_scenario.hpp"
#include "tests/analysis/worked_data.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace ctlab::testing {
namespace {

using ModelJson = nlohmann::json;

struct TrainRun {
  Finished run;
  ModelJson model;
};

TrainRun train_on_text(const std::string& rounds, const std::vector<std::string>& flags = {}) {
  const Scratch scratch;
  scratch.write("rounds.csv", rounds);
  scratch.write("games.jsonl", worked_games);
  std::vector<std::string> command{"train", scratch.path(), "--out", scratch.path("m.json")};
  command.insert(command.end(), flags.begin(), flags.end());
  const Finished run = run_ctlab(command);
  return {run, run.status == 0 ? ModelJson::parse(contents_of(scratch.path("m.json"))) : ModelJson()};
}

std::vector<ModelJson> predicted_lines(const Finished& run) {
  REQUIRE(run.status == 0);
  std::istringstream text(run.out);
  std::vector<ModelJson> lines;
  for (std::string line; std::getline(text, line);) lines.push_back(ModelJson::parse(line));
  return lines;
}

AgentEntry agent_with_model(const std::string& kind, const std::string& model) {
  const StudyFiles files{{"study.toml", "[[agents]]\nname = '" + kind + "'\nmodel = 'm.json'"},
                         {"m.json", model}};
  StudyFolder folder(&files);
  AgentEntry entry = Roster::read(folder.read_study(), folder).find(kind);
  CHECK(folder.files_read() == files);
  return entry;
}

TEST_CASE("predict gives the chances and the best offer that were worked out by hand") {
  const Scratch scratch;
  const std::string model = scratch.write("m.json", R"({"format": "ctlab-model", "version": 1,
    "proposers": {"model": "selfish", "types": [{"weights": {"own": 0.01}}]},
    "responders": {"model": "selfish", "lapse": 0.2, "types": [{"weights": {"constant": 0, "own": 1}}]},
    "answered": {"tolerance": 10, "offers": [[100, 0]]}})");
  const Finished run = run_ctlab({"predict", model, scratch.write("g.jsonl", worked_games)});
  const std::vector<ModelJson> lines = predicted_lines(run);
  REQUIRE(lines.size() == 2);
  CHECK(lines[0].at("id") == "a");
  CHECK(lines[0].at("exchanges").size() == 6);

  const ModelJson& first = lines[0].at("best");
  CHECK((first.at("give") == "R" && first.at("take") == "G" && first.at("unseen") == false));
  CHECK(first.at("p_accept") == 0.5);
  CHECK(first.at("expected_benefit") == 52.5);
  const double total = 1 + std::exp(-0.1) + 2 * std::exp(1.15) + std::exp(1.05) + std::exp(1.25);
  CHECK(std::abs(first.at("p_offer").get<double>() - std::exp(1.05) / total) < 1e-12);

  const ModelJson& second = lines[1].at("best");
  CHECK((second.at("give") == "B" && second.at("take") == "G" && second.at("unseen") == true));
  CHECK(std::abs(second.at("p_accept").get<double>() - 0.9) < 1e-12);
  CHECK_THAT(run.err, Mentions("in 1 of 2 games the best offer is unlike"));

  const Finished swapped = run_ctlab({"predict", scratch.path("g.jsonl"), model});
  CHECK(swapped.status == 1);
  CHECK_THAT(swapped.err, Mentions("g.jsonl") && Mentions("expected a model file"));
}

TEST_CASE("train counts only people's own decisions, and warns when it pools conditions") {
  const TrainRun pooled = train_on_text(worked_rounds);
  REQUIRE(pooled.run.status == 0);
  CHECK_THAT(pooled.run.err, Mentions("table, task are pooled"));
  CHECK(pooled.model.at("proposers").at("decisions") == 7);
  CHECK(pooled.model.at("responders").at("decisions") == 5);
  CHECK(pooled.model.at("provenance").at("simulated") == false);

  const TrainRun task = train_on_text(worked_rounds, {"--condition", "task", "--proposers", "inequity"});
  CHECK_THAT(task.run.err, !Mentions("pooled"));
  CHECK(task.model.at("proposers").at("model") == "inequity");
  CHECK(task.model.at("proposers").at("decisions") == 5);
  CHECK(task.model.at("answered").at("offers") == ModelJson::parse("[[95, 115], [105, 0], [105, 105]]"));

  CHECK_THAT(train_on_text(worked_rounds, {"--condition", "Task"}).run.err,
             Mentions("name one of table, task"));
  CHECK(train_on_text(worked_rounds, {"--responders", "strategic"}).run.status == 2);
  CHECK(train_on_text(worked_rounds, {"--responder-types", "0"}).run.status == 2);
}

TEST_CASE("decisions made facing an agent are kept apart, and a side may have none") {
  const std::string against_agent =
      least_header + ",proposer_kind,responder_kind\ntask,a,bot,p1,R,G,accept,agent,human\n";
  const std::string mixed =
      against_agent + "task,b,p1,p2,B,G,accept,human,human\ntask,a,p2,p1,,G,reject,human,human\n";
  const TrainRun people = train_on_text(mixed);
  REQUIRE(people.run.status == 0);
  CHECK(people.model.at("responders").at("decisions") == 2);
  CHECK_THAT(people.run.err, Mentions("facing an agent are left out (1)"));
  const ModelJson both = train_on_text(mixed, {"--facing", "both"}).model;
  CHECK(both.at("responders").at("decisions") == 3);
  CHECK(both.at("proposers").at("decisions") == 2);

  const TrainRun alone = train_on_text(against_agent);
  CHECK(alone.model.at("provenance").at("facing") == "agents");
  CHECK_THAT(alone.run.err, Mentions("has no proposers") && Mentions("Every offer was accepted"));
  CHECK(train_on_text(against_agent, {"--facing", "people"}).run.status == 1);
  CHECK(agent_with_model("learned", alone.model.dump()).kind == "learned");
  CHECK_THROWS_WITH(agent_with_model("human-like", alone.model.dump()),
                    Mentions("study.toml:3") && Mentions("has no proposers"));
}

TEST_CASE("a session and its export train the same model, whose best offer the learned agent makes") {
  const Scratch scratch;
  const std::string db = scratch.path("s.db");
  const std::string study = source_path("experiments/studies/task-vs-table/study.toml");
  REQUIRE(run_ctlab({"simulate", study, "--db", db, "--seed", "1"}).status == 0);
  REQUIRE(run_ctlab({"export", db, "--out", scratch.path("data")}).status == 0);
  const Finished trained = run_ctlab({"train", db, "--condition", "task", "--out", scratch.path("m.json")});
  CHECK_THAT(trained.out, Mentions("SIMULATED") && Mentions("96 rounds of \"task\" (task view)"));
  const std::string text = contents_of(scratch.path("m.json"));
  CHECK(run_ctlab({"train", scratch.path("data"), "--condition", "task", "--out", scratch.path("n.json"),
                   "--json", "--threads", "1"})
            .out == text);
  const ModelJson held_out = ModelJson::parse(text).at("proposers").at("held_out");
  CHECK(held_out.at("loss") < held_out.at("chance"));
  CHECK_THAT(run_ctlab({"train", db, "--proposers", "social", "--out", db}).err,
             Mentions("never overwritten"));

  const AgentEntry learned = agent_with_model("learned", text);
  CHECK(training_warnings(learned, ViewKind::task).size() == 1);
  CHECK_THAT(training_warnings(learned, ViewKind::table).at(1), Mentions("trained in the task view"));
  const std::string games_file = scratch.path("data/games.jsonl");
  const std::vector<Game> games = parse_games(contents_of(games_file), games_file);
  const auto lines = predicted_lines(run_ctlab({"predict", scratch.path("m.json"), games_file}));
  REQUIRE(lines.size() == games.size());
  for (std::size_t i = 0; i < games.size(); ++i) {
    const Bargain bargain(std::make_shared<TrailsScenario>(games[i]));
    const Act act = learned.make({})->act({Lens{}.view(bargain, Side::proposer)});
    const Exchange offer = act.kind == ActKind::offer ? std::get<Exchange>(act.terms) : Exchange{};
    CHECK(lines[i].at("best").at("give") == offer.give.letters());
    CHECK(lines[i].at("best").at("take") == offer.take.letters());
  }
}

}  // namespace
}  // namespace ctlab::testing
