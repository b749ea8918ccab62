#include "analysis/verify/audit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/data/negotiations.hpp"
#include "analysis/verify/price_judge.hpp"
#include "experiments/study/study_listings.hpp"

namespace ctlab {

namespace {

using Fault = Discrepancy::Kind;

bool lists_each_once(std::vector<Outcome> order, int count) {
  std::vector<Outcome> all(count);
  std::iota(all.begin(), all.end(), 0);
  std::ranges::sort(order);
  return order == all;
}

}  // namespace

void Audit::take(const Entry& entry) {
  event_ = ++verdict_.events;
  stamp_ = entry.stamp;
  now_ = entry.at;
  std::visit([this](const auto& event) { this->check(event); }, entry.event);
  session_.apply(entry);
}

void Audit::finish() {
  event_.reset();
  verdict_.complete = session_.complete();
  for (const Match& match : session_.matches()) {
    // After a deal, an advised round goes on with the search for a better one.
    const bool over = match.bargain.fate() && match.both_in(wire::Phase::bidding);
    if (!match.scores && (over || session_.complete()))
      report(Fault::log, name_of_round(match) + ": its result is missing");
  }
  for (const auto& [person, what] : erased_)
    report(Fault::withdrawal,
           fmt::format("{} did not withdraw, but their {} is erased", name_of_person(person), what));
  bool playing = false;
  for (int slot = 0; slot < std::ssize(session_.schedule().slots); ++slot)
    playing = playing || session_.under_way(session_.visit(session_.occupant(slot)));
  if (session_.started() && playing == session_.complete()) {
    report(Fault::log, playing ? "the session is complete, but not everybody has finished"
                               : "everybody has finished, but the end of the log is missing");
  }
  if (unordered_) report(Fault::payment, name_of_person(unordered_->person) + ": an adjustment has no order");
  for (PersonId person = 0; person < std::ssize(session_.visits()); ++person) check_account(person);
}

void Audit::check(const event::PeriodOpened& event) {
  const Group& group = session_.schedule().groups.at(event.group);
  const Period& period = group.periods.at(session_.progress(event.group).periods_opened);
  if (period.practice) return;
  std::set<int> byes(group.slots.begin(), group.slots.end());
  for (const Pairing& pairing : period.pairs) {
    for (const Side side : both_sides) byes.erase(pairing.slots[side]);
  }
  for (const int slot : byes) {
    const PersonId person = session_.occupant(slot);
    if (!session_.visit(person).left) ledgers_[person].lines.push_back({period.number, std::nullopt});
  }
}

void Audit::check(const event::RoundOpened& event) {
  const Period& period = session_.schedule()
                             .groups.at(event.group)
                             .periods.at(session_.progress(event.group).periods_opened - 1);
  const Pairing& pairing = period.pairs.at(event.pair);
  const Study& study = session_.study();
  const Condition& condition = study.conditions.at(period.condition);
  Referee& referee = referees_.emplace_back(study, pairing.game, condition);
  for (const Side side : both_sides) referee.open(side, event.phases[side], now_);
  const std::string round = name_of_round(event.group, period, event.pair);
  const BySide<PersonId> persons{session_.occupant(pairing.slots.proposer),
                                 session_.occupant(pairing.slots.responder)};
  if (event.round != std::ssize(session_.matches()) || event.game != study.game_id(pairing.game) ||
      event.persons != persons)
    report(Fault::log, round + ": its number, game or players are not those of the schedule");
  compare_scores(round + ": the no-deal score", event.no_deal, referee.worth({}));
  const int cells = condition.view == ViewKind::table ? session_.scenario(pairing.game)->outcome_count() : 0;
  if (!lists_each_once(event.cell_order, cells))
    report(Fault::cell_order, fmt::format("{}: the cell order is no permutation of {} cells", round, cells));
}

void Audit::check(const event::Acted& event) {
  ++verdict_.moves;
  const Match& match = session_.match(event.round);
  const Move& move = event.move;
  Referee& referee = referees_.at(event.round);
  referee.allow(match.bargain.procedure().time_limit);
  std::string objection = referee.play(move, now_);
  if (objection.empty() && stamp_ && stamp_->person != match.persons[move.by])
    objection = "somebody else sent it";
  if (objection.empty() && stamp_ && match.delegated[move.by] &&
      session_.visit(stamp_->person).takes_advice())
    objection = "it was for their delegate to move";
  if (!objection.empty())
    return uphold(match, fmt::format("the {}'s {}", name_of(move.by), name_of(move.act.kind)), objection);
  if (!move.act.has_terms()) return;
  if (!event.offered) return report(Fault::score, name_of_round(match) + ": the offer's scores are missing");
  compare_scores(name_of_round(match) + ": the offered score", *event.offered, referee.worth(move.act.terms));
}

void Audit::check(const event::Advised& event) {
  const Match& match = session_.match(event.round);
  const Condition& condition = session_.study().conditions.at(session_.period_of(match).condition);
  if (!condition.adviser[event.side])
    uphold(match, "advice to the " + name_of(event.side), "its condition gives it no adviser");
}

void Audit::check(const event::AdviceAged& event) {
  const Match& match = session_.match(event.round);
  if (!match.advice[event.side] || match.bargain.procedure().time_limit == 0)
    uphold(match, "renewing the advice to the " + name_of(event.side), "it has none that time could age");
}

void Audit::check(const event::Said& event) {
  const Match& match = session_.match(event.round);
  const PersonId person = match.persons[event.by];
  std::string objection =
      referees_.at(event.round)
          .say({.by = event.by, .remark = event.remark}, !session_.visit(person).agent.empty(), now_);
  if (objection.empty() && stamp_ && stamp_->person != person) objection = "somebody else sent it";
  const auto note_erasure = [&](bool erased, const char* what) {
    if (erased) erased_[person] = what;
    if (!erased) with_answers_.insert(person);
  };
  // A withdrawal erases a whole side of a round, with what a stand-in went on to write there.
  const auto* message = std::get_if<Message>(&event.remark);
  if (message != nullptr && session_.visit(person).kind != PersonKind::stand_in)
    note_erasure(message->text.empty(), "message");
  if (const auto* mood = std::get_if<Mood>(&event.remark)) {
    const bool erased = mood->pleasure == 0 && mood->arousal == 0;
    note_erasure(erased, "mood");
    const auto [least, most] = std::minmax(mood->pleasure, mood->arousal);
    if (!erased && (least < 1 || most > Mood::points)) objection = "it is off the scale";
  }
  uphold(match, fmt::format("the {}'s {}", name_of(event.by), names(AsideKind{}).at(event.remark.index())),
         objection);
}

void Audit::check(const event::Labelled& event) {
  if (!intent_place(event.label.intent)) uphold(session_.match(event.round), "a label", "it is no intent");
}

void Audit::check(const event::PhaseOpened& event) {
  referees_.at(event.round).open(event.side, event.phase, now_);
}

void Audit::check(const event::PhaseAnswered& event) {
  referees_.at(event.round).answer(event.side, event.agree);
}

void Audit::check(const event::ClosingOffered& event) {
  const Match& match = session_.match(event.round);
  Referee& referee = referees_.at(event.round);
  uphold(match, "the closing offer", referee.offer_closing(event.terms));
  compare_scores(name_of_round(match) + ": the closing offer's score", event.scores,
                 referee.worth(event.terms));
}

void Audit::check_ending(const event::RoundClosed& event, const Match& match) {
  const Referee& referee = referees_.at(event.round);
  const auto follows = [&] {
    if (referee.fate()) return event.fate == referee.fate() && !event.by;
    if (event.fate == Fate::deadline) return !event.by && referee.out_of_time(now_);
    if (event.fate == Fate::timeout) return event.by == referee.turn();
    if (!match.forfeit.empty()) return event.fate == Fate::dropout && event.by == referee.turn();
    return event.fate == Fate::dropout && event.by && session_.visit(match.persons[*event.by]).left;
  };
  if (match.scores) {
    report(Fault::log, name_of_round(match) + ": it has two results");
  } else if (!follows()) {
    report(Fault::move, fmt::format(R"({}: the result "{}" does not follow from the moves)",
                                    name_of_round(match), name_of(event.fate)));
  }
  uphold(match, fmt::format("the closing \"{}\"", name_of(event.closing)),
         referee.object_to(event.closing, match.bargain.scenario()));
}

void Audit::check(const event::RoundClosed& event) {
  ++verdict_.rounds;
  const Match& match = session_.match(event.round);
  Referee& referee = referees_.at(event.round);
  referee.allow(match.bargain.procedure().time_limit);
  check_ending(event, match);
  referee.close();
  const BySide<Score> scores = referee.final_scores(now_);
  compare_scores(name_of_round(match) + ": the final score", event.scores, scores);
  const Period& period = session_.period_of(match);
  for (const Side side : both_sides) {
    // Payments must agree to the last digit.
    const Score score = same_score(event.scores[side], scores[side]) ? event.scores[side] : scores[side];
    if (!period.practice && !session_.visit(match.persons[side]).left)
      ledgers_[match.persons[side]].lines.push_back({period.number, score});
  }
}

void Audit::uphold(const Match& match, const std::string& what, const std::string& objection) {
  if (!objection.empty())
    report(Fault::move, fmt::format("{}: {} is not legal: {}", name_of_round(match), what, objection));
}

void Audit::check(const event::Answered& event) {
  if (!event.answers.empty()) with_answers_.insert(event.person);
}

void Audit::check(const event::Withdrawn& event) {
  erased_.erase(event.person);
  if (with_answers_.contains(event.person))
    report(Fault::withdrawal,
           name_of_person(event.person) + " withdrew, but the log still holds their answers");
}

/// The server rounds a score to nine decimals, and sums of fractions differ with the order of adding.
bool Audit::same_score(Score logged, Score worked_out) const {
  const double rounding = is_haggling(session_.study()) ? price_score_rounding : 0;
  return std::abs(logged - worked_out) <= rounding + 1e-9 + 1e-12 * std::abs(logged);
}

void Audit::compare_scores(const std::string& what, BySide<Score> logged, BySide<Score> worked_out) {
  for (const Side side : both_sides) {
    if (same_score(logged[side], worked_out[side])) continue;
    report(Fault::score, fmt::format("{} of the {} is logged as {}, but the game gives {}", what,
                                     name_of(side), logged[side], worked_out[side]));
  }
}

void Audit::report(Discrepancy::Kind kind, const std::string& text) {
  verdict_.discrepancies.push_back({kind, event_, text});
}

std::string Audit::name_of_person(PersonId person) const {
  const Visit& visit = session_.visit(person);
  return visit.id.empty() ? "seat " + visit.label : fmt::format("{} at seat {}", visit.id, visit.label);
}

std::string Audit::name_of_round(int group, const Period& period, int pair) const {
  return fmt::format("group {}, {}period {}, pair {}", group + 1, period.practice ? "practice " : "",
                     period.number, pair + 1);
}

std::string Audit::name_of_round(const Match& match) const {
  return name_of_round(match.group, session_.period_of(match), match.pair);
}

}  // namespace ctlab
