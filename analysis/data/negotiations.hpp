// Rounds of alternating offers, as an analysis sees them: with both sides' true preferences.
#pragma once

#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/data/talk.hpp"
#include "experiments/session/events.hpp"
#include "game/frontier.hpp"
#include "game/game.hpp"
#include "game/listing.hpp"

namespace ctlab {

/// A game, domain or listing that was negotiated over. Every point in it is a pair of utilities.
struct NegotiatedScenario {
  static constexpr int max_sample = 400;

  std::string id;
  std::string title;          ///< A domain's; else empty.
  BySide<std::string> roles;  ///< Likewise.
  /// A domain's issues, or a game's colours: what `Priorities` rank.
  std::vector<std::string> topics;
  std::shared_ptr<const Scenario> scenario;
  std::string content;  ///< The same for the same scenario under another id.

  /// The scores with the utilities 0 and 1. A domain keeps its profiles' utilities, as in Genius; a game is
  /// scaled from each side's worst outcome to its best.
  BySide<Score> worst;
  BySide<Score> best;
  Frontier frontier;
  BySide<double> no_deal;
  BySide<double> nash;  ///< No deal, if nothing is as good for both. So is the next.
  BySide<double> kalai;
  std::vector<BySide<double>> sample;  ///< For plots: the distinct outcomes, or some that cover them.
  const Listing* listing = nullptr;  ///< Into `scenario`, if that is one. It then has no frontier or sample.
  std::optional<Game> game;          ///< If it is one of Colored Trails.

  [[nodiscard]] BySide<double> utilities(BySide<Score> scores) const;
};

/// An outcome with its true worth, undiscounted.
struct ValuedOutcome {
  static constexpr Outcome no_deal = -1;  ///< Only a query has it.

  Outcome outcome = 0;
  std::string terms;  ///< In words.
  BySide<Score> scores;
  BySide<double> utilities;
  bool operator==(const ValuedOutcome&) const = default;
};

/// A deal on a listing.
struct Sale {
  double price = 0;
  BySide<double> utilities;  ///< As Listing::utility gives them.
  bool operator==(const Sale&) const = default;

  [[nodiscard]] double fairness() const { return 0 - std::abs(utilities.proposer - utilities.responder); }
};

/// What the adviser said to do.
struct ShownCounsel {
  ActKind act = ActKind::offer;
  wire::Counsel::Reason reason = wire::Counsel::Reason::opening;
  std::optional<ValuedOutcome> bid;  ///< Suggested, also beside advice to accept or walk away.
  bool operator==(const ShownCounsel&) const = default;
};

struct NegotiationAct {
  Side by = Side::proposer;
  ActKind kind = ActKind::offer;
  std::optional<ValuedOutcome> offer;
  std::optional<MoveClass> move;      ///< By true utilities. None but for a side's second and later offers.
  double at_ms = 0;                   ///< Since the round opened, in the session's running time.
  std::optional<double> response_ms;  ///< On the client's clock.
  bool interrupted = false;           ///< The seat was offline for a part of the turn.
  std::optional<ShownCounsel> counsel;
  Claim claim;                               ///< Of `inform`.
  std::optional<ValuedOutcome> alternative;  ///< Of an attack, unless that is a doubt.

  // These three, and `move`, are worked out by `appraise`.
  std::string claim_words;
  std::optional<bool> claim_true;
  std::optional<bool> meets_claim;  ///< Of an alternative.
  bool operator==(const NegotiationAct&) const = default;

  /// None without counsel. Advice to offer is followed only by the very bid that was suggested.
  [[nodiscard]] std::optional<bool> followed() const {
    if (!counsel) return std::nullopt;
    return kind == counsel->act && (!offer || (counsel->bid && counsel->bid->outcome == offer->outcome));
  }
};

/// In the order of `Remark`.
enum class AsideKind { priorities, query, verdict, profile, mood, signal, tip, message, likeness };
constexpr auto names(AsideKind /*unused*/) {
  return words("priorities", "query", "verdict", "profile", "mood", "signal", "tip", "message", "likeness");
}
static_assert(names(AsideKind{}).size() == std::variant_size_v<Remark>);

struct NegotiationAside {
  Side by = Side::proposer;
  int after = 0;     ///< So many acts.
  Remark remark;     ///< `Coaching` holds one tip.
  double at_ms = 0;  ///< As for an act, like the next.
  std::optional<double> response_ms;
  bool refining = false;  ///< A query or verdict of an elicitation, and not of a delegate.

