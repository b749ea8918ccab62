#include "models/dialogue/generator_facts.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <boost/algorithm/string/replace.hpp>
#include <set>
#include <vector>

#include "game/phrases.hpp"
#include "models/dialogue/tokens.hpp"

namespace ctlab::dialogue::wording {

namespace {

struct TopicWords {
  std::string_view asking;
  std::string_view telling;
};

/// The first is a request for anything.
constexpr std::array<TopicWords, 12> topic_words{{
    {"tell me more|tell me about|tell me a|describe|details|more about|should know|information|info", ""},
    {"old|age|how long have|how long did|what year|when did|it new|brand new|or used|it used",
     "years old|year old|months old|month old|ago|brand new"},
    {"condition|shape|wrong|damage|damages|damaged|scratch|scratches|problem|problems|issue|issues|dents|"
     "defects|flaws|wear|stains|marks",
     "condition|shape|damage|scratch|scratches|dent|dents|rust|wear|faded|chip|stain|stains|crack|cracked|"
     "mark|marks|scuffs|issues|problems|like new|crashed|pale ring|are clean|is clean"},
    {"come with|comes with|include|included|accessories|extras|throw in",
     "comes with|come with|include|includes|included|including|could add|can add|spare"},
    {"deliver|delivery|ship|shipping|pick|collect", "deliver|delivery|shipping|pick - up|pick up|picked up"},
    {"how big|how large|size|dimensions|wide|tall|measurements",
     "cm|inch|inches|feet|ft|sqft|size|wide|dimensions"},
    {"color|colour", "color|colour|black|white|gray|grey|silver|red|green|blue|brown|yellow|beige"},
    {"made of|made from|made out|material",
     "oak|pine|wood|spruce|bamboo|steel|aluminum|aluminium|carbon|leather|fabric|plastic"},
    {"why are|why do|why sell|reason", "moving|move next|because|upgraded|upgrading|seldom"},
    {"it work|it still work|everything work|everything still work|they work|they still work|working|it run",
     "works|runs|working|functional|serviced|cleanly|lasts"},
    {"miles|mileage", "miles|mileage"},
    {"owner|owners", "owner|owners"},
}};

Topics topics_in(const Heard& text, std::string_view TopicWords::*kind) {
  Topics found = 0;
  for (std::size_t topic = 0; topic < topic_words.size(); ++topic) {
    if (text.has(topic_words[topic].*kind)) found |= 1U << topic;
  }
  return found;
}

std::set<std::string> content_stems(const Heard& text) {
  static const WordSet empty_words = word_set(
      "the and are was were been has have had does did can could would will you your it's its this that "
      "these those they them there their what what's when where why which who how any anything all for with "
      "from about not but too very still just also much many more some get got come comes tell know like "
      "good great well long old new one else ever out hello hey thanks please item sale sell selling buy "
      "price available use used work works i'm need want look looks make take than then only really");
  std::set<std::string> stems;
  for (const std::string& whole : text.words) {
    if (whole.size() < 3 || whole.front() == '<' || empty_words.contains(whole)) continue;
    std::string_view word = whole;
    for (const std::string_view ending : {"ing", "ed", "s", "e"}) {
      if (word.size() >= ending.size() + 3 && word.ends_with(ending)) word.remove_suffix(ending.size());
    }
    stems.emplace(word);
  }
  return stems;
}

/// A note speaks to the seller, who says "You could deliver it" as "I could deliver it".
std::string in_first_person(const std::string& sentence) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 20> changes{
      {{" You are ", " I am "},
       {" you are ", " I am "},
       {" You were ", " I was "},
       {" you were ", " I was "},
       {" You're ", " I'm "},
       {" you're ", " I'm "},
       {" to you ", " to me "},
       {" for you ", " for me "},
       {" with you ", " with me "},
       {" cost you ", " cost me "},
       {" you.", " me."},
       {" you,", " me,"},
       {" You ", " I "},
       {" you ", " I "},
       {" You'", " I'"},
       {" you'", " I'"},
       {" Your ", " My "},
       {" your ", " my "},
       {" yourself", " myself"},
       {" yours", " mine"}}};
  std::string text = ' ' + sentence;
  for (const auto& [second, first] : changes) boost::replace_all(text, second, first);
  return text.substr(1);
}

enum class FactSource : std::uint8_t { description, note, title };

struct Fact {
  std::string text;
  Heard heard;
  FactSource source;
};

std::vector<Fact> facts_of(const Listing& listing, int max_length) {
  std::vector<Fact> facts;
  const auto add = [&](std::string text, FactSource source) {
    if (!text.ends_with('.') && !text.ends_with('!') && !text.ends_with('?')) text += '.';
    Heard heard(text);
    const bool is_about_the_sale = heard.has(
        "?|@|http|https|www|<code>|call|text|email|contact|interested|thanks|thank|please|price|"
        "offer|offers|obo|firm|asking|accept|buyer|<number> - <number> - <number>");
    if (heard.sums > 0 || heard.greets() || is_about_the_sale || characters_in(text) > max_length) return;
    facts.push_back({as_sentence_start(std::move(text)), std::move(heard), source});
  };
  for (const std::string& sentence : sentences_of(listing.description))
    add(sentence, FactSource::description);
  const bool own_voice = Heard(listing.note).has("i|i'm|i've|my|we|our|us|please");
  for (const std::string& sentence : sentences_of(listing.note))
    add(own_voice ? sentence : in_first_person(sentence), FactSource::note);
  for (const std::string& sentence : sentences_of(listing.title))
    add("It is listed as: " + sentence, FactSource::title);
  return facts;
}

}  // namespace

Topics topics_asked(const Heard& question) { return topics_in(question, &TopicWords::asking); }

Topics topics_covered(const Listing& listing, std::span<const SpokenLine> so_far) {
  Topics covered = topics_in(Heard(listing.title + " . " + listing.description), &TopicWords::telling);
  for (const SpokenLine& line : so_far)
    covered |=
        topics_in(Heard(line.text), line.by == buyer_side ? &TopicWords::asking : &TopicWords::telling);
  return covered;
}

Facts facts_to_tell(const Listing& listing, const Heard& question, std::span<const SpokenLine> so_far,
                    int max_length) {
  constexpr std::size_t fewest_tokens_to_volunteer = 6;
  const Topics asked = topics_asked(question);
  std::set<std::string> sought = content_stems(question);
  // The thing's own name tells nothing of what is asked.
  for (const std::string& stem : content_stems(Heard(name_of_thing(listing)))) sought.erase(stem);
  Facts facts;
  int best = 0;
  for (const Fact& fact : facts_of(listing, max_length)) {
    const bool told = std::ranges::any_of(
        so_far, [&](const SpokenLine& line) { return line.text.find(fact.text) != std::string::npos; });
    if (!told && facts.untold.empty() && fact.source == FactSource::description &&
        fact.heard.words.size() >= fewest_tokens_to_volunteer)
      facts.untold = fact.text;
    const auto shared = std::ranges::count_if(content_stems(fact.heard),
                                              [&](const std::string& stem) { return sought.contains(stem); });
    const int topics = std::popcount(asked & topics_in(fact.heard, &TopicWords::telling));
    const int fit = 4 * static_cast<int>(shared) + 2 * topics;
    if (const int score = fit + (told ? 0 : 1); fit > 0 && score > best) {
      best = score;
      facts.answer = fact.text;
      facts.retold = told;
    }
  }
  if (asked == 1 && facts.answer.empty()) facts.answer = facts.untold;
  return facts;
}

}  // namespace ctlab::dialogue::wording
