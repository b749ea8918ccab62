// How to argue sensibly in the protocol with reasons. Throughout, `outlook` was updated with `view`, a task
// view. An outlook counts an alternative among the attacker's offers, so while one awaits its answer it is
// `OwnStakes::offered`.
#pragma once

#include "models/agents/agent.hpp"
#include "models/agents/outlook.hpp"

namespace ctlab {

/// What an agent answers when it is asked for a reason. It lies only where claims need not be true.
enum class Candour { never, truthful, lying };
constexpr auto names(Candour /*unused*/) { return words("never", "truthful", "lying"); }

/// This side must answer a question or an attack, and can neither offer nor accept.
[[nodiscard]] bool must_reply(const View& view);

/// Of the true claims, one that this side's offer meets if it can, and then the one whose alternatives are
/// best for it on average. `kind` narrows the choice.
[[nodiscard]] std::optional<Claim> reason_worth_giving(const Outlook& outlook, const View& view,
                                                       Claim::Kind kind = Claim::Kind::none);
/// The same among the false claims.
[[nodiscard]] std::optional<Claim> convenient_lie(const Outlook& outlook, const View& view,
                                                  Claim::Kind kind = Claim::Kind::none);
/// `inform` or `withhold`.
[[nodiscard]] Act answer_to_question(const Outlook& outlook, const View& view, Candour candour);

/// Whether this side may attack the latest claim with these terms. It may attack now.
[[nodiscard]] bool is_legal_alternative(const View& view, const Terms& terms);
/// This side's best outcome that meets the latest claim, beats the standing offer and no deal, and seems to
/// leave the other the `share` of what its offer gains it over no deal. It is a legal attack.
[[nodiscard]] std::optional<Outcome> best_alternative(const Outlook& outlook, const View& view,
                                                      double share = 0.5);

/// The attack is an alternative no worse than no deal, and as good as this side's offer or as `target`.
[[nodiscard]] bool worth_conceding(const Outlook& outlook, const View& view, Score target);

/// Lets an agent that knows only offers play with reasons. It never asks, insists against a doubt, and
/// concedes an alternative that is as good as its offer, or that it would accept as an offer.
[[nodiscard]] std::unique_ptr<Agent> arguing_agent(std::unique_ptr<Agent> bidder, Candour candour);

}  // namespace ctlab
