#include "experiments/session/rehearsal.hpp"

#include <fmt/format.h>

#include "experiments/session/jobs.hpp"
#include "experiments/session/labels.hpp"
#include "experiments/session/screens.hpp"
#include "experiments/simulated/participant.hpp"
#include "game/error.hpp"
#include "game/overloaded.hpp"
#include "game/priorities.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

std::string random_answer(const wire::Question& question, Seed seed) {
  Random random(seed);
  if (question.kind == wire::Question::Kind::text) return "Written by a simulated participant.";
  if (question.kind == wire::Question::Kind::choice)
    return std::to_string(1 + random.below(static_cast<int>(question.choices.size())));
  const double least = question.min.value_or(std::min(0.0, question.max.value_or(0)));
  const double width = std::min(question.max.value_or(least + 10) - least, 1000.0);
  return fmt::format("{}", least + random.below(static_cast<int>(width) + 1));
}

std::optional<wire::Action> action_in_round(const Populations& populations, Seed seed,
                                            const std::string& label, const wire::RoundPage& round) {
  if (round.waiting) return std::nullopt;
  if (!round.view.ending && round.phase == wire::Phase::preparation) return wire::Continue{};
  if (const std::optional<Remark> remark = simulated_remark(seed, label, round)) return wire::Say{*remark};
  if (round.view.ending) return wire::Continue{};
  if (round.phase == wire::Phase::elicitation) {
    const auto* entered = std::get_if<Elicited>(latest_on_preferences(round.view.asides, round.view.side));
    if (entered == nullptr || (entered->refine && !entered->refined)) return std::nullopt;
    return wire::Continue{};
  }
  if (round.phase == wire::Phase::exploration) return wire::Say{true_priorities(round.view)};
  if (round.phase != wire::Phase::bidding) return wire::Consent{true};
  if (round.view.legal.empty() || (round.advised && !round.advice)) return std::nullopt;
  return simulated_act(populations, seed, label, round.view, round.advice);
}

/// How long a simulated turn takes. No time passes unless a deadline in seconds needs it to.
Millis simulated_pace(const Study& study) {
  constexpr Millis turns_in_time_limit = 24;
  std::set<Millis> paces;
  for (const Condition& condition : study.conditions) {
    if (condition.procedure.time_limit > 0)
      paces.insert(condition.procedure.time_limit / turns_in_time_limit);
  }
  if (paces.empty()) return 0;
  for (const Condition& condition : study.conditions) {
    const TimeLimits& time = condition.time;
    for (const Millis limit : {time.propose, time.respond, time.result, time.instructions, time.quiz,
                               time.questionnaire, time.phase}) {
      if (limit > 0) paces.insert(limit / 3);
    }
  }
  return *paces.begin();
}

}  // namespace

std::string bot_label(int number) { return fmt::format("bot-{:03}", number); }

std::optional<wire::Action> simulated_action(const Populations& populations, Seed seed,
                                             const std::string& label, const wire::Screen& screen) {
  using Choice = std::optional<wire::Action>;
  if (screen.paused) return std::nullopt;
  return std::visit(
      Overloaded{
          [&](const wire::RoundPage& round) { return action_in_round(populations, seed, label, round); },
          [](const wire::ConsentPage& /*page*/) -> Choice { return wire::Consent{true}; },
          [](const wire::InstructionsPage& /*page*/) -> Choice { return wire::Continue{}; },
          [&](const wire::QuestionsPage& page) -> Choice {
            wire::Answers sheet;
            for (const wire::Question& question : page.questions) {
              sheet.answers[question.id] =
                  random_answer(question, derive(seed, "answer", label, question.id));
            }
            return sheet;
          },
          [](const auto& /*waiting*/) -> Choice { return std::nullopt; }},
      screen.page);
}

void rehearse(Session& session, const std::function<void(std::vector<Entry>)>& record,
              const std::optional<std::filesystem::path>& folder) {
  const Millis pace = simulated_pace(session.study());
  Millis now = 0;
  const auto feed = [&](const Input& input) {
    Decision decision = decide(session, input, now);
    if (!decision.refusal.empty()) throw InputError(decision.refusal);
    record(std::move(decision.entries));
  };
  for (int number = 1; number <= session.study().open_seats(); ++number) {
    // No token hashes to a label, so nobody can take these seats later.
    feed(input::Join{bot_label(number), bot_label(number), PersonKind::simulated});
  }
  Players players(folder);
  const auto run_job = [&](PersonId person) {
    for (const Input& input : players.job_for(session, person).run()) feed(input);
  };
  const auto label_messages = [&] {
    while (!session.pending_labels().empty())
      feed(label_job(session, *session.pending_labels().begin(), folder).run().front());
  };
  while (!session.complete()) {
    now += pace;
    feed(input::Tick{});
    for (const auto* pending :
         {&session.pending_searches(), &session.pending_advice(), &session.pending_assistants()}) {
      while (!pending->empty()) run_job(*pending->begin());
    }
    for (const PersonId person : std::set(session.pending_turns())) run_job(person);
    label_messages();
    const std::set<PersonId> changed = session.take_changed();
    if (changed.empty() && session.started()) throw std::logic_error("the simulated session is stuck");
    if (changed.empty()) feed(wire::Order{.kind = wire::Order::Kind::start});
    for (const PersonId person : changed) {
      const Visit& visit = session.visit(person);
      if (visit.played_by_server) continue;
      const Populations& populations =
          visit.group ? session.condition_of(visit).populations : default_populations();
      if (auto action =
              simulated_action(populations, session.seed(), visit.label, screen_of(session, person, now))) {
        feed(input::FromSeat{person, {visit.sequence() + 1, visit.step, std::move(*action)}});
      }
    }
  }
  for (const PersonId person : players.with_work(session)) run_job(person);
  label_messages();
}

}  // namespace ctlab
