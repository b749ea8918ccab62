#include "experiments/session/screens.hpp"

#include <algorithm>

#include "formats/wire/texts.hpp"

namespace ctlab {

namespace {

wire::RoundPage round_page(const Session& session, PersonId person, const Match& match) {
  const Period& period = session.period_of(match);
  const Condition& condition = session.study().conditions[period.condition];
  const auto alike =
      std::ranges::count(session.schedule().groups[match.group].periods, period.practice, &Period::practice);
  return {.period = period.number,
          .periods = static_cast<int>(alike),
          .practice = period.practice,
          .confirm = condition.confirm,
          .history = condition.history,
          .view = match.lens.view(match.bargain, match.side_of(person))};
}

wire::Page page_of(const Session& session, PersonId person) {
  using Reason = wire::WaitPage::Reason;
  const Visit& visit = session.visit(person);
  if (!session.started()) return wire::LobbyPage{};
  if (session.complete()) return wire::EndPage{.complete = true};
  if (!visit.group) return wire::WaitPage{Reason::spare};
  if (visit.round) return round_page(session, person, session.match(*visit.round));
  if (session.stage_of(visit).kind == Stage::Kind::end) return wire::EndPage{};
  return wire::WaitPage{visit.sitting_out ? Reason::bye : Reason::others};
}

}  // namespace

wire::Screen screen_of(const Session& session, PersonId person, Millis now) {
  const Visit& visit = session.visit(person);
  wire::Screen screen{.step = visit.step, .page = page_of(session, person)};
  if (visit.deadline) screen.time_left = std::max<Millis>(*visit.deadline - now, 0);
  if (visit.group) {
    const bool finished = std::holds_alternative<wire::EndPage>(screen.page);
    if (finished || session.condition_of(visit).feedback.own_score) screen.total = visit.points;
  }
  return screen;
}

std::optional<int> wording_condition(const Session& session, PersonId person) {
  const Visit& visit = session.visit(person);
  if (!visit.group) return std::nullopt;
  return session.stage_of(visit).condition;
}

wire::Wording wording_of(const Study& study, std::optional<int> condition) {
  wire::Wording wording{study.conditions.at(condition.value_or(0)).texts};
  std::erase_if(wording.texts, [&](const auto& text) {
    if (condition)
      return study.conditions[*condition].view == ViewKind::table && wire::is_task_text(text.first);
    // Before the assignment, a seat gets only what every condition would tell it.
    return wire::is_task_text(text.first) ||
           std::ranges::any_of(study.conditions, [&](const Condition& each) {
             const auto found = each.texts.find(text.first);
             return found == each.texts.end() || found->second != text.second;
           });
  });
  return wording;
}

}  // namespace ctlab
