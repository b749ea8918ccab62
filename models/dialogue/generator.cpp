#include "models/dialogue/generator.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <set>
#include <tuple>

#include "game/phrases.hpp"
#include "game/random.hpp"
#include "models/dialogue/generator_moment.hpp"
#include "models/dialogue/generator_retrieval.hpp"
#include "models/dialogue/templates.hpp"

namespace ctlab::dialogue {

namespace wording {
namespace {

constexpr std::size_t top_k = 10;

/// In order of preference.
enum class Shelf : std::uint8_t { reply, learned, built_in };
enum class Wear : std::uint8_t { fresh, echo, repeat, too_long };

struct ShelvedTemplate {
  Template form;
  Requirement requirement;
  Shelf shelf;
  TfIdf::Vector context;
  double fluency = 0;
};

/// The cue with a price only where one is to be said.
Cue sayable(Cue cue) {
  using enum Intent;
  const bool bids = cue.act.intent == init_price || cue.act.intent == counter_price;
  if (!bids && cue.act.intent != insist && cue.act.intent != agree) cue.act.price.reset();
  if (bids && !cue.act.price) cue.act.intent = vague_price;
  return cue;
}

/// Fills templates for one cue, and judges the lines.
class Phrasing {
 public:
  Phrasing(const Cue& cue, const Listing& listing, std::span<const SpokenLine> so_far)
      : moment(moment_of(cue, listing, so_far)), cue_(cue), name_(name_of_thing(listing)) {
    const std::string sum = listing.written(cue.act.price.value_or(0));
    // The figures alone serve where the price reader does not know the currency.
    sums_ = {sum, sum.substr(listing.currency.size())};
    for (const SpokenLine& line : so_far) {
      said_.insert(line.text);
      skeletons_.insert(Heard(line.text).skeleton());
    }
  }

  Moment moment;

  [[nodiscard]] bool suits(const ShelvedTemplate& entry) const {
    const bool has_price = entry.form.text.find("[price]") != std::string::npos;
    return entry.form.role.value_or(cue_.role) == cue_.role && has_price == cue_.act.price.has_value() &&
           entry.requirement.met_by(moment.holding);
  }

  /// Nothing if the line would say another thing than the cue.
  [[nodiscard]] std::optional<std::pair<std::string, Wear>> line_from(const Template& form) const {
    for (const std::string& sum : sums_) {
      std::string text = filled(form.text, sum);
      const Heard heard(text);
      if (!text.empty() && is_true_to_the_cue(heard)) return std::pair(text, wear_of(text, heard));
    }
    return std::nullopt;
  }

  /// For a price that no template can carry, such as 0, or has room for.
  [[nodiscard]] const std::string& bare_sum() const { return sums_.front(); }

 private:
  /// Empty if a slot has nothing to hold. What fills a slot is not searched for slots.
  [[nodiscard]] std::string filled(std::string_view form, std::string_view sum) const {
    using Slot = std::pair<std::string_view, std::string_view>;
    const std::array slots{Slot{"[price]", sum}, Slot{"[title]", name_},
                           Slot{"[answer]", moment.facts.answer}, Slot{"[fact]", moment.facts.untold}};
    std::string text;
    while (!form.empty()) {
      const auto at =
          std::ranges::find_if(slots, [&](const Slot& slot) { return form.starts_with(slot.first); }) -
          slots.begin();
      const auto [mark, value] =
          at < std::ssize(slots) ? slots[at] : Slot{form.substr(0, 1), form.substr(0, 1)};
      if (value.empty()) return {};
      text += value;
      form.remove_prefix(mark.size());
    }
    return text;
  }

  [[nodiscard]] bool is_true_to_the_cue(const Heard& heard) const {
    if (heard.greets() && (cue_.act.intent != Intent::intro || !unspoken_.met_by(moment.holding)))
      return false;
    if (!cue_.act.price) return heard.sums == 0;
    return heard.sums == 1 &&
           std::llround(100 * heard.price.value_or(0)) == std::llround(100 * *cue_.act.price);
  }

  [[nodiscard]] Wear wear_of(const std::string& text, const Heard& heard) const {
    if (characters_in(text) > cue_.max_length) return Wear::too_long;
    if (said_.contains(text)) return Wear::repeat;
    const bool asks_again = moment.covered != 0 && (topics_asked(heard) & moment.covered) != 0;
    return asks_again || skeletons_.contains(heard.skeleton()) ? Wear::echo : Wear::fresh;
  }

