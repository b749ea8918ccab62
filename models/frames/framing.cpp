#include "models/frames/framing.hpp"

#include "game/claims.hpp"
#include "models/agents/arguments.hpp"

namespace ctlab::frames {

namespace {

struct Proposal {
  Outcome outcome = 0;
  double expected = 0;
};

/// The best first.
std::vector<Proposal> ranked_proposals(const Position& position, ActKind act) {
  // An alternative uses up no turn.
  const bool offer = act == ActKind::offer;
  const double otherwise = position.prospect(offer ? 2 : 0);
  std::vector<Proposal> proposals;
  proposals.reserve(position.shortlist().size());
  for (const Outcome outcome : position.shortlist()) {
    proposals.push_back({outcome, std::lerp(otherwise, position.utility_of_deal(outcome, offer ? 1 : 0),
                                            position.chance(act, outcome))});
  }
  std::ranges::stable_sort(proposals, std::greater(), &Proposal::expected);
  return proposals;
}

class Framer {
 public:
  Framer(const Position& position, const Settings& settings)
      : position_(position), view_(position.view()), settings_(settings) {}

  /// The act that continues `said` in the script, if it is this side's to say.
  std::optional<Framing> next(const Script& script, std::span<const Move> said) {
    const int step = static_cast<int>(said.size());
    if (step >= std::ssize(script) || lines_followed(script, said) < step) return std::nullopt;
    const Line& line = script[step];
    if (!may(view_, line.act) || line.by_opener != (said.empty() || said.front().by == view_.side))
      return std::nullopt;
    moves_.assign(said.begin(), said.end());
    moves_.push_back({view_.side, {line.act}});
    if (line.proposes) return best_proposal(script, line);
    if (line.act == ActKind::inform) return best_reason(script, line);
    if (!fits(script, line)) return std::nullopt;
    if (!line.closes) return Framing{.act = {line.act}, .expected = expected_after(line.act)};
    const Outcome deal = position_.outlook().find(act_behind(script, moves_, line.variable).terms);
    return Framing{.act = {line.act}, .expected = position_.utility_of_deal(deal), .closes = true};
  }

 private:
  [[nodiscard]] bool fits(const Script& script, const Line& line) const {
    return std::ranges::all_of(line.requirements, [&](const Requirement& requirement) {
      return position_.holds(requirement, script, moves_, view_.side);
    });
  }

  double prospect(int delay) {
    if (!prospects_[delay]) prospects_[delay] = position_.prospect(delay);
    return *prospects_[delay];
  }

  double expected_after(ActKind act) {
    if (act == ActKind::attack) return prospect(0);
    if (act == ActKind::withhold) return prospect(2);
    if (act != ActKind::ask_reason) return prospect(1);
    // Only the first reason counts as news.
    const bool heard = std::ranges::any_of(view_.history, [&](const Move& move) {
      return move.by != view_.side && move.act.kind == ActKind::inform;
    });
    return prospect(2) + (heard ? 0 : settings_.reason_worth * position_.expectations().chance_of_reason());
  }

  std::optional<Framing> best_proposal(const Script& script, const Line& line) {
    std::optional<std::vector<Proposal>>& ranked = line.act == ActKind::offer ? offers_ : alternatives_;
    if (!ranked) ranked = ranked_proposals(position_, line.act);
    Act& act = moves_.back().act;
    for (const Proposal& proposal : *ranked) {
      act.terms = position_.outlook().terms(proposal.outcome);
      if (fits(script, line) && (line.act == ActKind::offer || is_legal_alternative(view_, act.terms)))
        return Framing{.act = act, .expected = proposal.expected};
    }
    return std::nullopt;
  }

  /// A lie is weighed only where it is allowed, and the frame's conditions rule out the truth.
  std::optional<Framing> best_reason(const Script& script, const Line& line) {
    const auto suits = [&](const std::optional<Claim>& claim) {
      if (!claim || (line.reason != Claim::Kind::none && claim->kind != line.reason)) return false;
      moves_.back().act.claim = *claim;
      return fits(script, line);
    };
    if (!suits(reason_worth_giving(position_.outlook(), view_, line.reason)) &&
        (view_.course->truthful || !suits(convenient_lie(position_.outlook(), view_, line.reason))))
      return std::nullopt;
    return Framing{.act = moves_.back().act, .expected = prospect(2) + settings_.reason_worth};
  }

  const Position& position_;
  const View& view_;
  const Settings& settings_;
  std::vector<Move> moves_;  ///< What was said in the frame, and the act that is being weighed.
  std::optional<std::vector<Proposal>> offers_;
  std::optional<std::vector<Proposal>> alternatives_;
  std::array<std::optional<double>, 3> prospects_;
};

/// Every stretch of the history from which a frame could go on.
std::vector<std::span<const Move>> open_stretches(const View& view, std::size_t longest) {
  const std::span<const Move> history = view.history;
  std::vector<std::span<const Move>> stretches;
  bool standing = true;
  for (std::size_t length = 1; length <= history.size() && (standing || length < longest); ++length) {
    const std::span<const Move> stretch = history.last(length);
    if (stretch.front().act.kind != ActKind::offer) continue;
    stretches.push_back(stretch);
    if (std::exchange(standing, false) && length > 1)
      stretches.push_back(stretch.first(stretch.front().by == view.side ? 0 : 1));
  }
  if (history.empty()) stretches.emplace_back();
  return stretches;
}

/// Keeps the reasons that the standing offer meets; failing those a goal, which makes sense beside any offer.
void drop_idle_reasons(const View& view, std::vector<Framing>& found) {
  if (!may(view, ActKind::inform)) return;
  const auto bearing = [&](const Framing& each) {
    if (each.act.kind != ActKind::inform) return 0;
    if (meets(view, view.side, each.act.claim, *view.standing_offer())) return 2;
    return each.act.claim.kind == Claim::Kind::goal ? 1 : 0;
  };
  int most = 0;
  for (const Framing& each : found) most = std::max(most, bearing(each));
  std::erase_if(
      found, [&](const Framing& each) { return each.act.kind == ActKind::inform && bearing(each) < most; });
}

}  // namespace

std::vector<Framing> framings(const Position& position, const std::vector<Script>& scripts,
                              const Settings& settings) {
  Framer framer(position, settings);
  std::vector<Framing> found;
  std::size_t longest = 0;
  for (const Script& script : scripts) longest = std::max(longest, script.size());
  for (const std::span<const Move> said : open_stretches(position.view(), longest)) {
    for (int frame = 0; frame < std::ssize(scripts); ++frame) {
      std::optional<Framing> framing = framer.next(scripts[frame], said);
      if (!framing) continue;
      framing->frame = frame;
      found.push_back(*framing);
      // All frames open alike, so the first stands for them.
      if (said.empty()) break;
    }
  }
  drop_idle_reasons(position.view(), found);
  return found;
}

Act unframed_act(const Position& position) {
  const View& view = position.view();
  if (may(view, ActKind::withhold)) return {ActKind::withhold};
  if (may(view, ActKind::insist)) return {ActKind::insist};
  const OwnStakes stakes(position.outlook(), view);
  if (may(view, ActKind::accept) && stakes.offer_reaches(stakes.no_deal)) return {ActKind::accept};
  if (!may(view, ActKind::offer) || position.shortlist().empty()) return {refusal_in(view)};
  return {ActKind::offer,
          position.outlook().terms(ranked_proposals(position, ActKind::offer).front().outcome)};
}

}  // namespace ctlab::frames
