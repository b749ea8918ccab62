#include "experiments/session/rehearsal.hpp"

#include <fmt/format.h>

#include "experiments/session/jobs.hpp"
#include "experiments/session/screens.hpp"
#include "experiments/simulated/participant.hpp"
#include "game/error.hpp"

namespace ctlab {

std::string bot_label(int number) { return fmt::format("bot-{:03}", number); }

std::optional<wire::Action> simulated_action(const Populations& populations, Seed seed,
                                             const std::string& label, const wire::Screen& screen) {
  const auto* round = std::get_if<wire::RoundPage>(&screen.page);
  if (round == nullptr || screen.paused) return std::nullopt;
  if (round->view.ending) return wire::Continue{};
  if (round->view.legal.empty()) return std::nullopt;
  return simulated_act(populations, seed, label, round->view);
}

void rehearse(Session& session, const std::function<void(std::vector<Entry>)>& record) {
  const auto feed = [&](const Input& input) {
    Decision decision = decide(session, input, 0);
    if (!decision.refusal.empty()) throw InputError(decision.refusal);
    record(std::move(decision.entries));
  };
  for (int number = 1; number <= session.study().open_seats(); ++number) {
    // No token hashes to a label, so nobody can take these seats later.
    feed(input::Join{bot_label(number), bot_label(number), PersonKind::simulated});
  }
  feed(input::Start{});
  while (!session.complete()) {
    while (!session.pending_turns().empty()) feed(turn_job(session, *session.pending_turns().begin())());
    const std::set<PersonId> changed = session.take_changed();
    if (changed.empty()) throw std::logic_error("the simulated session is stuck");
    for (const PersonId person : changed) {
      const Visit& visit = session.visit(person);
      if (visit.played_by_server) continue;
      const Populations& populations =
          visit.group ? session.condition_of(visit).populations : default_populations();
      if (auto action =
              simulated_action(populations, session.seed(), visit.label, screen_of(session, person, 0))) {
        feed(input::FromSeat{person, {visit.sequence + 1, visit.step, std::move(*action)}});
      }
    }
  }
}

}  // namespace ctlab
