// Real people's ultimatum strategies: how well the models predict offers, and what the learned proposer
// earns.
#include <fmt/format.h>

#include <cmath>
#include <map>

#include "formats/files/csv.hpp"
#include "game/random.hpp"
#include "models/agents/classic.hpp"
#include "models/agents/learned.hpp"
#include "models/behaviour/selection.hpp"
#include "models/behaviour/validation.hpp"
#include "tests/support/places.hpp"

namespace {

using namespace ctlab;

constexpr int pie = 100;
constexpr int earning_folds = 5;
constexpr int answers_each = 12;
constexpr double share_by_lot = 0.2;

struct Strategy {
  int offer = 0;
  int least_accepted = 0;
};

DealBenefit split(int offer) { return {static_cast<double>(pie - offer), static_cast<double>(offer)}; }

std::vector<Strategy> read_strategies(const std::string& text) {
  std::vector<Strategy> people;
  for (CsvReader csv(text, "ultimatum.csv", {"offer", "least_accepted"}); csv.next();) {
    people.push_back({static_cast<int>(csv.number(csv.column("offer"))),
                      static_cast<int>(csv.number(csv.column("least_accepted")))});
  }
  return people;
}

/// Each person makes their offer, and answers by their threshold some offers of these people or drawn by lot.
Decisions decisions_of(const std::vector<Strategy>& people) {
  std::vector<DealBenefit> splits(pie + 1);
  for (int offer = 0; offer <= pie; ++offer) splits[offer] = split(offer);
  const auto menu = std::make_shared<const Menu>(splits, std::nullopt);
  const int count = static_cast<int>(people.size());
  Random random(1);
  Decisions data;
  for (int person = 0; person < count; ++person) {
    data.proposer.push_back({person, person, menu, people[person].offer});
    for (int i = 0; i < answers_each; ++i) {
      const int offer =
          random.chance(share_by_lot) ? random.below(pie + 1) : people[random.below(count)].offer;
      data.responder.push_back(
          answer_decision(person, person, split(offer), offer >= people[person].least_accepted));
    }
  }
  return data;
}

void print_losses(const std::vector<Strategy>& people) {
  const std::vector<ModelSpec> specs = model_specs(Side::proposer, 2);
  const Validation validation = validate_models(specs, decisions_of(people)).value();
  const auto strategic = std::ranges::find(specs, "strategic", &ModelSpec::name) - specs.begin();
  const auto count = static_cast<double>(people.size());
  fmt::print(
      "Held-out loss of {} offers (chance {:.3f}), and its excess over strategic's +- standard error\n",
      people.size(), std::log(pie + 1));
  for (std::size_t i = 0; i < specs.size(); ++i) {
    const double loss = mean_full_loss(validation.by_model[i]);
    const double excess = loss - mean_full_loss(validation.by_model[strategic]);
    double squares = 0;
    for (std::size_t person = 0; person < people.size(); ++person) {
      const double gap = validation.by_model[i][person].full - validation.by_model[strategic][person].full;
      squares += (gap - excess) * (gap - excess);
    }
    fmt::print("  {:20} {:.3f}  {:+.3f} +- {:.3f}\n", specs[i].name(), loss, excess,
               std::sqrt(squares / (count * (count - 1))));
  }
}

int offer_by(const std::unique_ptr<Agent>& agent) {
  View view{.kind = ViewKind::table, .legal = {ActKind::offer, ActKind::pass}};
  for (int offer = 0; offer <= pie; ++offer) {
    view.options.push_back({Cell{offer}, split(offer).proposer, split(offer).responder});
  }
  view.options.push_back({Cell{pie + 1}, 0, 0, true});
  return std::get<Cell>(agent->act({view}).terms).number;
}

/// The mean earnings of each offer against these people's thresholds.
std::vector<double> earnings_against(const std::vector<Strategy>& people) {
  std::vector<double> earnings(pie + 1);
  for (const Strategy& person : people) {
    for (int offer = person.least_accepted; offer <= pie; ++offer) {
      earnings[offer] += (pie - offer) / static_cast<double>(people.size());
    }
  }
  return earnings;
}

void print_earnings(const std::vector<Strategy>& people) {
  const std::vector<int> order = Random(1).permutation(static_cast<int>(people.size()));
  const ModelSpec plain{find_model_kind(Side::responder, "social")};
  std::map<std::string, double> earned;
  for (int fold = 0; fold < earning_folds; ++fold) {
    std::vector<Strategy> seen;
    std::vector<Strategy> held_out;
    for (int i = 0; i < std::ssize(order); ++i) {
      (i % earning_folds == fold ? held_out : seen).push_back(people[order[i]]);
    }
    const Decisions data = decisions_of(seen);
    const TrainedSide trained = train_side(Side::responder, data);
    const int learned = offer_by(learned_agent(trained.model));
    const int by_logit = offer_by(learned_agent(train_side(Side::responder, data, {{plain}}).model));
    const std::vector<double> earnings = earnings_against(held_out);
    fmt::print("Fold {}: the learned proposer offers {} ({}), a plain logit {}; {} would be best\n", fold + 1,
               learned, trained.spec.name(), by_logit, std::ranges::max_element(earnings) - earnings.begin());
    earned["learned"] += earnings[learned];
    earned["plain logit"] += earnings[by_logit];
    earned["equilibrium"] += earnings[offer_by(equilibrium_agent())];
    earned["Nash"] += earnings[offer_by(nash_agent())];
    earned["best in hindsight"] += std::ranges::max(earnings);
    for (const Strategy& person : held_out) {
      earned["people"] += earnings[person.offer] / static_cast<double>(held_out.size());
    }
  }
  fmt::print("Mean earnings of {} against held-out people's thresholds\n", pie);
  for (const auto& [name, total] : earned) fmt::print("  {:20} {:.1f}\n", name, total / earning_folds);
}

}  // namespace

int main() {
  const auto file = testing::reference_file("data/choices/ultimatum.csv");
  if (!file) return 0;
  const std::vector<Strategy> people = read_strategies(testing::contents_of(*file));
  print_losses(people);
  print_earnings(people);
}
