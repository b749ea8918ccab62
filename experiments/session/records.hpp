// A session's log folded into plain rows, for export and analysis.
#pragma once

#include <string>
#include <vector>

#include "experiments/payment/ledger.hpp"
#include "experiments/session/events.hpp"

namespace ctlab {

class Session;

struct MoveRecord {
  Move move;  ///< In the scenario's own terms, whatever the view.
  std::optional<BySide<Score>> offered;
  Millis at = 0;                      ///< The session's running time.
  std::optional<Millis> response_ms;  ///< On the client's clock.
  bool interrupted = false;           ///< The seat was offline for a part of the turn.
  /// On the mover's screen when the move came. In a RoundRecord, with the scenario's own terms.
  std::optional<wire::Counsel> counsel;
  double progress = 0;  ///< Towards the deadline.
};

struct AsideRecord {
  Aside aside;
  Millis at = 0;
  std::optional<Millis> response_ms;
  /// Every message has one: the rules' if the session's parser gave none.
  std::optional<event::Label> label;
};

struct PhaseRecord {
  wire::Phase phase = wire::Phase::bidding;
  event::PhaseAnswered answer;
  Millis at = 0;
};

struct TraceRecord {
  Side by = Side::proposer;
  wire::Trace trace;  ///< In a RoundRecord, with the scenario's own terms.
  Millis at = 0;
  std::optional<Millis> response_ms;  ///< Since the turn was shown, on the client's clock.
};

struct RoundRecord {
  int group = 0;  ///< From 1, as are period and pair.
  int period = 0;
  bool practice = false;
  int pair = 0;
  int condition = 0;  ///< Into Study::conditions.
  int game = 0;       ///< Into Study::games, or Study::domains.
  BySide<std::string> participants;
  BySide<PersonKind> kinds;
  BySide<bool> withdrawn;   ///< That side has since withdrawn consent.
  bool taken_over = false;  ///< A stand-in replaced somebody during the round.
  std::vector<Outcome> cell_order;
  Millis opened_at = 0;
  std::vector<MoveRecord> moves;
  std::vector<TraceRecord> traces;
  Fate fate = Fate::no_offer;
  std::optional<Side> by;  ///< Who ran out of time, or left.
  BySide<Score> no_deal;
  BySide<Score> scores;
  BySide<std::string> agents;  ///< Their names, where agents played.
  std::string forfeit;         ///< Why the agent on the side `by` forfeited, if it did.

  // Of a negotiation.
  Terms deal;           ///< After any closing offer.
  double progress = 0;  ///< At the end; `scores` are discounted by it, and `no_deal` is not.
  BySide<bool> advised;
  BySide<bool> delegated;
  std::vector<AsideRecord> asides;
  std::vector<PhaseRecord> phases;
  std::optional<event::ClosingOffered> closing_offer;
  wire::Closing closing = wire::Closing::none;
};

/// An attempt at a quiz, or a questionnaire.
struct SheetRecord {
  bool quiz = false;
  int condition = 0;
  wire::AnswerSheet answers;  ///< Empty after a withdrawal.
  std::vector<wire::Flaw> flaws;
  Millis at = 0;
  std::optional<Millis> response_ms;
};

struct ParticipantRecord {
  std::string id;
  PersonKind kind = PersonKind::human;
  int group = 0;                                 ///< From 1.
  Score points = 0;                              ///< Of the rounds that are not practice.
  std::vector<int> conditions;                   ///< In the order of the group's blocks.
  std::optional<wire::EndPage::Reason> outcome;  ///< None while the visit goes on.
  bool withdrawn = false;
  std::string replaces;  ///< For a substitute or a stand-in: the id of who had the place before.
  int moved_on = 0;      ///< Screens outside the rounds that the experimenter or a deadline ended.
  std::vector<SheetRecord> sheets;
  std::string agent;
};

/// Names a seat, so it stays out of the research data.
struct PaymentRecord {
  std::string label;
  std::string outside_id;
  std::string participant;  ///< Empty for somebody who never had a place.
  PersonKind kind = PersonKind::human;
  std::optional<wire::EndPage::Reason> outcome;
  Ledger ledger;
  Seed seed = 0;  ///< For `payment_for`.
  Payment payment;
  bool settled = false;  ///< The log holds `payment`. Else the visit goes on, and this is the sum so far.
};

struct InterventionRecord {
  Millis at = 0;
  wire::Order order;        ///< Its `seat` and `other` are labels, and so not research data.
  std::string participant;  ///< Whom `order.seat` named, if they had a place.
};

struct SessionRecords {
  bool complete = false;
  std::vector<ParticipantRecord> participants;  ///< In the order of their ids.
  std::vector<RoundRecord> rounds;              ///< Those that have ended, by group, period and pair.
  std::vector<PaymentRecord> payments;          ///< By label; none if the study pays nothing.
  std::vector<InterventionRecord> interventions;
};

[[nodiscard]] SessionRecords records_of(const Session& session);

/// The order of labels and ids in lists: pc-2 before pc-10.
[[nodiscard]] bool label_before(const std::string& left, const std::string& right);

}  // namespace ctlab
