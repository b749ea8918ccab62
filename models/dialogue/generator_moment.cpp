#include "models/dialogue/generator_moment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "game/error.hpp"

namespace ctlab::dialogue::wording {

namespace {

/// docs/generator.md explains them. Those about a question come first.
constexpr std::array<std::string_view, 25> condition_names{
    "asked",       "known",       "asked-identity", "asked-available", "asked-price",
    "asked-leave", "asked-more",  "asked-plans",    "asked-interest",  "asked-health",
    "asked-self",  "asked-state", "retold",         "spoken",          "priced",
    "offered",     "moved",       "held",           "listed",          "midway",
    "settled",     "answered",    "rental",         "terse",           "bid"};

Conditions condition_bit(std::string_view name) {
  const auto place = std::ranges::find(condition_names, name) - condition_names.begin();
  if (place == std::ssize(condition_names))
    throw InputError(fmt::format("a template has the unknown condition \"{}\"", name));
  return 1U << static_cast<unsigned>(place);
}

/// A question that is not about the thing. The first that fits counts.
std::string_view kind_of_small_talk(const Heard& question, Side role) {
  if (question.has("bot|robot|human|real person|an ai|you a computer|your name")) return "asked-identity";
  const bool available = question.has("available") && question.has("still|it|this|the|your") &&
                         !question.has("parking|delivery|laundry|when|you available");
  if (available || question.has("for sale|still have it|still selling|i am interested|i'm interested"))
    return "asked-available";
  if (question.price ||
      question.has("price|budget|offer|negotiable|negotiate|discount|lowest|highest|lower|"
                   "higher|cheaper|in mind|to pay|you pay|spend|asking|how much is|how much "
                   "for|how much do you want|come down|flexible"))
    return "asked-price";
  if (role == seller_side && question.has("i ask|question|questions")) return "asked-leave";
  if (role == buyer_side && question.has("question|questions|to know|help you|i help|tell you"))
    return "asked-more";
  if (question.has("pick|collect|deliver|delivery|ship|cash|card|paypal|meet|see it|come by|located|move in"))
    return "asked-plans";
  if (role == buyer_side && question.has("interested|like it|want it|you think|looking for|to buy"))
    return "asked-interest";
  if (question.has("how are you|how's it going|how is it going|how are things")) return "asked-health";
  if (role == seller_side &&
      question.has("why are you|why do you|why sell|reason|have you|did you|do you use"))
    return "asked-self";
  if (role == seller_side && question.has("work|works|working|condition|shape|wrong|damage|problems|issues"))
    return "asked-state";
  return "asked";
}

/// The sentences that ask something, of all that the partner has written since the speaker last did.
std::string open_question(std::span<const SpokenLine> fresh) {
  std::string question;
  for (const SpokenLine& line : fresh) {
    const std::size_t before = question.size();
    for (const std::string& sentence : sentences_of(line.text)) {
      const Heard heard(sentence);
      const auto first = std::ranges::find_if(heard.words, [](const std::string& word) {
        return word != "hi" && word != "hello" && word != "hey" && word != "there" && word != ",";
      });
      const bool unmarked = first != heard.words.end() && opens_a_question(*first) && !heard.has(".|!");
      if (unmarked || heard.has("?|tell me|wondering")) question += sentence + ' ';
    }
    if (question.size() == before && line.act.intent == Intent::inquire) question += line.text + ' ';
  }
  return question;
}

Conditions conditions_of_prices(const Cue& cue, const Listing& listing, std::span<const SpokenLine> so_far) {
  BySide<std::optional<double>> latest;
  bool settled = false;
  for (const SpokenLine& line : so_far) {
    using enum Intent;
    const Intent intent = line.act.intent;
    if (intent == agree && latest[other(line.by)]) settled = true;
    if (intent == counter_price || intent == vague_price || intent == disagree) settled = false;
    if (line.act.price && intent != disagree) latest[line.by] = line.act.price;
  }
  const std::optional<double> own = latest[cue.role];
  const std::optional<double> theirs = latest[other(cue.role)];
  Conditions holding = settled ? condition_bit("settled") : 0;
  if (theirs) holding |= condition_bit("priced");
  if (own) holding |= condition_bit("bid");
  if (!cue.act.price) return holding;
  const double price = *cue.act.price;
  if (price == listing.price) holding |= condition_bit("listed");
  if (own == price) holding |= condition_bit("held");
  if (cue.role == seller_side ? price < own.value_or(listing.price) : price > own.value_or(price))
    holding |= condition_bit("moved");
  if (own && theirs && own != theirs && std::abs(*own + *theirs - 2 * price) <= listing.step())
    holding |= condition_bit("midway");
  return holding;
}

}  // namespace

Requirement::Requirement(std::string_view when) {
  for (const std::string_view name : parts_of(when, ' ')) {
    if (name.starts_with('!')) {
      barred_ |= condition_bit(name.substr(1));
    } else {
      needed_ |= condition_bit(name);
    }
  }
}

bool Requirement::needs_a_question() const { return (needed_ & (condition_bit("retold") - 1)) != 0; }

Moment moment_of(const Cue& cue, const Listing& listing, std::span<const SpokenLine> so_far) {
  constexpr int terse_below = 60;
  Moment moment;
  moment.holding = conditions_of_prices(cue, listing, so_far);
  const auto note = [&](std::string_view name, bool holds) {
    if (holds) moment.holding |= condition_bit(name);
  };
  std::size_t unanswered = so_far.size();
  while (unanswered > 0 && so_far[unanswered - 1].by != cue.role) --unanswered;
  const std::span<const SpokenLine> fresh = so_far.subspan(unanswered);
  for (const SpokenLine& line : so_far) {
    if (line.by != cue.role) moment.context = line.text;
  }
  note("spoken", unanswered > 0);
  note("offered",
       std::ranges::any_of(fresh, [](const SpokenLine& line) { return line.act.price.has_value(); }));
  note("answered", unanswered > 0 && !fresh.empty() && so_far[unanswered - 1].act.intent == Intent::inquire);
  note("rental", is_rental(listing));
  note("terse", cue.max_length < terse_below);

  const Intent intent = cue.act.intent;
  if (cue.role == buyer_side && intent == Intent::inquire) moment.covered = topics_covered(listing, so_far);
  if (intent != Intent::intro && intent != Intent::inform && intent != Intent::supplemental) return moment;
  const Heard question(open_question(fresh));
  if (cue.role == seller_side) moment.facts = facts_to_tell(listing, question, so_far, cue.max_length);
  if (question.words.empty()) return moment;
  const std::string_view kind = kind_of_small_talk(question, cue.role);
  const bool known = !moment.facts.answer.empty() && (kind == "asked" || topics_asked(question) != 0);
  note(known ? "known" : kind, true);
  note("retold", known && moment.facts.retold);
  return moment;
}

}  // namespace ctlab::dialogue::wording
