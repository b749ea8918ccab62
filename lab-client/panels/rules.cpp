#include <algorithm>

#include "lab-client/panels/panels.hpp"

namespace ctlab::client {

void rules_panel(const Canvas& canvas, Box box, const Rules& rules, bool private_goals) {
  Box inside = card(canvas, box);
  canvas.text(inside.cut_top(26, 2), canvas.say("task.rules.title"), {Font::heading});
  const std::pair<const char*, Points> parts[] = {{"task.rules.goal", rules.scoring.goal},
                                                  {"task.rules.chip", rules.scoring.chip},
                                                  {"task.rules.distance", -rules.scoring.distance}};
  const auto with_sign = [](Points points) { return (points > 0 ? "+" : "") + format_score(points); };
  float width = 0;
  for (const auto& part : parts)
    width = std::max(width, canvas.width_of(with_sign(part.second), Font::small_strong));
  for (const auto& [key, points] : parts) {
    Box line = inside.cut_top(20);
    canvas.text(line.cut_left(width, 8), with_sign(points), {Font::small_strong, theme::text, Align::right});
    canvas.text(line, canvas.say(key), {Font::small});
  }
  inside.cut_top(4);
  std::string words =
      canvas.say("task.rules.step") + " " + canvas.say("task.rules." + name_of(rules.movement));
  if (private_goals) words += " " + canvas.say("task.rules.private");
  canvas.paragraph(inside, words, {Font::small, theme::muted});
}

}  // namespace ctlab::client
