#include "models/delegate/delegate_agent.hpp"

#include <algorithm>

#include "game/random.hpp"
#include "models/agents/arguments.hpp"
#include "models/agents/stakes.hpp"
#include "models/delegate/delegate.hpp"
#include "models/delegate/deliberation.hpp"

namespace ctlab {

namespace {

Score range_of_scores(const Outlook& outlook) {
  const auto [worst, best] = std::ranges::minmax(outlook.own());
  return best - worst;
}

/// Any two different things, of which no deal may be one.
Query random_query(const View& blind, Random& random) {
  const OutcomeNames names(blind);
  const Outcome lowest = names.status_quo() ? 0 : no_deal_outcome;
  const int count = names.count() - lowest;
  const int first = random.below(count);
  const int second = (first + 1 + random.below(std::max(count - 1, 1))) % count;
  const auto terms = [&](Outcome outcome) {
    return outcome == names.status_quo() ? Terms{} : names.terms(outcome);
  };
  return {terms(first + lowest), terms(second + lowest)};
}

class DelegateAgent final : public Agent {
 public:
  explicit DelegateAgent(const SimulatedDelegation& delegation) : delegation_(delegation) {}

  [[nodiscard]] double question_cost() const { return delegation_.settings.question_cost; }

  Act act(const Turn& turn) override {
    if (turn.view.kind == ViewKind::table) throw AgentFailure("a delegate needs a task view, not a table");
    if (turn.view.graph) throw AgentFailure("a delegate plays Colored Trails and domains, not link exchange");
    said_.clear();
    // It cannot tell which reasons are true of its owner.
    if (must_reply(turn.view))
      return {may(turn.view, ActKind::withhold) ? ActKind::withhold : ActKind::insist};
    Random random(turn.seed);
    View blind = blinded(turn.view);
    opponent_.update(blind);
    if (delegation_.policy == Asking::random && blind.history.size() < 2) {
      for (int count = 0; count < delegation_.random_questions; ++count)
        ask(random_query(blind, random), turn.view, blind, random);
    }
    for (;;) {
      const Deliberation deliberation(blind, opponent_);
      const std::optional<Query> query = delegation_.policy == Asking::look_ahead
                                             ? deliberation.question(delegation_.settings)
                                             : std::nullopt;
      if (!query) return deliberation.act();
      ask(*query, turn.view, blind, random);
    }
  }

  std::vector<Remark> remarks(const Turn& /*turn*/, const Act& /*act*/) override { return said_; }

 private:
  void ask(const Query& query, const View& view, View& blind, Random& random) {
    for (const Remark& remark : {Remark(query), Remark(owners_verdict(query, view, random))}) {
      said_.push_back(remark);
      blind.asides.push_back({blind.side, static_cast<int>(blind.history.size()), remark});
    }
  }

  Verdict owners_verdict(const Query& query, const View& view, Random& random) {
    truth_.update(view);
    const auto score = [&](const Terms& terms) {
      return terms == Terms{} ? view.course->no_deal : truth_.own()[truth_.find(terms)];
    };
    const Score lead = score(query.first) - score(query.second);
    if (lead == 0) return {Verdict::Choice::equal};
    const double slip = std::sqrt(2.0) * delegation_.noise * range_of_scores(truth_) * random.normal();
    return {lead + slip > 0 ? Verdict::Choice::first : Verdict::Choice::second};
  }

  SimulatedDelegation delegation_;
  Outlook truth_;
  Outlook opponent_;  ///< From blinded views alone.
  std::vector<Remark> said_;
};

}  // namespace

std::unique_ptr<Agent> delegate_agent(const SimulatedDelegation& delegation) {
  return std::make_unique<DelegateAgent>(delegation);
}

Score price_of_question(const Agent& agent, const View& view) {
  const auto* delegate = dynamic_cast<const DelegateAgent*>(&agent);
  if (delegate == nullptr) return 0;
  if (view.brief) return delegate->question_cost() * view.brief->points;
  Outlook outlook;
  outlook.update(view);
  return delegate->question_cost() * range_of_scores(outlook);
}

}  // namespace ctlab
