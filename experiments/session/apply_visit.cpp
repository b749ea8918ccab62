// How events change one person's visit.
#include <algorithm>

#include "experiments/session/session.hpp"

namespace ctlab {

namespace {

Millis limit_of(Stage::Kind kind, const TimeLimits& limits) {
  switch (kind) {
    case Stage::Kind::instructions:
      return limits.instructions;
    case Stage::Kind::quiz:
      return limits.quiz;
    case Stage::Kind::questionnaire:
      return limits.questionnaire;
    default:
      return 0;
  }
}

}  // namespace

void Session::on(const event::Advanced& event) {
  Visit& visit = change(event.person);
  if (event.cause != event::Advanced::Cause::continued && !visit.round) ++visit.moved_on;
  enter_stage(event.person, visit.stage + 1);
}

void Session::on(const event::Consented& event) {
  Visit& visit = change(event.person);
  visit.consented = true;
  if (visit.group) return enter_stage(event.person, visit.stage + 1);
  begin_step(event.person);
}

void Session::on(const event::Paged& event) {
  Visit& visit = change(event.person);
  visit.page = event.page;
  ++visit.step;
}

void Session::on(const event::Answered& event) {
  Visit& visit = change(event.person);
  const Stage& stage = stage_of(visit);
  visit.sheets.push_back({stage.kind == Stage::Kind::quiz, stage.condition, event.answers, event.flaws, now_,
                          event.response_ms});
  ++visit.attempts;
  ++visit.step;
}

void Session::on(const event::HelpWanted& event) { change(event.person).help = event.wanted; }

void Session::on(const event::Notified& event) {
  ++notices_sent_;
  for (const PersonId person : event.persons) change(person).notices.push_back({notices_sent_, event.text});
}

void Session::on(const event::Dismissed& event) {
  std::erase_if(change(event.person).notices,
                [&](const wire::Notice& notice) { return notice.number == event.notice; });
}

void Session::on(const event::Extended& event) {
  const Visit& visit = visits_.at(event.person);
  set_deadline(event.person, visit.deadline.value() + event.by);
  if (!visit.round) return;
  // Time given for a turn must not be cut short by the end of the whole negotiation.
  Match& match = matches_[*visit.round];
  if (const auto last = match.deadline(); last && *last < *visit.deadline) {
    match.bargain.extend(*visit.deadline - *last);
    change(match.persons[other(match.side_of(event.person))]);
  }
}

void Session::on(const event::Left& event) {
  Visit& visit = change(event.person);
  visit.left = event.reason;
  visit.round.reset();
  // Declining a later block's consent forfeits nothing.
  if (event.reason == wire::EndPage::Reason::declined && visit.ledger.lines.empty())
    visit.ledger.took_part = false;
  begin_step(event.person);
}

void Session::on(const event::Adjusted& event) {
  change(event.person).ledger.adjustments.push_back({event.amount, event.reason});
}

void Session::on(const event::Withdrawn& event) {
  Visit& visit = change(event.person);
  visit.withdrawn = true;
  for (SheetRecord& sheet : visit.sheets) {
    sheet.answers.clear();
    sheet.flaws.clear();
  }
}

void Session::on(const event::Settled& event) { change(event.person).payment = event.payment; }

Visit& Session::change(PersonId person) {
  Visit& visit = visits_.at(person);
  changed_.insert(person);
  return visit;
}

void Session::begin_step(PersonId person, Millis limit) {
  Visit& visit = change(person);
  ++visit.step;
  visit.since = now_;
  visit.interrupted = !visit.online && !visit.played_by_server;
  set_deadline(person, limit > 0 ? std::optional(now_ + limit) : std::nullopt);
  for (auto* pending : {&pending_turns_, &pending_advice_, &pending_assistants_, &pending_searches_})
    pending->erase(person);
  if (visit.drop_at && !under_way(visit))
    absences_.erase({*std::exchange(visit.drop_at, std::nullopt), person});
}

void Session::set_deadline(PersonId person, std::optional<Millis> deadline) {
  Visit& visit = change(person);
  if (visit.deadline) deadlines_.erase({*visit.deadline, person});
  visit.deadline = deadline;
  if (deadline) deadlines_.insert({*deadline, person});
}

void Session::enter_stage(PersonId person, int stage) {
  using Kind = Stage::Kind;
  Visit& visit = change(person);
  const GroupProgress& group = groups_.at(visit.group.value());
  // Nobody is asked about a block that they never reached.
  const auto has_played = [&](int condition) {
    return std::ranges::any_of(visit.conditions_played, [&](int played) {
      return study_->conditions[played].content.questionnaire ==
             study_->conditions[condition].content.questionnaire;
    });
  };
  const auto applies = [&](const Stage& next) {
    if (next.kind == Kind::end) return true;
    if (visit.only_plays() && next.kind != Kind::period) return false;
    if (next.kind == Kind::questionnaire) return has_played(next.condition);
    if (next.kind == Kind::consent) return !curtailed_ && !(consent_at_door_ && visit.consented);
    // A substitute has missed some periods, and perhaps whole blocks.
    return !curtailed_ && next.period >= group.periods_opened;
  };
  int next = stage;
  while (!applies(group.itinerary.at(next))) ++next;
  visit.stage = next;
  visit.round.reset();
  visit.attempts = 0;
  const Condition& condition = condition_of(visit);
  const Kind kind = stage_of(visit).kind;
  visit.page = kind == Kind::quiz ? static_cast<int>(condition.content.instructions.size()) : 0;
  begin_step(person, limit_of(kind, condition.time));
}

}  // namespace ctlab
