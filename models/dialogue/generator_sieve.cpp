#include "models/dialogue/generator_sieve.hpp"

#include <algorithm>
#include <array>

#include "models/dialogue/generator_facts.hpp"
#include "models/dialogue/tokens.hpp"

namespace ctlab::dialogue::wording {

namespace {

/// Only listed words pass, so names, places, numbers, insults and facts of some other thing need no list.
bool is_bargaining_word(std::string_view word, Intent intent) {
  static const WordSet always = word_set(
      ". , ? ! [price] [title] i i'm i'll i'd am you your you're we it it's that that's the a is are be do "
      "can could would will can't cannot won't don't not have for to of at on in with and but so if as than "
      "about how what what's me my too very really just little bit much any well sorry afraid think like "
      "willing able go come down up low lower lowest high higher highest steep price offer take accept pay "
      "give sell buy afford deal fair sound sounds does work meet middle halfway split difference hoping was "
      "looking thinking consider asking let let's make maybe say best still there closer yours");
  static const std::array<WordSet, intent_count> by_intent = [] {
    std::array<WordSet, intent_count> sets;
    const auto allow = [&](Intent only, std::string_view words) {
      sets[static_cast<int>(only)] = word_set(words);
    };
    allow(Intent::intro,
          "hi hello hey interested available listing ad saw help questions interest thanks today");
    allow(
        Intent::inquire,
        "old long had owned condition shape good wrong anything damage scratches problems issues why selling "
        "tell more has mind did questions new or used everything");
    allow(Intent::vague_price, "negotiate negotiable flexible room seems way");
    allow(Intent::insist, "stick stay");
    allow(Intent::disagree, "no unfortunately");
    allow(Intent::agree, "ok okay alright great good perfect works then got fine agree");
    allow(Intent::thanks, "thank thanks great perfect awesome pleasure doing business nice day appreciate");
    return sets;
  }();
  return always.contains(word) || by_intent[static_cast<int>(intent)].contains(word);
}

/// The words, with slots for the price and for the thing's name.
std::vector<std::string> with_slots(const Heard& utterance) {
  static const WordSet things = word_set(
      "bike bicycle car truck vehicle phone iphone table couch sofa desk dresser chair bed mattress tv "
      "stereo "
      "speaker camera apartment house place unit property item");
  static const WordSet pointing = word_set("the your my this");
  std::vector<std::string> words;
  for (const std::string& word : utterance.words) {
    const std::string last = words.empty() ? "" : words.back();
    const bool stutters = word.find_first_of(".?!") == 0 && last.find_first_of(".?!") == 0;
    if (stutters || (last == "[price]" && (word == "dollars" || word == "bucks"))) continue;
    if (things.contains(word) && pointing.contains(last)) {
      if (last == "this") words.back() = "the";
      words.emplace_back("[title]");
    } else {
      words.push_back(word == "<price>" ? "[price]" : word);
    }
  }
  return words;
}

/// With capitals, a last mark, and no space before marks.
std::string typeset(std::vector<std::string> words) {
  const auto is_stop = [](const std::string& word) { return word == "." || word == "?" || word == "!"; };
  if (words.back() == ",") words.pop_back();
  if (!is_stop(words.back())) words.emplace_back(".");
  std::string text;
  bool begins = true;
  bool asks = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string word = words[i];
    if (begins || words[i - 1] == ",") asks = (asks && !begins) || (opens_a_question(word) && word != "have");
    if (begins || word == "i" || word.starts_with("i'")) word = as_sentence_start(word);
    begins = is_stop(word);
    if (!text.empty() && !begins && word != ",") text += ' ';
    text += begins && asks ? "?" : word;
  }
  return text;
}

/// Whether the words do what the label says, and nothing else.
bool does_as_labelled(const Heard& line, Intent intent) {
  const bool refuses = line.has("no|not|can't|cannot|won't|don't");
  const bool puts_forward =
      line.has(
          "about <price>|do <price>|take <price>|accept <price>|offer <price>|offer you <price>|to <price>|"
          "at <price>|asking <price>|pay <price>|give you <price>|for <price>|go <price>|does <price>|"
          "would <price>|say <price>|consider <price>|is <price>|make it <price>|as <price>") &&
      !line.has(
          "<price> is|<price> sounds|<price> works|not do <price>|can't do <price>|cannot do <price>|"
          "not go|can't go <price>|can't take|can't accept|can't afford <price>|won't|don't|not|if|"
          "will to|<price> a|<price> down|down <price>|up <price>|<price> i|<price> you");
  switch (intent) {
    case Intent::intro:
      return line.has("^ hi|^ hello|^ hey") && !refuses &&
             !line.has(
                 "price|offer|deal|it is|it's|is still|how|what|i have|i do|i am .|i am !|buy "
                 "it|sorry|afraid|you interested") &&
             (!line.has("i am|i'm") || !line.has("?") || line.has("is it|is the|is your"));
    case Intent::inquire:
      return opens_a_question(line.words.front()) && !refuses && !line.has(",|.|!|and|so|that|there ?") &&
             std::ranges::count(line.words, "?") <= 1 &&
             (topics_asked(line) != 0 || line.has("questions|in mind|to offer|to pay"));
    case Intent::init_price:
      return puts_forward && !refuses && !line.has("still|that|meet");
    case Intent::counter_price:
      return puts_forward && !line.has("still|that's fair|sounds|can do that|asking");
    case Intent::insist:
      return line.has("still|stick|stay") && !refuses &&
             !line.has("if|but|lowest|highest");  // It may yet move.
    case Intent::vague_price:
      return line.has("low|lower|high|higher|steep|come down|go down|negotiate|negotiable|flexible") &&
             !line.has("if|deal|i can go|i could go|i can come|i could come|how about|lowest i|highest i");
    case Intent::disagree:
      return line.has("can't do that|cannot do that|can't go that|can't accept|won't work|can't afford") &&
             !line.has("?|if|but i can|how");
    case Intent::agree:
      return line.has("deal|that works|can do that|i'll take it|i will take it|i accept|it's yours") &&
             !refuses &&
             !line.has("?|if|but|how|what|and|good deal|great deal|offer|would|could|you can|you do");
    case Intent::thanks:
      return line.has("thank you|thanks|pleasure") && !refuses &&
             !line.has("?|if|but|will|i'll|offer|for the");
    default:  // Answers and remarks state facts, which are another listing's.
      return false;
  }
}

/// Whether the words suit a buyer, and a seller.
BySide<bool> speakers_of(const Heard& line) {
  const bool buys = line.has(
      "to offer <price>|you take|you accept|you sell|you consider|to take <price>|to accept <price>|i can "
      "pay|i could "
      "pay|i'll pay|"
      "i will pay|i would pay|i'd pay|hoping to pay|i can offer|i could offer|i'll offer|offer you|give you|"
      "afford|buy it for|i'll buy|i will buy|like to buy|take it for|i'll take it|i will take it|too "
      "high|bit high|"
      "little high|that high|steep|too much|bit much|highest i|as high as|i can go up|i could go up|i can "
      "come up|"
      "i could come up|you come down|you go down|you go lower|you go any lower|you lower|to lower|to go "
      "lower|"
      "to go down|to come down on|to go any lower|lowest you|lowest price you|your lowest|you willing to "
      "negotiate|"
      "you be willing to negotiate|negotiable ?|you flexible|your [ title ]|i'm interested|i am interested|"
      "very interested in|really interested in|available|saw|your listing|your ad|your price|your asking");
  const bool sells = line.has(
      "i can sell|i could sell|i'll sell|i will sell|i'd sell|i would sell|i can take|i could take|i'll take "
      "<price>|"
      "i will take <price>|i would take|i'd take|i'm asking|i am asking|i was asking|let it go|give it to "
      "you|"
      "sell it to you|yours|too low|bit low|little low|that low|very low|really low|lowest i|as low as|"
      "i can come down|i could come down|i can go down|i could go down|i can lower|i could lower|you come up|"
      "you go up|you go higher|you go any higher|highest you|you pay|you offer|your offer|my [ title ]|"
      "you interested|you're interested|you are interested|help you|your interest|you have any questions|in "
      "mind|"
      "like to offer ?|willing to pay ?|looking to pay ?|willing to offer ?|i am willing to negotiate|"
      "i'm willing to negotiate|my price|my asking|you can have");
  return {.proposer = !sells, .responder = !buys};
}

std::string conditions_for(const Heard& line, Intent intent, std::optional<Side> role) {
  std::string when;
  const auto need = [&](std::string_view condition, bool needed) {
    if (needed) when += (when.empty() ? "" : " ") + std::string(condition);
  };
  const bool bids = intent == Intent::init_price || intent == Intent::counter_price;
  const bool judges =
      line.has("that|that's|too|steep|sorry|afraid|your offer|little low|bit low|can't|cannot");
  need("!spoken", intent == Intent::intro);
  need("offered", intent == Intent::disagree || ((bids || intent == Intent::vague_price) && judges));
  need("priced",
       intent == Intent::agree || (intent == Intent::vague_price && role == seller_side) || line.has("meet"));
  need("!priced", intent == Intent::inquire && role == seller_side);
  need("!settled", intent == Intent::agree);
  need("settled", intent == Intent::thanks);
  need("held", intent == Intent::insist);
  need("moved", bids && line.has("down|up|lower|higher|as low as|as high as|let it go") &&
                    !line.has("you come|you go"));
  need("midway", line.has("middle|halfway|split"));
  need("listed", bids && role == seller_side && line.has("asking|price is"));
  need("!rental",
       line.has("buy|sell|selling|let it go") || (intent == Intent::inquire && role == buyer_side));
  return when;
}

}  // namespace

