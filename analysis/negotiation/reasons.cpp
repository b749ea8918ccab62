#include "analysis/negotiation/reasons.hpp"

#include <algorithm>

#include "analysis/negotiation/measures.hpp"

namespace ctlab {

namespace {

/// `dialogue` begins with the reason.
void count_reason(ReasonCounts& counts, std::span<const NegotiationAct> dialogue) {
  const Claim::Kind kind = dialogue[0].claim.kind;
  ++counts.given[kind];
  counts.were_true[kind] += dialogue[0].claim_true.value_or(false) ? 1 : 0;
  if (dialogue.size() < 2 || dialogue[1].kind != ActKind::attack) return;
  const bool alternative = dialogue[1].alternative.has_value();
  ++(alternative ? counts.alternatives : counts.doubts)[kind];
  if (dialogue.size() > 2 && dialogue[2].kind == ActKind::concede)
    ++(alternative ? counts.alternatives_conceded : counts.doubts_conceded)[kind];
}

void count_side(ReasonCounts& counts, const Negotiation& round, Side side) {
  const int asked_before = counts.asked;
  for (std::span rest(round.acts); !rest.empty(); rest = rest.subspan(1)) {
    if (rest[0].by != side) continue;
    counts.asked += rest[0].kind == ActKind::ask_reason ? 1 : 0;
    counts.withheld += rest[0].kind == ActKind::withhold ? 1 : 0;
    if (rest[0].kind == ActKind::inform) count_reason(counts, rest);
  }
  ++counts.sides;
  counts.asking += counts.asked > asked_before ? 1 : 0;
}

ReasonCounts reasons_of(const Negotiation& round, Side side) {
  ReasonCounts counts;
  if (round.with_reasons) count_side(counts, round, side);
  return counts;
}

int attacks_in(const ReasonCounts& counts) { return counts.alternatives.total() + counts.doubts.total(); }

std::optional<double> ratio_if_any(int count, int of) {
  return of > 0 ? std::optional(static_cast<double>(count) / of) : std::nullopt;
}

ReasonUse use_of_reasons(const Negotiation& round) {
  const auto has = [&](ActKind kind) {
    return std::ranges::count(round.acts, kind, &NegotiationAct::kind) > 0;
  };
  if (has(ActKind::inform)) return ReasonUse::given;
  return has(ActKind::ask_reason) ? ReasonUse::withheld : ReasonUse::not_asked;
}

}  // namespace

std::optional<double> reasons_asked_by(const Negotiation& round, Side side) {
  const ReasonCounts own = reasons_of(round, side);
  return ratio_if_any(own.asked, own.sides);
}

std::optional<double> share_of_reasons_given(const Negotiation& round, Side side) {
  const ReasonCounts own = reasons_of(round, side);
  return ratio_if_any(own.given.total(), own.given.total() + own.withheld);
}

std::optional<double> share_of_reasons_true(const Negotiation& round, Side side) {
  const ReasonCounts own = reasons_of(round, side);
  return ratio_if_any(own.were_true.total(), own.given.total());
}

std::optional<double> share_of_reasons_attacked(const Negotiation& round, Side side) {
  const ReasonCounts theirs = reasons_of(round, other(side));
  return ratio_if_any(attacks_in(theirs), theirs.given.total());
}

std::optional<double> share_of_attacks_conceded(const Negotiation& round, Side side) {
  const ReasonCounts own = reasons_of(round, side);
  return ratio_if_any(own.alternatives_conceded.total() + own.doubts_conceded.total(), attacks_in(own));
}

std::optional<ReasonsSummary> summarise_reasons(const Arm& arm) {
  ReasonsSummary summary;
  std::array<Arm, names(ReasonUse{}).size()> parts;
  for (const NegotiationPlay& play : arm.negotiations) {
    const Negotiation& round = *play.round;
    if (!round.with_reasons || !play.played_out()) continue;
    for (const Side side : both_sides)
      count_side(play.participant[side] ? summary.of_participants : summary.of_agents, round, side);
    summary.deals_by_conceding += round.agreed() && round.acts.back().kind == ActKind::concede ? 1 : 0;
    parts.at(static_cast<std::size_t>(use_of_reasons(round))).negotiations.push_back(play);
  }
  if (summary.of_participants.sides == 0) return std::nullopt;
  for (std::size_t use = 0; use < parts.size(); ++use) {
    std::ranges::transform(ReasonsSummary::outcomes, summary.by_use.at(use).begin(), [&](MeasureId id) {
      return clustered_mean(negotiation_sample(parts.at(use), measure_of(id)));
    });
  }
  return summary;
}

}  // namespace ctlab
