// What the learned proposer earns against simulated responders, what the wrong context costs it, and its
// speed. An argument sets the number of seeds. Exits with 1 if a target is missed.
#include "tests/experiments/agents/earnings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <numeric>

#include "experiments/simulated/temperament.hpp"

namespace {

using namespace ctlab;
using namespace ctlab::testing;

constexpr int new_games = 1000;

double mean(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double standard_error(const std::vector<double>& values) {
  const double centre = mean(values);
  double squares = 0;
  for (const double value : values) squares += (value - centre) * (value - centre);
  return std::sqrt(squares / static_cast<double>(values.size() * (values.size() - 1)));
}

/// One value for each seed, under each name.
struct Figures {
  std::map<std::string, std::vector<double>> by_name;

  void add(const std::string& name, double value) { by_name[name].push_back(value); }

  void print() const {
    for (const auto& [name, values] : by_name) {
      fmt::print("  {:44} {:8.3f} +- {:5.3f}   from {:.3f} to {:.3f}\n", name, mean(values),
                 standard_error(values), std::ranges::min(values), std::ranges::max(values));
    }
  }
};

bool meets_target(const ResponderPopulation& population, double exploration, int seeds) {
  const ModelSpec plain{find_model_kind(Side::responder, "social")};
  Figures figures;
  std::map<std::string, int> chosen;
  for (Seed seed = 1; seed <= static_cast<Seed>(seeds); ++seed) {
    const Decisions data = play_training_rounds({.exploration = exploration, .seed = seed}, population);
    const TrainedSide trained = train_side(Side::responder, data, {.seed = seed});
    const EarningsTrial trial(population, new_games, seed);
    ++chosen[trained.spec.name()];
    figures.add("informed, points", trial.informed());
    figures.add("learned, %", 100 * trial.share(trained));
    figures.add("plain logit, %", 100 * trial.share(train_side(Side::responder, data, {.specs = {plain}})));
    figures.add("equilibrium, %", 100 * trial.share(equilibrium_agent()));
    figures.add("Nash, %", 100 * trial.share(nash_agent()));
  }
  const bool met = mean(figures.by_name["learned, %"]) >= 100 * population.target;
  fmt::print("{}; {:g}% of offers by lot (target {:g}%{})\n", population.name, 100 * exploration,
             100 * population.target, met ? "" : ": MISSED");
  figures.print();
  for (const auto& [name, count] : chosen) fmt::print("  chosen {:2} times: {}\n", count, name);
  return met;
}

Temperament shipped_person(ViewKind view, Seed seed, int person) {
  return draw_temperament(default_populations()[static_cast<int>(view)], derive(seed, "responder", person),
                          "");
}

/// Both sides are of the view's shipped population, and nobody explores, as in a session.
Decisions rounds_in_context(ViewKind view, Seed seed) {
  return play_training_rounds({view, 0, seed}, [&](int number) -> AnswerRule {
    const Temperament person = shipped_person(view, seed, number);
    return [=](double /*p*/, double r) { return person.chance_of_accepting(r); };
  });
}

/// Against 2,000 people who are not among those trained on.
EarningsTrial trial_in_context(ViewKind view, Seed seed) {
  std::vector<Temperament> people(2000);
  for (int i = 0; i < std::ssize(people); ++i) people[i] = shipped_person(view, seed, training_pairs + i);
  std::map<double, double> known;
  const auto p_accept = [&](double /*p*/, double r) {
    const auto [entry, added] = known.try_emplace(r, 0);
    for (int i = 0; added && i < std::ssize(people); ++i) {
      entry->second += people[i].chance_of_accepting(r) / static_cast<double>(people.size());
    }
    return entry->second;
  };
  return {p_accept, new_games, seed};
}

double offer_loss(const BehaviourModel& proposers, const std::vector<MenuChoice>& offers) {
  double total = 0;
  for (const MenuChoice& offer : offers) total -= std::log(proposers.p_offer(*offer.menu)[offer.option]);
  return total / static_cast<double>(offers.size());
}

void compare_contexts(int seeds) {
  constexpr std::array views{ViewKind::task, ViewKind::table};
  const ModelSpec strategic{find_model_kind(Side::proposer, "strategic")};
  Figures figures;
  for (Seed seed = 1; seed <= static_cast<Seed>(seeds); ++seed) {
    std::map<ViewKind, BySide<TrainedSide>> trained;
    for (const ViewKind view : views) {
      const Decisions data = rounds_in_context(view, derive(seed, name_of(view)));
      trained[view] = {train_side(Side::proposer, data, {.specs = {strategic}, .seed = seed}),
                       train_side(Side::responder, data, {.seed = seed})};
    }
    for (const ViewKind met : views) {
      const EarningsTrial trial = trial_in_context(met, seed);
      const Decisions fresh = rounds_in_context(met, derive(seed, "fresh"));
      double cost = 0;
      for (const ViewKind source : views) {
        const std::string pair = fmt::format("meets {}, trained in {}", name_of(met), name_of(source));
        const double percent = 100 * trial.share(trained[source].responder);
        figures.add(pair + ", %", percent);
        figures.add(pair + ", offer loss", offer_loss(trained[source].proposer.model, fresh.proposer));
        cost += source == met ? percent : -percent;
      }
      figures.add(fmt::format("meets {}, cost in points of %", name_of(met)), cost);
      figures.add(fmt::format("meets {}, informed, points", name_of(met)), trial.informed());
    }
  }
  fmt::print("The shipped populations\n");
  figures.print();
}

template <class Work>
double seconds_of(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void time_training_and_turns() {
  const Decisions data = play_training_rounds({}, responder_populations().back());
  BySide<TrainedSide> trained;
  for (const Side side : both_sides) {
    const double seconds = seconds_of([&] { trained[side] = train_side(side, data, {.threads = 1}); });
    fmt::print("Training the {} on one core: {:.2f} s ({})\n", name_of(side), seconds,
               trained[side].spec.name());
  }
  const auto agent = learned_agent(trained.responder.model);
  const std::vector<Game> games = generate_games({}, 20'000, 1);
  std::vector<Turn> turns(games.size());
  std::ranges::transform(games, turns.begin(), [](const Game& game) { return proposer_turn(game); });
  const auto microseconds = [&](Agent& player) {
    const double seconds = seconds_of([&] {
      for (const Turn& turn : turns) (void)player.act(turn);
    });
    return 1e6 * seconds / static_cast<double>(turns.size());
  };
  fmt::print("A turn, solving included: learned {:.1f}, equilibrium {:.1f} microseconds\n",
             microseconds(*agent), microseconds(*equilibrium_agent()));
}

}  // namespace

int main(int argc, char** argv) {
  const int seeds = argc > 1 ? std::max(2, std::stoi(argv[1])) : 20;
  time_training_and_turns();
  fmt::print("Over {} seeds: the mean, its standard error and the range. % is of the informed proposer.\n",
             seeds);
  bool met = true;
  for (const ResponderPopulation& population : responder_populations()) {
    met = meets_target(population, TrainingRounds().exploration, seeds) && met;
    (void)meets_target(population, 0, seeds);
  }
  compare_contexts(seeds);
  return met ? 0 : 1;
}
