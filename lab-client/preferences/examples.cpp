// The third panel: some offers, in the order that the notes give them.
#include <algorithm>

#include "lab-client/adviser/parts.hpp"
#include "lab-client/preferences/workspace.hpp"

namespace ctlab::client {
namespace {

constexpr float example_head = 22;
constexpr float example_gap = 5;
constexpr Point example_margin{8, 4};
constexpr std::size_t most_example_bytes = 100;
constexpr int most_example_lines = 5;

struct Example {
  Outcome outcome = 0;
  double fit = 0;
  std::string values;
  float height = 0;
};

/// A short value, such as "yes" or "3", says nothing without its issue; nor does one that two issues have.
bool speaks_for_itself(const Domain& domain, const std::string& value) {
  const auto has_it = [&](const Issue& issue) {
    return std::find(issue.values.begin(), issue.values.end(), value) != issue.values.end();
  };
  return value.size() > 4 && std::count_if(domain.issues().begin(), domain.issues().end(), has_it) == 1;
}

/// The weightiest issues if not all fit.
std::string example_values(const Canvas& canvas, const Workspace& space, Outcome outcome, float width) {
  const Domain& domain = space.brief.domain;
  const auto words_for = [&](int i) {
    const Issue& issue = domain.issues()[i];
    const std::string& value = issue.values[domain.value_of(outcome, i)];
    return speaks_for_itself(domain, value) ? value : issue.name + ": " + value;
  };
  std::vector<int> order(domain.issues().size());
  std::size_t bytes = 0;
  for (int i = 0; i < static_cast<int>(order.size()); ++i) {
    order[i] = i;
    bytes += words_for(i).size() + 4;
  }
  if (bytes > most_example_bytes) {
    std::stable_sort(order.begin(), order.end(),
                     [&](int a, int b) { return space.profile.weights[a] > space.profile.weights[b]; });
  }
  // Lines break between values, never within one.
  std::string text;
  std::string line;
  int lines = 1;
  for (const int issue : order) {
    const std::string longer = line + (line.empty() ? "" : " · ") + words_for(issue);
    if (line.empty() || canvas.width_of(longer, Font::small) <= width) {
      line = longer;
    } else if (++lines > most_example_lines) {
      return text + line + " …";
    } else {
      text += line + '\n';
      line = words_for(issue);
    }
  }
  return text + line;
}

std::vector<Example> ranked_examples(const Canvas& canvas, Workspace& space, float width) {
  const Domain& domain = space.brief.domain;
  if (space.state.examples.empty()) space.state.examples = example_outcomes(domain);
  std::vector<Outcome> outcomes = space.state.examples;
  const Outcome favourite = favourite_outcome(domain, space.profile);
  if (std::find(outcomes.begin(), outcomes.end(), favourite) == outcomes.end())
    outcomes.insert(outcomes.begin(), favourite);
  std::vector<Example> examples;
  examples.reserve(outcomes.size());
  for (const Outcome outcome : outcomes) {
    const std::string values = example_values(canvas, space, outcome, width - 2 * example_margin.x);
    const float lines = canvas.height_of(values, Font::small, width - 2 * example_margin.x);
    examples.push_back({outcome, space.profile.utility(domain, outcome), values,
                        example_head + std::min(lines, 95.F) + 2 * example_margin.y});
  }
  std::stable_sort(examples.begin(), examples.end(),
                   [](const auto& a, const auto& b) { return a.fit > b.fit; });
  return examples;
}

void example_card(const Canvas& canvas, Box box, Box room, Workspace& space, const Example& example) {
  const Focus self{Focus::Kind::example, example.outcome};
  const std::string place = std::to_string(example.outcome);
  space.hover(canvas, box, room, self);
  if (canvas.touch("example." + place, box).clicked) space.select(self);
  const bool lit = space.lights_example(example.outcome);
  canvas.fill(box, lit ? theme::accent_wash : theme::well, theme::radius);
  canvas.outline(box, lit ? theme::accent : theme::line, theme::radius);
  if (lit) canvas.mark("lit.example." + place, box);
  if (lit && box.centre().y > room.y && box.centre().y < room.bottom())
    space.example_ends.push_back({room.x - 3, box.centre().y});
  box = box.inset(example_margin.x, example_margin.y);
  Box head = box.cut_top(example_head);
  draw_liking(canvas, head.cut_left(20, 6).centre(), 9.5F, face_for(example.fit), FaceLook::suggested);
  canvas.text(head.cut_left(74, 4), canvas.say("elicit.fit", {{"share", whole_percent(example.fit)}}),
              {Font::small_strong});
  canvas.fill(head.centred(head.width + 2, 8), theme::line, 4);
  draw_meter(canvas, head.centred(head.width, 6), example.fit, theme::accent);
  canvas.paragraph(box, example.values, {Font::small, theme::muted});
}

}  // namespace

void examples_panel(const Canvas& canvas, Box box, Workspace& space) {
  Box room = card(canvas, box);
  canvas.mark("elicit.examples", box);
  cut_panel_title(canvas, room, 3, "elicit.examples");
  room = room.inset(-6, 0);
  const std::vector<Example> examples = ranked_examples(canvas, space, room.width - Canvas::scrollbar_width);
  float height = -example_gap;
  for (const Example& example : examples) height += example.height + example_gap;
  canvas.layer("examples", room, height, [&](Box all) {
    for (const Example& example : examples)
      example_card(canvas, all.cut_top(example.height, example_gap), room, space, example);
  });
}

}  // namespace ctlab::client
