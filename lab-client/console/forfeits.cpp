#include "lab-client/console/forfeits.hpp"
#include "game/phrases.hpp"

#include <set>

namespace ctlab::client::console {
namespace {

/// The overview has no more than the latest so many.
constexpr std::size_t faults_carried = 100;

}  // namespace

std::string forfeits_in_words(const wire::Overview& overview) {
  std::set<std::string> agents;
  int rounds = 0;
  for (const wire::AgentFault& fault : overview.agent_faults) {
    if (fault.forfeited_by.empty()) continue;
    agents.insert(fault.forfeited_by);
    ++rounds;
  }
  if (agents.empty()) return "";
  const std::string who =
      agents.size() == 1 ? "Agent \"" + *agents.begin() + '"' : std::to_string(agents.size()) + " agents";
  const char* verb = overview.agent_faults.size() < faults_carried ? " forfeited " : " forfeited at least ";
  return who + verb + counted(rounds, "round");
}

void forfeits_panel(const Canvas& canvas, Box box, const std::string& words, Controls& controls) {
  const Touch touch = canvas.touch("alert.forfeits", box);
  if (touch.clicked) controls.tab = Tab::log;
  canvas.fill(box, mix(tone::danger.ink, theme::text, touch.hovered ? 0.15F : 0), theme::card_radius);
  Box inside = box.inset(12, 0);
  badge(canvas, inside.cut_left(26, 10).centre(), 13, Icon::attention, tone::danger.ink, theme::white);
  canvas.text(inside.cut_right(80, 8), "See why", {Font::small_strong, theme::white, Align::centre});
  elided(canvas, inside, words, {Font::strong, theme::white});
}

}  // namespace ctlab::client::console
