// Whether each reward raises its own measure, in words, on the listings of CraigslistBargain's test split.
// With "tune", it plays the dev split instead: choose settings by that alone.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <ctime>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "formats/files/file.hpp"
#include "formats/files/listing_file.hpp"
#include "game/random.hpp"
#include "models/dialogue/manager_training.hpp"
#include "models/dialogue/self_play.hpp"
#include "models/dialogue/talker.hpp"
#include "tests/support/places.hpp"

namespace ctlab::dialogue {
namespace {

constexpr int plays_in_a_role = 2;

/// The two sources space and split a dialogue differently, so it is known by its first letters.
std::string opening_letters(const std::vector<std::string>& texts) {
  constexpr std::size_t enough = 80;
  std::string letters;
  for (const std::string& text : texts) {
    for (const unsigned char letter : text) {
      if (std::isalpha(letter) != 0) letters += static_cast<char>(std::tolower(letter));
    }
  }
  return letters.substr(0, enough);
}

std::vector<Dialogue> corpus_without_the_splits(const std::filesystem::path& folder) {
  std::set<std::string> held_out;
  for (const char* split : {"craigslist/dev.json", "craigslist/test.json"}) {
    for (const nlohmann::json& dialogue : nlohmann::json::parse(read_file(folder / split))) {
      std::vector<std::string> texts;
      for (const nlohmann::json& event : dialogue.at("events")) {
        if (event.at("action") == "message") texts.push_back(event.at("data"));
      }
      held_out.insert(opening_letters(texts));
    }
  }
  std::vector<Dialogue> kept;
  int left_out = 0;
  for (const auto& file :
       std::set<std::filesystem::path>(std::filesystem::directory_iterator(folder / "intents"), {})) {
    for (Dialogue& dialogue : parse_dialogue_file(read_file(file), file, Labels::required)) {
      if (held_out.contains(opening_letters(dialogue.texts))) {
        ++left_out;
      } else {
        kept.push_back(std::move(dialogue));
      }
    }
  }
  fmt::print("Training on {} dialogues; {} of the dev and test splits are left out\n", kept.size(), left_out);
  return kept;
}

/// Sums over the plays of one thing, which the data set lists with up to three targets.
struct ThingTotals {
  double plays = 0;
  double deals = 0;
  std::array<double, 4> in_deals{};  ///< By `ManagerKind`.
};
using Totals = std::vector<ThingTotals>;
constexpr std::array goals{ManagerKind::utility, ManagerKind::fairness, ManagerKind::length};

Totals play_listings(const DialogueAgentSettings& agent, const DialogueAgentSettings& partner,
                     const std::vector<Listing>& listings) {
  std::map<std::string, ThingTotals> things;
  for (int play = 0; play < 2 * plays_in_a_role * std::ssize(listings); ++play) {
    const Listing& listing = listings[play / (2 * plays_in_a_role)];
    const Side side = both_sides[play % 2];
    BySide<DialogueAgentSettings> agents{partner, partner};
    agents[side] = agent;
    const Transcript transcript = play_dialogue(agents, listing, derive(1, "play", play));
    ThingTotals& thing = things[listing.title];
    ++thing.plays;
    if (!transcript.accepted) continue;
    ++thing.deals;
    for (const ManagerKind goal : goals) {
      thing.in_deals.at(static_cast<int>(goal)) +=
          reward_of(goal, listing, side, transcript.offer, static_cast<int>(transcript.lines.size()));
    }
  }
  Totals totals;
  totals.reserve(things.size());
  for (const auto& [title, thing] : things) totals.push_back(thing);
  return totals;
}

ThingTotals sum_of(const Totals& totals, const std::vector<int>& things) {
  ThingTotals sum;
  for (const int thing : things) {
    sum.plays += totals[thing].plays;
    sum.deals += totals[thing].deals;
    for (std::size_t i = 0; i < sum.in_deals.size(); ++i) sum.in_deals[i] += totals[thing].in_deals[i];
  }
  return sum;
}

/// With a 95% interval from a paired bootstrap over things.
template <class Measure>
std::string gain_in(const Measure& measure, const Totals& improved, const Totals& supervised) {
  constexpr int resamples = 2000;
  const int count = static_cast<int>(improved.size());
  const auto gain = [&](const std::vector<int>& things) {
    return measure(sum_of(improved, things)) - measure(sum_of(supervised, things));
  };
  Random random(1);
  std::vector<int> things = random.permutation(count);
  const double estimate = gain(things);
  std::vector<double> gains(resamples);
  for (double& each : gains) {
    for (int& thing : things) thing = random.below(count);
    each = gain(things);
  }
  std::ranges::sort(gains);
  return fmt::format("{:+.3f} [{:+.3f}, {:+.3f}]", estimate, gains[resamples / 40],
                     gains[resamples - 1 - resamples / 40]);
}

void compare_managers(const std::shared_ptr<const DialogueModel>& model, const DialogueAgentSettings& partner,
                      const std::vector<Listing>& listings) {
  fmt::print("{:11} {:>9} {:>8} {:>8} {:>7}  {:26} {}\n", "Manager", "Agreement", "Utility", "Fairness",
             "Length", "Own measure in deals", "Own reward, -1 for no deal");
  Totals supervised;
  for (int kind = 0; kind < std::ssize(names(ManagerKind{})); ++kind) {
    const auto manager = static_cast<ManagerKind>(kind);
    const Totals totals = play_listings({model, manager, {model, &model->parser}}, partner, listings);
    const ThingTotals all = sum_of(totals, Random(1).permutation(static_cast<int>(totals.size())));
    fmt::print("{:11} {:8.1f}% {:8.3f} {:8.3f} {:7.2f}", ctlab::name_of(manager), 100 * all.deals / all.plays,
               all.in_deals[1] / all.deals, all.in_deals[2] / all.deals, all.in_deals[3] / all.deals);
    if (manager == ManagerKind::supervised) {
      supervised = totals;
      fmt::print("  ({:.0f} dialogues each, about {} things)\n", all.plays, totals.size());
      continue;
    }
    const auto measure = [&](const ThingTotals& sum) { return sum.in_deals.at(kind) / sum.deals; };
    const auto reward = [&](const ThingTotals& sum) {
      return (sum.in_deals.at(kind) + sum.deals) / sum.plays - 1;
    };
    fmt::print("  {:26} {}\n", gain_in(measure, totals, supervised), gain_in(reward, totals, supervised));
  }
}

}  // namespace
}  // namespace ctlab::dialogue

int main(int argc, char** argv) {
  using namespace ctlab::dialogue;
  const auto folder = ctlab::testing::reference_file("data/dialogue");
  if (!folder) return 0;
  const bool tune = argc > 1 && std::string_view(argv[1]) == "tune";
  const std::vector<Dialogue> corpus = corpus_without_the_splits(*folder);
  const std::clock_t ticks = std::clock();
  const auto model = std::make_shared<const DialogueModel>(train_dialogue_model(corpus, 1));
  fmt::print("Trained in {:.1f} s of processor time\n",
             static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC);
  const auto listings =
      ctlab::read_listings(*folder / "craigslist" / (tune ? "dev.json" : "test.json")).listings;
  fmt::print("\n{} listings, against the supervised manager\n", listings.size());
  compare_managers(model, {model, ManagerKind::supervised, {model, &model->parser}}, listings);
  fmt::print("\nAgainst the agent without a model, which no manager has met in training\n");
  compare_managers(model, {}, listings);
}
