// The parsers on the labelled CraigslistBargain dialogues, in five folds cut by dialogue.
// With "tune", it tests on a fifth of the first fold's training part instead: choose settings by that alone.
#include <fmt/format.h>

#include <ctime>
#include <set>

#include "formats/files/file.hpp"
#include "models/dialogue/linear_parser.hpp"
#include "models/dialogue/rule_parser.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/places.hpp"

namespace ctlab::dialogue {
namespace {

constexpr int folds = 5;

struct Tally {
  std::array<double, intent_count> labelled{};
  std::array<double, intent_count> answered{};
  std::array<double, intent_count> agreed{};
  double total = 0;
  double correct = 0;

  void add(const Parser& parser, const std::vector<Dialogue>& dialogues) {
    for (const Dialogue& dialogue : dialogues) {
      const std::vector<SpeechAct> acts = parser.parse(dialogue.texts);
      for (std::size_t i = 0; i < acts.size(); ++i) {
        ++total;
        ++labelled[static_cast<int>(dialogue.labels[i])];
        ++answered[static_cast<int>(acts[i].intent)];
        if (acts[i].intent != dialogue.labels[i]) continue;
        ++correct;
        ++agreed[static_cast<int>(acts[i].intent)];
      }
    }
  }

  [[nodiscard]] double f1(int intent) const {
    return 2 * agreed[intent] / std::max(1.0, labelled[intent] + answered[intent]);
  }

  [[nodiscard]] std::string summary() const {
    double sum = 0;
    for (int i = 0; i < intent_count; ++i) sum += f1(i);
    return fmt::format("accuracy {:.2f}%, macro-F1 {:.3f}", 100 * correct / total, sum / intent_count);
  }
};

struct Split {
  std::vector<Dialogue> training;
  std::vector<Dialogue> test;
};

Split split(const std::vector<Dialogue>& dialogues, int fold) {
  Split parts;
  for (int i = 0; i < std::ssize(dialogues); ++i)
    (i % folds == fold ? parts.test : parts.training).push_back(dialogues[i]);
  return parts;
}

std::vector<Dialogue> read_corpus(const std::filesystem::path& folder) {
  const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(folder), {});
  std::vector<Dialogue> all;
  for (const std::filesystem::path& file : files) {
    const std::vector<Dialogue> dialogues = parse_dialogue_file(read_file(file), file, Labels::required);
    all.insert(all.end(), dialogues.begin(), dialogues.end());
  }
  return all;
}

double utterances_a_second(const Parser& parser, const std::vector<Dialogue>& dialogues) {
  Tally tally;
  const double milliseconds = milliseconds_for([&] { (tally = {}).add(parser, dialogues); });
  return 1000 * tally.total / milliseconds;
}

void measure(const std::vector<Dialogue>& corpus, int fold_count) {
  Tally learned;
  Tally rules;
  for (int fold = 0; fold < fold_count; ++fold) {
    const Split parts = split(corpus, fold);
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t ticks = std::clock();
    const LinearParser parser = train_linear_parser(parts.training);
    const double processor = static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC;
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    Tally own;
    own.add(parser, parts.test);
    learned.add(parser, parts.test);
    rules.add(RuleParser(), parts.test);
    fmt::print("Fold {}: {}; trained in {:.1f} s ({:.1f} s of processor time); {:.0f} utterances a second\n",
               fold + 1, own.summary(), elapsed.count(), processor, utterances_a_second(parser, parts.test));
  }
  fmt::print("Learned: {}\nRules: {}; {:.0f} utterances a second\n", learned.summary(), rules.summary(),
             utterances_a_second(RuleParser(), corpus));
  fmt::print("{:14} {:>10} {:>10} {:>9}\n", "Intent", "Utterances", "Learned F1", "Rules' F1");
  for (int i = 0; i < intent_count; ++i) {
    fmt::print("{:14} {:10.0f} {:10.3f} {:9.3f}\n", intent_names[i], learned.labelled[i], learned.f1(i),
               rules.f1(i));
  }
}

}  // namespace
}  // namespace ctlab::dialogue

int main(int argc, char** argv) {
  using namespace ctlab::dialogue;
  const auto folder = ctlab::testing::reference_file("data/dialogue/intents");
  if (!folder) return 0;
  const std::vector<Dialogue> corpus = read_corpus(*folder);
  const bool tune = argc > 1 && std::string_view(argv[1]) == "tune";
  measure(tune ? split(corpus, 0).training : corpus, tune ? 1 : folds);
}