std::optional<Template> template_of(const Heard& utterance, Intent intent, std::optional<Side> bidder) {
  constexpr std::size_t most_tokens = 20;
  const std::vector<std::string> words = with_slots(utterance);
  if (words.empty() || words.size() > most_tokens || words.front().find_first_of(".,?!") == 0 ||
      !std::ranges::all_of(words, [&](const std::string& word) { return is_bargaining_word(word, intent); }))
    return std::nullopt;
  const bool bids =
      intent == Intent::init_price || intent == Intent::counter_price || intent == Intent::insist;
  // These go on from words that are gone, or answer a question that may not have been asked.
  const bool leans =
      utterance.has("^ and|^ but|^ so|^ it is|^ it does|^ i do|^ i am ,|^ i can ,|^ i can .|^ i would ,");
  if (utterance.sums != (bids ? 1 : 0) || leans || !does_as_labelled(utterance, intent)) return std::nullopt;

  Template form{.intent = intent, .text = typeset(words)};
  std::string sample = form.text;
  if (bids) sample.replace(sample.find("[price]"), std::string_view("[price]").size(), "$50");
  const Heard line(sample);
  BySide<bool> suits = speakers_of(line);
  if (intent == Intent::inquire && topics_asked(line) != 0) suits[seller_side] = false;
  if (bids && bidder) suits[other(*bidder)] = false;
  if (!suits[buyer_side] && !suits[seller_side]) return std::nullopt;
  if (suits[buyer_side] != suits[seller_side]) form.role = suits[buyer_side] ? buyer_side : seller_side;
  const bool needs_a_role = bids || intent == Intent::inquire || intent == Intent::vague_price ||
                            (intent == Intent::intro && words.size() > 3);
  if (needs_a_role && !form.role) return std::nullopt;
  form.when = conditions_for(line, intent, form.role);
  return form;
}

}  // namespace ctlab::dialogue::wording
