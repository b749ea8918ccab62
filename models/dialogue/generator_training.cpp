// Gathers templates from labelled dialogues.
#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "models/dialogue/generator.hpp"
#include "models/dialogue/generator_retrieval.hpp"
#include "models/dialogue/generator_sieve.hpp"
#include "models/dialogue/templates.hpp"

namespace ctlab::dialogue {

namespace wording {
namespace {

constexpr int most_for_an_intent_and_role = 80;
constexpr int most_context_words = 24;
/// Rarer words of a context, such as names, stay out of the model file.
constexpr int fewest_dialogues_with_a_word = 5;

struct Gathered {
  Template form;
  Words context;
  int count = 0;
  double fluency = 0;
};

/// A corpus names no speakers, but a bid below the one that it answers, or that answers it, is the buyer's.
std::optional<Side> bidder_of(const std::vector<Heard>& lines, int at, Intent intent) {
  const std::optional<double> own = lines[at].price;
  const int step = intent == Intent::init_price ? 1 : -1;
  for (int i = at + step; own && i >= 0 && i < std::ssize(lines); i += step) {
    if (lines[i].price && lines[i].price != own) return own < lines[i].price ? buyer_side : seller_side;
  }
  return std::nullopt;
}

class Harvest {
 public:
  void add(const Dialogue& dialogue) {
    const std::vector<Heard> lines(dialogue.texts.begin(), dialogue.texts.end());
    std::set<std::string> words;
    for (int i = 0; i < std::min(std::ssize(lines), std::ssize(dialogue.labels)); ++i) {
      words.insert(lines[i].words.begin(), lines[i].words.end());
      const Intent intent = dialogue.labels[i];
      const std::optional<Template> form = template_of(lines[i], intent, bidder_of(lines, i, intent));
      if (!form) continue;
      Gathered& entry = found_[{intent, form->role, form->text}];
      if (entry.count++ == 0) entry = {*form, i > 0 ? lines[i - 1].words : Words(), 1};
    }
    for (const std::string& word : words) ++dialogues_with_[word];
  }

  /// The commonest, and then the most fluent.
  [[nodiscard]] std::vector<Template> best() const {
    // A built-in line, as simulated dialogues have them, would come back without its conditions.
    std::set<std::string> built_in;
    for (const Template& form : built_in_templates()) built_in.insert(form.text);
    std::vector<Gathered> ranked;
    std::vector<Words> lines;
    for (const auto& [key, entry] : found_) {
      if (built_in.contains(entry.form.text)) continue;
      ranked.push_back(entry);
      lines.push_back(Heard(entry.form.text).words);
    }
    const Trigrams language(lines);
    for (std::size_t i = 0; i < ranked.size(); ++i) ranked[i].fluency = language.fluency(lines[i]);
    std::ranges::stable_sort(ranked, {}, [](const Gathered& entry) {
      return std::tuple(entry.form.intent, entry.form.role, -entry.count, -entry.fluency);
    });
    std::map<std::pair<Intent, std::optional<Side>>, int> taken;
    std::vector<Template> kept;
    for (Gathered& entry : ranked) {
      if (++taken[{entry.form.intent, entry.form.role}] > most_for_an_intent_and_role) continue;
      entry.form.context = common_words_of(entry.context);
      kept.push_back(std::move(entry.form));
    }
    return kept;
  }

 private:
  [[nodiscard]] std::string common_words_of(const Words& context) const {
    std::string text;
    int count = 0;
    for (const std::string& word : context) {
      const bool plain = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz'?") == std::string::npos;
      if (!plain || dialogues_with_.at(word) < fewest_dialogues_with_a_word) continue;
      if (++count <= most_context_words) text += (text.empty() ? "" : " ") + word;
    }
    return text;
  }

  std::map<std::tuple<Intent, std::optional<Side>, std::string>, Gathered> found_;
  std::map<std::string, int> dialogues_with_;
};

}  // namespace
}  // namespace wording

Generator train_generator(std::span<const Dialogue> dialogues) {
  wording::Harvest harvest;
  for (const Dialogue& dialogue : dialogues) harvest.add(dialogue);
  return Generator(harvest.best());
}

}  // namespace ctlab::dialogue
