#include "analysis/data/asides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "game/domain_scenario.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

/// Utilities that differ by less are equal.
constexpr double verdict_tie = 1e-9;

/// Whether the side's elicitation was still going on at the aside in this place.
bool said_in_elicitation(const RoundRecord& record, std::size_t place) {
  const AsideRecord& said = record.asides[place];
  bool elicited = false;
  for (std::size_t i = 0; i < record.asides.size(); ++i) {
    const Aside& aside = record.asides[i].aside;
    if (aside.by != said.aside.by) continue;
    const auto* verdict = std::get_if<Verdict>(&aside.remark);
    const bool is_profile = std::holds_alternative<Elicited>(aside.remark);
    // No time passes in a simulation, so the order has to tell.
    if (i >= place && (is_profile || (verdict != nullptr && verdict->choice == Verdict::Choice::skipped)))
      return true;
    elicited = elicited || is_profile;
  }
  return elicited && std::ranges::none_of(record.phases, [&](const PhaseRecord& each) {
           return each.phase == wire::Phase::elicitation && each.answer.side == said.aside.by &&
                  each.at <= said.at;
         });
}

/// Over all outcomes. Among them issues vary independently, so their covariances add up.
double profile_covariance(const Profile& one, const Profile& other) {
  double total = 0;
  for (std::size_t issue = 0; issue < one.weights.size(); ++issue) {
    const std::vector<double>& x = one.evaluations[issue];
    const std::vector<double>& y = other.evaluations[issue];
    const auto count = static_cast<double>(x.size());
    const double x_mean = std::accumulate(x.begin(), x.end(), 0.0) / count;
    const double y_mean = std::accumulate(y.begin(), y.end(), 0.0) / count;
    for (std::size_t value = 0; value < x.size(); ++value)
      total += one.weights[issue] * other.weights[issue] * (x[value] - x_mean) * (y[value] - y_mean) / count;
  }
  return total;
}

/// Each kind of remark gives its words, and fills in what else it has.
struct AsideAppraisal {
  NegotiationAside& aside;
  const NegotiatedScenario& scenario;
  const NegotiationAside*& query;  ///< The side's last.

  [[nodiscard]] ValuedOutcome valued(const Terms& terms) const {
    if (terms != Terms{}) return valued_outcome(scenario, scenario.scenario->find(terms));
    return {ValuedOutcome::no_deal, "No deal", scenario.scenario->no_deal(), scenario.no_deal};
  }

  std::string operator()(const Priorities& priorities) const {
    std::vector<std::string> topics;
    topics.reserve(priorities.ranking.size());
    for (const int topic : priorities.ranking) {
      if (topic < 0 || topic >= std::ssize(scenario.topics)) throw InputError("it ranks an unknown topic");
      topics.push_back(scenario.topics[topic]);
    }
    return fmt::to_string(fmt::join(topics, " > "));
  }
  std::string operator()(const Query& asked) const {
    aside.first = valued(asked.first);
    aside.second = valued(asked.second);
    query = &aside;
    return fmt::format("{} | {}", aside.first->terms, aside.second->terms);
  }
  std::string operator()(const Verdict& verdict) const {
    using enum Verdict::Choice;
    if (query == nullptr) throw InputError("a verdict has no question before it");
    aside.first = query->first;
    aside.second = query->second;
    aside.refining = query->refining;
    const double lead = aside.first.value().utilities[aside.by] - aside.second.value().utilities[aside.by];
    const Verdict::Choice truth = std::abs(lead) < verdict_tie ? equal : lead > 0 ? first : second;
    if (verdict.choice != skipped && verdict.choice != unanswered) aside.truthful = verdict.choice == truth;
    return name_of(verdict.choice);
  }
  std::string operator()(const Elicited& elicited) const {
    const Profile& profile = elicited.profile;
    const auto* domain = dynamic_cast<const DomainScenario*>(scenario.scenario.get());
    const Profile* truth = domain != nullptr ? &domain->facts().profiles[aside.by] : nullptr;
    const auto size = [](const std::vector<double>& evaluations) { return evaluations.size(); };
    if (truth == nullptr || profile.weights.size() != truth->weights.size() ||
        !std::ranges::equal(profile.evaluations, truth->evaluations, {}, size, size))
      throw InputError("a profile does not fit the domain");
    const double spread =
        std::sqrt(profile_covariance(profile, profile) * profile_covariance(*truth, *truth));
    aside.accuracy = spread > verdict_tie ? profile_covariance(profile, *truth) / spread : 0;
    return elicited.refined ? "refined" : "entered";
  }
  std::string operator()(const Mood& mood) const {
    return fmt::format("pleasure {0} of {3}, arousal {1} of {3}, {2}", mood.pleasure, mood.arousal,
                       name_of(mood.style), Mood::points);
  }
  std::string operator()(const Emotion& emotion) const { return name_of(emotion.feeling); }
  std::string operator()(const Coaching& coaching) const {
    if (coaching.tips.size() != 1) throw InputError("a row must hold one tip");
    return coaching.tips.front().text;
  }
  std::string operator()(const Message& message) const { return message.text; }
  std::string operator()(const Likeness& likeness) const {
    return fmt::format("{} of {}", likeness.rating, Likeness::points);
  }
};

}  // namespace

