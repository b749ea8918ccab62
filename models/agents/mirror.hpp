// The mirroring strategy of Hindriks and Jonker, with our rules for opening, accepting and the deadline.
#pragma once

#include "formats/wire/advice.hpp"
#include "models/agents/agent.hpp"
#include "models/agents/outlook.hpp"

namespace ctlab {

/// As a share of the range from no deal (or the worst outcome, if that is better) to the best outcome.
constexpr double mirror_opening_concession = 0.1;
/// The progress from which the deadline rule applies.
constexpr double mirror_deadline_start = 0.6;

struct MirrorBid {
  Outcome outcome = 0;
  /// `opening`, `mirror`, `hold` or `deadline_near`.
  wire::Counsel::Reason reason = wire::Counsel::Reason::opening;
};

/// The next offer of `view.side`, whoever made its earlier ones. It is worth at least no deal, and there is
/// none if no outcome beats no deal. `outlook` was updated with `view`.
[[nodiscard]] std::optional<MirrorBid> mirror_bid(const Outlook& outlook, const View& view);

struct MirrorMove {
  ActKind act = ActKind::offer;  ///< Legal now.
  wire::Counsel::Reason reason = wire::Counsel::Reason::opening;
  std::optional<Outcome> bid;  ///< That of `mirror_bid` if an offer is legal, also beside another act.
};

/// Whether to accept, counter or leave, and why. It is `view.side`'s turn.
[[nodiscard]] MirrorMove mirror_move(const Outlook& outlook, const View& view);

[[nodiscard]] std::unique_ptr<Agent> mirror_agent();

}  // namespace ctlab
