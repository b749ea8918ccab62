#include "models/agents/speaking.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "game/claims.hpp"
#include "game/exchange_words.hpp"
#include "game/phrases.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

/// Ways to say one thing. Those that fit the limit on length take equal chances.
using Wordings = std::vector<std::string>;

Wordings exchange_wordings(const View& view, const Exchange& exchange) {
  const Exchange net = exchange.net();
  const Chips& given = view.side == Side::proposer ? net.give : net.take;
  const Chips& taken = view.side == Side::proposer ? net.take : net.give;
  const std::string gives = chips_in_words(view.game.value(), given);
  const std::string gets = chips_in_words(view.game.value(), taken);
  if (taken.empty()) return {"You can have " + gives + '.', "I'll give you " + gives + " for nothing."};
  if (given.empty()) return {"Could you give me " + gets + '?', "Can I have " + gets + '?'};
  return {"I'll give you " + gives + " for " + gets + '.',
          "Would you give me " + gets + " for " + gives + '?',
          "If you give me " + gets + ", you get " + gives + '.'};
}

Wordings bid_wordings(const Domain& domain, Outcome outcome) {
  std::string values;
  for (int at = 0; at < std::ssize(domain.issues()); ++at) {
    const Issue& issue = domain.issues()[at];
    values.append(at > 0 ? "; " : "").append(issue.name).append(": ");
    values += issue.values[domain.value_of(outcome, at)];
  }
  return {"I propose this. " + values + '.', "How about this? " + values + '.'};
}

/// None for a cell: its place and its scores are not the same for both sides, or not known to both.
Wordings terms_wordings(const View& view, const Terms& terms) {
  if (const auto* exchange = std::get_if<Exchange>(&terms); exchange != nullptr && view.game)
    return exchange_wordings(view, *exchange);
  if (const auto* bid = std::get_if<Bid>(&terms); bid != nullptr && view.brief)
    return bid_wordings(view.brief->domain, bid->outcome);
  if (const auto* price = std::get_if<Price>(&terms); price != nullptr && view.listing)
    return {"My final offer is " + view.listing->written(price->amount) + '.'};
  return {};
}

std::string claim_wording(const View& view, const Claim& claim) {
  if (!view.game || claim.kind == Claim::Kind::goal) return describe_claim(view, claim) + '.';
  const std::string& colour =
      english_paint_names().at(paint_of(*view.game, view.game->colors().at(claim.subject)));
  return claim.kind == Claim::Kind::problem ? "I am short of " + colour + " chips to reach my goal."
                                            : "I cannot spare my " + colour + " chips.";
}

/// The session takes such an offer for a pass.
bool offers_no_deal(const View& view, const Act& act) {
  if (const auto* exchange = std::get_if<Exchange>(&act.terms)) return exchange->empty();
  return std::ranges::any_of(
      view.options, [&](const Option& option) { return option.no_deal && option.terms == act.terms; });
}

/// With the act's terms or claim.
Wordings full_wordings(const View& view, const Act& act) {
  if (act.kind == ActKind::offer) return terms_wordings(view, act.terms);
  if (act.kind == ActKind::inform) {
    const bool possible = std::ranges::count(possible_claims(view), act.claim) > 0;
    return possible ? Wordings{claim_wording(view, act.claim)} : Wordings{};
  }
  Wordings wordings = act.kind == ActKind::attack ? terms_wordings(view, act.terms) : Wordings{};
  for (std::string& wording : wordings) wording.insert(0, "There is another way. ");
  return wordings;
}

Wordings bare_wordings(const View& view, const Act& act) {
  switch (act.kind) {
    case ActKind::offer:
      return {"Here is my offer.", "This is what I propose."};
    case ActKind::pass:
      return {"I make no offer.", "No offer from me this time."};
    case ActKind::accept:
      return {"Deal.", "Agreed.", "All right, I accept."};
    case ActKind::reject:
      return {"No, sorry.", "Sorry, I can't accept that."};
    case ActKind::walk_away:
      return {"I'll stop here.", "Let's leave it without a deal."};
    case ActKind::ask_reason:
      return {"Why this offer?", "Why do you want that?"};
    case ActKind::inform:
      return {"Here is my reason."};
    case ActKind::withhold:
      return {"I'd rather not say.", "I give no reason."};
    case ActKind::attack:
      return act.has_terms() ? Wordings{"Here is another way."}
                             : Wordings{"I doubt that.", "I find that hard to believe."};
    case ActKind::concede:
      if (!view.history.empty() && view.history.back().act.has_terms())
        return {"Agreed, your way.", "I agree to your alternative."};
      return {"I withdraw my offer.", "All right, I withdraw my offer."};
    case ActKind::insist:
      return {"My offer stands.", "I keep my offer."};
    case ActKind::talk:
      break;
  }
  return {};
}

class SpeakingAgent final : public Agent {
 public:
  explicit SpeakingAgent(std::unique_ptr<Agent> agent) : agent_(std::move(agent)) {}

  Act act(const Turn& turn) override { return agent_->act(turn); }
  void observe(const Turn& ended) override { agent_->observe(ended); }

  std::vector<Remark> remarks(const Turn& turn, const Act& act) override {
    std::vector<Remark> said = agent_->remarks(turn, act);
    const auto is_message = [](const Remark& remark) { return std::holds_alternative<Message>(remark); };
    if (std::ranges::any_of(said, is_message)) return said;
    std::string text = act_in_words(turn.view, act, derive(turn.seed, "words"));
    if (!text.empty()) said.emplace_back(Message{std::move(text)});
    return said;
  }

 private:
  std::unique_ptr<Agent> agent_;
};

}  // namespace

std::string act_in_words(const View& view, const Act& act, Seed seed) {
  // A proposer may be kept from the fate of a one-shot offer, and the responder's view does not say so.
  const bool may_be_hidden = !view.course && (act.kind == ActKind::accept || act.kind == ActKind::reject);
  if (!view.channels.chat || may_be_hidden) return {};
  const int length = view.channels.chat->length;
  const Act said = act.kind == ActKind::offer && offers_no_deal(view, act) ? Act{ActKind::pass} : act;
  for (Wordings wordings : {full_wordings(view, said), bare_wordings(view, said)}) {
    std::erase_if(wordings, [&](const std::string& text) {
      return characters_in(text) > length || !is_one_line(text);
    });
    if (!wordings.empty()) return wordings[Random(seed).below(static_cast<int>(wordings.size()))];
  }
  return {};
}

std::unique_ptr<Agent> speaking(std::unique_ptr<Agent> agent) {
  return std::make_unique<SpeakingAgent>(std::move(agent));
}

}  // namespace ctlab