std::vector<NegotiationAside> asides_of(const RoundRecord& record, BySide<bool> withdrawn) {
  std::vector<NegotiationAside> asides;
  BySide<std::vector<Tip>> on_screen;
  for (std::size_t place = 0; place < record.asides.size(); ++place) {
    const auto& [said, at, response_ms, label] = record.asides[place];
    if (withdrawn[said.by] && !heard_by_both(said.remark)) continue;
    if (std::holds_alternative<Message>(said.remark) || std::holds_alternative<Likeness>(said.remark))
      continue;
    NegotiationAside aside{.by = said.by,
                           .after = said.after,
                           .remark = said.remark,
                           .at_ms = static_cast<double>(at - record.opened_at),
                           .response_ms = response_ms};
    aside.refining = aside.kind() == AsideKind::query && said_in_elicitation(record, place);
    const auto* coaching = std::get_if<Coaching>(&said.remark);
    if (coaching == nullptr) {
      asides.push_back(std::move(aside));
      continue;
    }
    for (const Tip& tip : coaching->tips) {
      aside.remark = Coaching{{tip}};
      if (std::ranges::count(on_screen[said.by], tip) == 0) asides.push_back(aside);
    }
    on_screen[said.by] = coaching->tips;
  }
  return asides;
}

void appraise_asides(std::vector<NegotiationAside>& asides, const NegotiatedScenario& scenario) {
  BySide<const NegotiationAside*> queries{};
  for (NegotiationAside& aside : asides)
    aside.words = std::visit(AsideAppraisal{aside, scenario, queries[aside.by]}, aside.remark);
}

const NegotiationAside* elicited_profile(const Negotiation& round, Side side, bool unrefined) {
  const NegotiationAside* last = nullptr;
  for (const NegotiationAside& aside : round.asides) {
    const auto* elicited = std::get_if<Elicited>(&aside.remark);
    if (aside.by != side || elicited == nullptr) continue;
    if (unrefined && elicited->refined) break;
    last = &aside;
  }
  return last;
}

int questions_asked(const Negotiation& round, Side side) {
  return static_cast<int>(std::ranges::count_if(round.asides, [&](const NegotiationAside& aside) {
    return aside.by == side && aside.kind() == AsideKind::query && !aside.refining;
  }));
}

std::optional<double> net_utility(const Negotiation& round, Side side) {
  if (!round.question_cost) return std::nullopt;
  const double cost = round.delegated[side] ? *round.question_cost * questions_asked(round, side) : 0;
  return in_points(round.discounted_utilities[side] - cost, 1);
}

}  // namespace ctlab
