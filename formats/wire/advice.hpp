// What an adviser shows its seat, after the Pocket Negotiator of Hindriks and Jonker. All of it comes from
// that seat's view.
#pragma once

#include <optional>
#include <vector>

#include "game/act.hpp"
#include "game/move_class.hpp"

namespace ctlab::wire {

/// An outcome on the adviser's plot.
struct Plotted {
  Terms terms;       ///< In the view's words.
  Score own = 0;     ///< Undiscounted.
  double other = 0;  ///< Estimated: 0 at the other side's worst outcome, and 1 at its best.
  bool operator==(const Plotted&) const = default;
};

struct PlottedOffer {
  Side by = Side::proposer;
  Plotted at;
  std::optional<MoveClass> move;  ///< As its maker's move, by the present estimate. None for a first offer.
  bool operator==(const PlottedOffer&) const = default;
};

/// What to do now, and why.
struct Counsel {
  /// Each names a text, after "advice.reason.".
  enum class Reason {
    opening,          ///< Offer: start high.
    mirror,           ///< Offer: answer their move in kind.
    hold,             ///< Offer: they have not moved.
    below_no_deal,    ///< Offer or reject: theirs is worth less than no deal.
    deadline_near,    ///< Offer: concede, since time is running out.
    as_good_as_next,  ///< Accept: it is worth as much as the bid that would be suggested.
    delay_costs,      ///< Accept: waiting would cost more than it could gain.
    last_chance,      ///< Accept: it beats no deal, and there is no further turn.
    nothing_better,   ///< Walk away: no outcome that they might take beats no deal.
  };

  ActKind act = ActKind::offer;  ///< Legal now.
  Reason reason = Reason::opening;
  std::optional<Plotted> bid;  ///< Suggested whenever an offer is legal, also beside other advice.

  [[nodiscard]] Act as_act() const { return {act, act == ActKind::offer && bid ? bid->terms : Terms{}}; }
  bool operator==(const Counsel&) const = default;
};
constexpr auto names(Counsel::Reason /*unused*/) {
  return words("opening", "mirror", "hold", "below-no-deal", "deadline-near", "as-good-as-next",
               "delay-costs", "last-chance", "nothing-better");
}

struct Advice {
  static constexpr int max_outcomes = 250;
  static constexpr int max_frontier = 60;
  static constexpr int max_offers = 60;

  std::vector<Plotted> outcomes;  ///< All that can be offered, or a sample that covers the plot.
  std::vector<Plotted> frontier;  ///< By rising own score.
  std::optional<Plotted> nash;
  std::optional<Plotted> kalai;
  std::vector<PlottedOffer> offers;  ///< The latest of both sides, in order.
  /// Summing to 1: the other side's estimated weights by issue, or the chance of its goal by square, row by
  /// row. Empty in a table, and where its preferences are open.
  std::vector<double> estimate;
  std::optional<Counsel> counsel;  ///< In this seat's turn.
  bool operator==(const Advice&) const = default;
};

/// The parts of a negotiation. A condition may add any to the bidding.
enum class Phase {
  bidding,
  preparation,  ///< Alone, with the adviser. `Continue` ends it.
  exploration,  ///< Answered by `Say` with `Priorities`.
  search,       ///< After a deal: may the server look for a better one? Answered by `Consent`.
  closing,      ///< Take the closing offer in place of the deal? Answered by `Consent`.
  mood,         ///< First of all. Answered by `Say` with `Mood`.
  elicitation,  ///< Before the preparation: `Say` with `Elicited` and `Verdict` at will, then `Continue`.
};
constexpr auto names(Phase /*unused*/) {
  return words("bidding", "preparation", "exploration", "search", "closing", "mood", "elicitation");
}

/// Why a deal stands as it does. Each but `none` names a text, after "closing.".
enum class Closing { none, not_searched, none_found, declined, taken };
constexpr auto names(Closing /*unused*/) {
  return words("none", "not-searched", "none-found", "declined", "taken");
}

}  // namespace ctlab::wire
