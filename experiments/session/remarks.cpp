#include "experiments/session/remarks.hpp"

#include <algorithm>

#include "experiments/session/chat.hpp"
#include "experiments/session/phases.hpp"
#include "experiments/session/screens.hpp"
#include "game/error.hpp"
#include "game/priorities.hpp"

namespace ctlab {

namespace {

// Far beyond what anybody does by hand; they bound what one seat can add to the file.
constexpr int max_remarks_in_a_round = 1000;
constexpr int max_profiles_in_a_round = 200;
constexpr int max_signals_in_a_turn = 3;

void allow_remark_if(bool allowed, const char* otherwise) {
  if (!allowed) throw InputError(otherwise);
}

bool fits_brief(const Elicited& entered, const Brief& brief) {
  const auto share = [](double value) { return value >= 0 && value <= 1; };
  const auto rating = [](int value) { return value >= 0 && value <= Elicited::max_rating; };
  const auto fits = [&](const Issue& issue, const std::vector<double>& evaluations) {
    return evaluations.size() == issue.values.size() && std::ranges::all_of(evaluations, share);
  };
  const Profile& profile = entered.profile;
  return entered.interests.size() <= brief.interests.size() &&
         std::ranges::all_of(entered.interests, rating) &&
         profile.weights.size() == brief.domain.issues().size() &&
         std::ranges::all_of(profile.weights, share) &&
         std::ranges::equal(brief.domain.issues(), profile.evaluations, fits) && share(profile.reservation) &&
         share(profile.discount);
}

/// Each returns whether the remark answers the side's phase, and throws if it may not be made.
struct RemarkCheck {
  const Match& match;
  const Visit& visit;
  Side side;
  Millis now;

  template <class Kind>
  [[nodiscard]] auto made_since(int moves) const {
    return std::ranges::count_if(match.bargain.asides(), [&](const Aside& aside) {
      return aside.by == side && aside.after >= moves && std::holds_alternative<Kind>(aside.remark);
    });
  }

  bool operator()(const Priorities& priorities) const {
    allow_remark_if(match.asks(side, wire::Phase::exploration), "priorities are not being asked for");
    check_priorities(priorities, match.view(side));
    return true;
  }
  bool operator()(const Mood& mood) const {
    allow_remark_if(match.asks(side, wire::Phase::mood), "a mood is not being asked for");
    allow_remark_if(
        std::min(mood.pleasure, mood.arousal) >= 1 && std::max(mood.pleasure, mood.arousal) <= Mood::points,
        "pleasure and arousal run from 1 to 5");
    return true;
  }
  bool operator()(const Elicited& entered) const {
    allow_remark_if(match.asks(side, wire::Phase::elicitation), "a profile is not being asked for");
    allow_remark_if(!entered.refined && fits_brief(entered, *match.view(side).brief),
                    "a profile needs a weight for each issue and an evaluation for each value, from 0 to 1");
    allow_remark_if(made_since<Elicited>(0) < max_profiles_in_a_round,
                    "no more profiles are kept in this round");
    return false;
  }
  /// An agent may bring a simulated owner, and reports what it asked.
  bool operator()(const Query& query) const {
    allow_remark_if(!visit.agent.empty() && match.to_move(side), "only a delegate asks questions");
    for (const Terms& terms : {query.first, query.second}) {
      if (terms != Terms{}) static_cast<void>(match.bargain.scenario().find(terms));
    }
    return false;
  }
  bool operator()(const Verdict& /*verdict*/) const {
    allow_remark_if(open_query(match.bargain.asides(), side) != nullptr, "there is no question to answer");
    return false;
  }
  bool operator()(const Emotion& /*emotion*/) const {
    allow_remark_if(match.lens.channels.emotions && match.both_in(wire::Phase::bidding),
                    "signals cannot be sent now");
    allow_remark_if(made_since<Emotion>(static_cast<int>(match.moves.size())) < max_signals_in_a_turn,
                    "no more signals can be sent in this turn");
    return false;
  }
  bool operator()(const Coaching& /*coaching*/) const { throw InputError("only the server gives tips"); }
  bool operator()(const Message& message) const {
    check_message(match, side, message, now);
    return false;
  }
  bool operator()(const Likeness& likeness) const {
    allow_remark_if(match.awaits_likeness(side), "a rating is not being asked for");
    allow_remark_if(likeness.rating >= 1 && likeness.rating <= Likeness::points, "a rating runs from 1 to 5");
    return false;
  }
};

std::set<RoundId> rounds_changed_by(const std::vector<Entry>& entries) {
  std::set<RoundId> rounds;
  for (const Entry& entry : entries) {
    std::visit(
        [&](const auto& event) {
          if constexpr (requires { rounds.insert(event.round); }) rounds.insert(event.round);
        },
        entry.event);
  }
  return rounds;
}

}  // namespace

void hear_remark(Transaction& transaction, const event::Said& said, Stamp stamp) {
  const Match& match = transaction.session().match(said.round);
  const bool rating = std::holds_alternative<Likeness>(said.remark);
  allow_remark_if(!match.scores || rating, "this round is over");
  const auto made = std::ranges::count(match.bargain.asides(), said.by, &Aside::by);
  const bool answers = std::visit(
      RemarkCheck{match, transaction.session().visit(stamp.person), said.by, transaction.now()}, said.remark);
  allow_remark_if(
      answers || rating || std::holds_alternative<Verdict>(said.remark) || made < max_remarks_in_a_round,
      "no more remarks are kept in this round");
  if (!answers) return transaction.emit(said, stamp);
  transaction.emit(said);
  answer_phase(transaction, {said.round, said.by, true, event::Advanced::Cause::continued, said.response_ms},
               stamp);
}

void renew_tips(Transaction& transaction) {
  const Session& session = transaction.session();
  for (const RoundId round : rounds_changed_by(transaction.entries())) {
    const Match& match = session.match(round);
    const Affect& affect = session.condition_of(match).affect;
    for (const Side side : both_sides) {
      const Visit& visit = session.visit(match.persons[side]);
      if (!affect.support[side] || visit.only_plays() || visit.round != round) continue;
      const Coaching tips = coach(*affect.tips, round_page(session, match.persons[side], transaction.now()));
      const auto* shown = latest_remark<Coaching>(match.bargain.asides(), side);
      if (tips != (shown != nullptr ? *shown : Coaching{})) transaction.emit(event::Said{round, side, tips});
    }
  }
}

}  // namespace ctlab