  std::string words;                   ///< Such as "Salary > Car", or "angry".
  std::optional<ValuedOutcome> first;  ///< Of a query and of its verdict, as is the next.
  std::optional<ValuedOutcome> second;
  std::optional<bool> truthful;    ///< Of a verdict that was given: the true scores give the same.
  std::optional<double> accuracy;  ///< Of a profile: its correlation with the true one, and 0 if it is flat.
  bool operator==(const NegotiationAside&) const = default;

  [[nodiscard]] AsideKind kind() const { return static_cast<AsideKind>(remark.index()); }
};

struct Negotiation {
  int session = 0;  ///< Into Rounds::sessions.
  std::string key;  ///< Within its session, as in rounds.csv: "g1-period3-pair2".
  std::string group;
  std::string condition;
  std::optional<double> period;
  bool practice = false;
  bool withdrawn = false;   ///< Either side has withdrawn consent.
  bool taken_over = false;  ///< A stand-in replaced somebody in its course; `kinds` names the stand-in.
  int scenario = 0;         ///< Into Rounds::scenarios.
  std::string scenario_id;  ///< In its own session; pooling may know the scenario by another.
  BySide<std::string> people;
  BySide<PersonKind> kinds;
  BySide<std::string> agents;  ///< Their names, where agents played.
  BySide<bool> advised;
  BySide<bool> delegated;               ///< The side's acts were its delegate's.
  std::optional<double> question_cost;  ///< In every condition of a study that has delegates in any.
  bool signals = false;                 ///< The sides could send them.
  BySide<bool> supported;               ///< With tips.
  bool with_reasons = false;            ///< The sides could ask for them.

  std::vector<NegotiationAct> acts;
  std::vector<NegotiationAside> asides;  ///< But for what the next holds.
  Talk talk;
  Fate fate = Fate::deadline;
  std::optional<Side> ended_by;      ///< Who ran out of time, or left.
  std::optional<Side> forfeited_by;  ///< The side of an agent that failed.
  double progress = 0;               ///< Towards the deadline at the end, from 0 to 1.
  std::optional<ValuedOutcome> closing_offer;
  wire::Closing closing = wire::Closing::none;
  BySide<Score> scores;  ///< As paid, and so discounted.

  // The rest follows from the above and the scenario; see `appraise`.
  std::optional<ValuedOutcome> deal;    ///< After any closing offer.
  BySide<Score> no_deal;                ///< Undiscounted.
  BySide<Score> undiscounted;           ///< Of the deal, or else of no deal.
  BySide<double> utilities;             ///< Of `undiscounted`.
  BySide<double> discounted_utilities;  ///< Of `scores`.
  /// In a straight line from `utilities`. So delay does not count, and without a deal they are measured from
  /// the point of no deal.
  double frontier_distance = 0;
  double nash_distance = 0;
  bool haggling = false;  ///< Then those two are zero.
  std::optional<Sale> sale;
  bool operator==(const Negotiation&) const = default;

  [[nodiscard]] int steps() const { return static_cast<int>(acts.size()); }
  /// As the deadline counts them, in the first so many acts: all but attacks and insisting.
  [[nodiscard]] int turns_in(int steps) const;
  [[nodiscard]] int turns() const { return turns_in(steps()); }
  /// What the last act agreed to, by accepting an offer or by conceding to an alternative.
  [[nodiscard]] std::optional<ValuedOutcome> agreed_terms() const;
  [[nodiscard]] bool agreed() const { return fate == Fate::agreed; }
  /// Nothing in it is analysed.
  [[nodiscard]] bool left_out() const { return practice || withdrawn; }
};

[[nodiscard]] NegotiatedScenario negotiated_game(const Game& game);
/// `domain.scenario` is a DomainScenario or a PriceScenario.
[[nodiscard]] NegotiatedScenario negotiated_domain(const NamedScenario& domain);

[[nodiscard]] ValuedOutcome valued_outcome(const NegotiatedScenario& scenario, Outcome outcome);

/// The price of an outcome of a listing.
[[nodiscard]] Sale sale_at(const NegotiatedScenario& scenario, Outcome outcome);

/// Works out the classes of move, the truth of claims, what asides tell, and all from `deal` on. Throws
/// InputError for a claim that is impossible in the scenario, or an attack on none.
void appraise(Negotiation& negotiation, const NegotiatedScenario& scenario);

}  // namespace ctlab
