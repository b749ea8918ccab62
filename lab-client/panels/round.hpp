// What the panels of a round share: the page, and what the participant is doing with it.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "formats/wire/messages.hpp"
#include "game/path_finder.hpp"
#include "game/walk.hpp"
#include "lab-client/adviser/state.hpp"
#include "lab-client/affect/state.hpp"
#include "lab-client/chat/state.hpp"
#include "lab-client/preferences/state.hpp"
#include "lab-client/reasons/state.hpp"
#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {

using Sort = wire::Trace::Sorting;

/// A question to the Path Finder.
struct Query {
  enum class Hand { current, after_exchange, any };
  bool for_other = false;
  Hand hand = Hand::current;
  Chips any_chips;
  std::optional<int> route = 0;  ///< The one drawn on the board; none for the walk to the best position.
  bool operator==(const Query&) const = default;
};

/// Everything that a participant sets before acting. None of it is sent until a button is pressed.
struct Thinking {
  Exchange draft;
  std::optional<Cell> cell;   ///< None for the no-deal cell.
  std::map<int, int> values;  ///< Of a domain: the place of the chosen value, by issue.
  Sort sort = Sort::none;
  Query query;
  bool operator==(const Thinking&) const = default;
};

/// The Path Finder's answer for one side and hand.
struct Finding {
  Side side = Side::proposer;
  Chips chips;
  Finish best;
  std::vector<Route> routes;
};

/// The walks at the end. A side has none if its walk would tell what the feedback leaves out.
struct Walks {
  BySide<std::optional<Finish>> finishes;
  Millis started = 0;
};

/// The table as it is sorted.
struct TableOrder {
  Sort sort = Sort::none;
  std::vector<int> options;
  std::string widest_score;
  Terms offer_shown;  ///< The offer to which a long table has been scrolled.
};

/// Where a participant is looking in a negotiation. None of it is traced.
struct Browsing {
  int tab = 0;                 ///< Of the side column. The first is the adviser's or the delegate's.
  std::optional<int> listing;  ///< The issue whose long list of values lies over the page.
  bool list_placed = false;    ///< Whether that list has been scrolled to the chosen value.
};

/// Lasts one round.
struct RoundState {
  Thinking thinking;
  std::optional<Act> confirming;
  /// Which of a hand's chips of one colour were clicked, so that those are the ones that leave it.
  BySide<std::map<Color, std::set<int>>> lifted;
  // Kept between frames, since the largest games take many milliseconds.
  std::optional<Finding> finding;
  std::optional<Walks> walks;
  std::optional<TableOrder> order;
  Browsing browsing;
  AdviserState adviser;
  AffectState affect;
  PreferenceState preferences;
  DialogueState dialogue;
  ChatState chat;
};

/// A round, for the length of one frame.
struct Round {
  const wire::RoundPage& page;
  RoundState& state;
  bool can_send = false;
  std::optional<wire::Action> action;  ///< What the participant has just decided.
  std::optional<Millis> time_left;     ///< Of the whole negotiation, now.

  [[nodiscard]] const View& view() const { return page.view; }
  [[nodiscard]] bool may(ActKind kind) const;
  /// Whether the draft can be changed: in a negotiation, also while the other side decides. Never where
  /// a delegate bids.
  [[nodiscard]] bool drafting() const;
  /// Sends the act, or first asks if the page says so. Walking away always asks.
  void decide(const Act& act);
  /// The draft while this seat is drafting, else the latest offer; null if there is none.
  [[nodiscard]] const Exchange* exchange() const;
  /// The option with these terms, or null.
  [[nodiscard]] const Option* option(const Terms& terms) const;
  [[nodiscard]] const Option* no_deal() const;
};

/// Whether this seat may offer now or, in a negotiation, in a later turn.
[[nodiscard]] bool can_draft(const View& view);

/// The chips that `side` hands over.
[[nodiscard]] inline const Chips& given_by(Side side, const Exchange& exchange) {
  return side == Side::proposer ? exchange.give : exchange.take;
}
[[nodiscard]] inline Chips& given_by(Side side, Exchange& exchange) {
  return side == Side::proposer ? exchange.give : exchange.take;
}

}  // namespace ctlab::client
