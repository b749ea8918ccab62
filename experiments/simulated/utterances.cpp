// What simulated participants say beside their acts. These are test loads, and no model of people.
#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "experiments/affect/situation.hpp"
#include "experiments/simulated/haggler.hpp"
#include "experiments/simulated/participant.hpp"
#include "game/random.hpp"
#include "models/agents/emotive.hpp"

namespace ctlab {

namespace {

// Standard deviations.
constexpr double verdict_noise = 0.1;  // As a share of what is at stake.
constexpr double weight_noise = 0.35;  // Of a weight's logarithm.
constexpr double evaluation_noise = 0.15;

constexpr int fewest_refinements = 3;
constexpr int most_refinements = 6;

Mood simulated_mood(Seed person, Random& random) {
  const auto rating = [&] { return 1 + random.below(3) + random.below(3); };
  const auto styles = static_cast<int>(names(ConflictStyle{}).size());
  return {rating(), rating(), static_cast<ConflictStyle>(Random(derive(person, "style")).below(styles))};
}

Verdict simulated_verdict(const View& view, const Query& query, Random& random) {
  const Score first = own_score_of(view, query.first);
  const Score second = own_score_of(view, query.second);
  if (first == second) return {Verdict::Choice::equal};
  const double stake =
      std::max(std::abs(first - view.course->no_deal), std::abs(second - view.course->no_deal));
  const bool prefers_first = first - second + verdict_noise * stake * random.normal() > 0;
  return {prefers_first ? Verdict::Choice::first : Verdict::Choice::second};
}

Elicited blurred_profile(const Brief& brief, Random& random) {
  Elicited entered{
      .interests = std::vector<int>(brief.interests.size()), .profile = brief.own, .refine = true};
  for (int& rating : entered.interests) rating = random.below(Elicited::max_rating + 1);
  std::vector<double>& weights = entered.profile.weights;
  for (double& weight : weights) weight = std::max(weight, 0.01) * std::exp(weight_noise * random.normal());
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight /= total;
  for (std::vector<double>& issue : entered.profile.evaluations) {
    for (double& value : issue) value = std::clamp(value + evaluation_noise * random.normal(), 0.0, 1.0);
  }
  entered.profile.reservation = std::clamp(entered.profile.reservation, 0.0, 1.0);
  return entered;
}

/// At most one, in its own turn.
std::optional<Remark> simulated_signal(Seed person, const View& view, Random& random) {
  if (!view.channels.emotions || view.legal.empty()) return std::nullopt;
  const bool sent = std::ranges::any_of(view.asides, [&](const Aside& aside) {
    return aside.by == view.side && aside.after == std::ssize(view.history) &&
           std::holds_alternative<Emotion>(aside.remark);
  });
  const double expressiveness = 0.1 + 0.4 * Random(derive(person, "expressiveness")).uniform();
  if (sent || !random.chance(expressiveness)) return std::nullopt;
  Outlook outlook;
  outlook.update(view);
  return Emotion{appraise_offers(outlook, view)};
}

/// At most one in a round, and in its own turn, where no limit on the rate can refuse it.
std::optional<Remark> simulated_line(Seed person, const View& view, Random random) {
  // They fit the shortest limit on length, and every view.
  constexpr std::array lines{"Hello there.",  "Hi, let's be fair.", "Can we agree?",
                             "Let me think.", "What do you need?",  "Good luck!"};
  if (!view.channels.chat || view.legal.empty() || latest_remark<Message>(view.asides, view.side) != nullptr)
    return std::nullopt;
  if (!random.chance(0.2 + 0.5 * Random(derive(person, "talkativeness")).uniform())) return std::nullopt;
  return Message{lines.at(random.below(lines.size()))};
}

std::optional<Remark> simulated_rating(const View& view, Random random) {
  if (!view.channels.likeness || latest_remark<Likeness>(view.asides, view.side) != nullptr)
    return std::nullopt;
  return Likeness{1 + random.below(3) + random.below(3)};
}

}  // namespace

std::optional<Remark> simulated_remark(Seed seed, std::string_view label, const wire::RoundPage& page) {
  const View& view = page.view;
  if (page.waiting) return std::nullopt;
  const Seed person = derive(seed, "remarks", label);
  const Seed round = derive(person, "chat", page.practice ? "practice" : "paid", page.period);
  if (view.ending) return simulated_rating(view, Random(round));
  if (view.listing) {
    if (view.legal.empty()) return std::nullopt;
    const std::optional<Message> message = simulated_haggling(seed, label, view).message;
    return message ? std::optional<Remark>(*message) : std::nullopt;
  }
  if (page.phase == wire::Phase::bidding) {
    if (auto line = simulated_line(person, view, Random(derive(round, std::ssize(view.history)))))
      return line;
  }
  if (!view.course) return std::nullopt;
  const auto verdicts = std::ranges::count_if(view.asides, [&](const Aside& aside) {
    return aside.by == view.side && std::holds_alternative<Verdict>(aside.remark);
  });
  Random random(derive(person, page.practice ? "practice" : "paid", page.period, name_of(page.phase),
                       std::ssize(view.history), verdicts));
  const bool eliciting = page.phase == wire::Phase::elicitation;

  if (page.phase == wire::Phase::mood) {
    if (latest_remark<Mood>(view.asides, view.side) != nullptr) return std::nullopt;
    return simulated_mood(person, random);
  }
  if (const Query* query = open_query(view.asides, view.side)) {
    const int patience = fewest_refinements +
                         Random(derive(person, "patience")).below(most_refinements - fewest_refinements + 1);
    if (eliciting && verdicts >= patience) return Verdict{Verdict::Choice::skipped};
    return simulated_verdict(view, *query, random);
  }
  if (eliciting && latest_remark<Elicited>(view.asides, view.side) == nullptr)
    return blurred_profile(*view.brief, random);
  return page.phase == wire::Phase::bidding ? simulated_signal(person, view, random) : std::nullopt;
}

}  // namespace ctlab
