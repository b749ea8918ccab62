#include "experiments/session/screens.hpp"

#include <algorithm>

#include "experiments/content/facts.hpp"
#include "experiments/session/agent_seats.hpp"
#include "experiments/study/study_completion.hpp"
#include "formats/wire/texts.hpp"
#include "models/agents/prospects.hpp"

namespace ctlab {

namespace {

void show_phase(const Match& match, Side side, wire::RoundPage& page) {
  page.delegated = match.delegated[side];
  if (page.delegated) page.view.legal.clear();
  page.closing = match.closing;
  if (match.scores) return;
  page.phase = match.phases[side];
  page.waiting = !match.both_in(wire::Phase::bidding) && !match.asks(side);
  page.advice = match.advice[side];
  const Scenario& scenario = match.bargain.scenario();
  if (match.closing_offer)
    page.closing_offer = match.lens.name(scenario, scenario.find(match.closing_offer->terms));
}

Facts facts_for(const Session& session, const Visit& visit) {
  if (!visit.group) return facts_of(session.study(), 0, nullptr);
  return facts_of(session.study(), session.stage_of(visit).condition,
                  &session.schedule().groups[*visit.group]);
}

wire::InstructionsPage instructions_page(const Session& session, const Visit& visit) {
  const std::vector<wire::Document>& pages = session.condition_of(visit).content.instructions;
  return {filled_in(pages.at(visit.page), facts_for(session, visit)), visit.page + 1,
          static_cast<int>(pages.size())};
}

wire::QuestionsPage questions_page(const Session& session, const Visit& visit, bool quiz) {
  const Content& content = session.condition_of(visit).content;
  const Facts facts = facts_for(session, visit);
  wire::QuestionsPage page{.quiz = quiz, .back = quiz && !content.instructions.empty()};
  for (const StudyQuestion& question : quiz ? content.quiz : content.questionnaire) {
    page.questions.push_back(question.shown);
    page.questions.back().prompt = filled_in(question.shown.prompt, facts);
  }
  if (visit.attempts > 0) {
    page.answers = visit.sheets.back().answers;
    page.flaws = visit.sheets.back().flaws;
  }
  return page;
}

wire::EndPage end_page(const Session& session, const Visit& visit) {
  wire::EndPage page{session.complete(), session.outcome(visit).value_or(wire::EndPage::Reason::extra),
                     visit.payment};
  if (visit.guest()) return page;
  page.completion = completion_for(session.study(), page.reason, visit.outside_id);
  if (visit.ledger.took_part) {
    Facts facts = facts_for(session, visit);
    facts.debriefing = true;
    page.debriefing = filled_in(session.condition_of(visit).content.debriefing, facts);
  }
  return page;
}

Score starting_balance(const Study& study) { return study.payment ? study.payment->starting_points : 0; }

wire::Page page_of(const Session& session, PersonId person, Millis now) {
  using Reason = wire::WaitPage::Reason;
  const Visit& visit = session.visit(person);
  if (session.complete() || session.outcome(visit)) return end_page(session, visit);
  if (session.must_consent(visit)) {
    const Condition& condition =
        visit.group ? session.condition_of(visit) : session.study().conditions.front();
    return wire::ConsentPage{filled_in(condition.content.consent, facts_for(session, visit))};
  }
  if (!session.started()) return wire::LobbyPage{};
  if (!visit.group) return wire::WaitPage{Reason::spare};
  if (visit.round) return round_page(session, person, now);
  if (session.reading(visit)) return instructions_page(session, visit);
  const Stage::Kind kind = session.stage_of(visit).kind;
  if (kind != Stage::Kind::period) return questions_page(session, visit, kind == Stage::Kind::quiz);
  return wire::WaitPage{visit.sitting_out ? Reason::bye : Reason::others};
}

}  // namespace

wire::RoundPage round_page(const Session& session, PersonId person, Millis now) {
  const Match& match = session.match(session.visit(person).round.value());
  const Period& period = session.period_of(match);
  const Condition& condition = session.condition_of(match);
  const auto alike =
      std::ranges::count(session.schedule().groups[match.group].periods, period.practice, &Period::practice);
  wire::RoundPage page{.period = period.number,
                       .periods = static_cast<int>(alike),
                       .practice = period.practice,
                       .confirm = condition.confirm,
                       .history = condition.history,
                       .view = match.view(match.side_of(person))};
  page.advised = match.advised[match.side_of(person)] && session.visit(person).takes_advice();
  show_phase(match, match.side_of(person), page);
  if (const auto last = match.deadline()) page.time_left = std::max<Millis>(*last - now, 0);
  if (session.visit(person).guest()) {
    const Turn turn = turn_in(session, person, match);
    page.view.options = options_in(page.view);
    page.partner = turn.partner;
    page.seed = turn.seed;
  }
  return page;
}

wire::Screen screen_of(const Session& session, PersonId person, Millis now) {
  const Visit& visit = session.visit(person);
  wire::Screen screen{.step = visit.step,
                      .page = page_of(session, person, now),
                      .notices = visit.notices,
                      .help = visit.help};
  const bool ended = std::holds_alternative<wire::EndPage>(screen.page);
  screen.paused = session.paused() && !ended;
  if (!ended) screen.disclosure = disclosure_for(session, visit);
  if (visit.deadline) screen.time_left = std::max<Millis>(*visit.deadline - now, 0);
  const bool playing = visit.round || !visit.ledger.lines.empty();
  if (playing && (ended || session.condition_of(visit).feedback.own_score))
    screen.total = starting_balance(session.study()) + visit.ledger.points();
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
    if (study.deception && text.first.starts_with("disclosure.")) return true;
    if (condition)
      return study.conditions[*condition].view == ViewKind::table && wire::is_task_text(text.first);
    // Before the assignment, a seat gets only what every condition would tell it.
    return wire::is_task_text(text.first) ||
           std::ranges::any_of(study.conditions, [&](const Condition& each) {
             const auto found = each.texts.find(text.first);
             return found == each.texts.end() || found->second != text.second;
           });
  });
  const std::string& font = study.conditions[condition.value_or(0)].content.font;
  if (asset_for(study, condition, font) != nullptr) wording.font = font;
  return wording;
}

const std::string* asset_for(const Study& study, std::optional<int> condition, const std::string& asset) {
  const auto uses = [&](const Condition& each) { return each.content.assets.contains(asset); };
  if (!(condition ? uses(study.conditions[*condition]) : std::ranges::all_of(study.conditions, uses)))
    return nullptr;
  return &study.files.at(study.conditions[condition.value_or(0)].content.assets.at(asset));
}

}  // namespace ctlab