  Cue cue_;
  std::string name_;
  std::array<std::string, 2> sums_;
  std::set<std::string> said_;
  std::set<std::string> skeletons_;
  Requirement unspoken_{"!spoken"};
};

/// The best lines so far: the first K of the least wear and the best shelf.
struct Shortlist {
  std::pair<Wear, Shelf> grade{Wear::too_long, Shelf::built_in};
  std::vector<std::string> lines;
  std::vector<double> fluencies;

  void consider(std::string line, Wear wear, const ShelvedTemplate& entry) {
    // A reply that echoes an earlier one is better than fresh words beside the point.
    const std::pair own(wear == Wear::echo && entry.shelf == Shelf::reply ? Wear::fresh : wear, entry.shelf);
    const bool better = lines.empty() || (wear == Wear::too_long && grade.first == Wear::too_long
                                              ? characters_in(line) < characters_in(lines.front())
                                              : own < grade);
    if (better) {
      *this = {own, {}, {}};
    } else if (own != grade || wear == Wear::too_long || lines.size() == top_k) {
      return;
    }
    lines.push_back(std::move(line));
    fluencies.push_back(entry.fluency);
  }

  /// Whether no later template can change it, if they come in order of their shelves.
  [[nodiscard]] bool is_closed_to(Shelf shelf) const {
    return grade.first == Wear::fresh && (lines.size() == top_k || shelf > grade.second);
  }
};

std::vector<Words> words_of(std::span<const Template> templates, std::string Template::*part) {
  std::vector<Words> all;
  all.reserve(templates.size());
  for (const Template& form : templates) all.push_back(Heard(form.*part).words);
  return all;
}

}  // namespace
}  // namespace wording

struct Generator::Index {
  explicit Index(std::vector<Template> templates)
      : learned(std::move(templates)), contexts(wording::words_of(learned, &Template::context)) {
    shelve(built_in_templates(), wording::Shelf::built_in);
    shelve(learned, wording::Shelf::learned);
  }

  void shelve(const std::vector<Template>& templates, wording::Shelf shelf) {
    using namespace wording;
    const std::vector<Words> lines = words_of(templates, &Template::text);
    const Trigrams language(lines);
    for (std::size_t i = 0; i < templates.size(); ++i) {
      const Template& form = templates[i];
      const Requirement requirement(form.when);
      by_intent[static_cast<int>(form.intent)].push_back(
          {form, requirement, requirement.needs_a_question() ? Shelf::reply : shelf,
           contexts.vector_of(Heard(form.context).words), language.fluency(lines[i])});
    }
  }

  std::vector<Template> learned;
  wording::TfIdf contexts;
  std::array<std::vector<wording::ShelvedTemplate>, intent_count> by_intent;
};

Generator::Generator() {
  static const auto built_in = std::make_shared<const Index>(std::vector<Template>());
  index_ = built_in;
}

Generator::Generator(std::vector<Template> learned)
    : index_(std::make_shared<const Index>(std::move(learned))) {}

const std::vector<Template>& Generator::learned() const { return index_->learned; }

std::string Generator::say(const Cue& cue, const Listing& listing, std::span<const SpokenLine> so_far,
                           Seed seed) const {
  using namespace wording;
  const Cue meant = sayable(cue);
  const Phrasing phrasing(meant, listing, so_far);
  const TfIdf::Vector context = index_->contexts.vector_of(Heard(phrasing.moment.context).words);
  const std::vector<ShelvedTemplate>& entries = index_->by_intent[static_cast<int>(meant.act.intent)];
  Random random(derive(seed, "words", std::ssize(so_far)));
  // Shelf, distance from the context, a lot for ties, and the place in `entries`.
  std::vector<std::tuple<Shelf, double, double, std::size_t>> ranking;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (!phrasing.suits(entries[i])) continue;
    ranking.emplace_back(entries[i].shelf, -TfIdf::similarity(entries[i].context, context), random.uniform(),
                         i);
  }
  std::ranges::sort(ranking);
  Shortlist best;
  for (const auto& [shelf, distance, lot, place] : ranking) {
    if (best.is_closed_to(shelf)) break;
    if (auto line = phrasing.line_from(entries[place].form))
      best.consider(std::move(line->first), line->second, entries[place]);
  }
  const bool no_room = best.grade.first == Wear::too_long && meant.act.price;
  return best.lines.empty() || no_room ? phrasing.bare_sum() : best.lines[random.weighted(best.fluencies)];
}

}  // namespace ctlab::dialogue
