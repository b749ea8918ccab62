// The support for emotions. Its texts are the study's, and come with the page.
#include <algorithm>

#include "lab-client/affect/affect.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {
namespace {

constexpr Ink tip_ink = rgb(0x6B3A86);
constexpr Ink tip_wash = rgb(0xF6F0FA);

/// A change opens on the first tip that is new.
void follow_tips(AffectState& state, const std::vector<Tip>& tips) {
  if (state.tips == tips) return;
  const auto fresh = std::find_if(tips.begin(), tips.end(), [&](const Tip& tip) {
    return std::find(state.tips.begin(), state.tips.end(), tip) == state.tips.end();
  });
  state.tip = fresh != tips.end() ? fresh - tips.begin() : 0;
  state.tips = tips;
}

/// Cuts its room off the right of `head`.
void next_tip_button(const Canvas& canvas, Box& head, AffectState& state) {
  const std::string label =
      canvas.say(head.width < 400 ? "tips.next.short" : "tips.next",
                 {{"number", std::to_string(state.tip + 1)}, {"count", std::to_string(state.tips.size())}});
  const Box place = head.cut_right(std::min(160.F, canvas.width_of(label, Font::tag) + 18), 6);
  const Touch touch = canvas.touch("tips.next", place.inset(0, -3));
  if (touch.clicked) state.tip = (state.tip + 1) % state.tips.size();
  canvas.fill(place, touch.hovered ? tip_wash : theme::white, place.height / 2);
  canvas.outline(place, tip_ink, place.height / 2);
  canvas.text(place.inset(8, 0), label, {Font::tag, tip_ink, Align::centre});
}

/// A text that is a little too long is drawn smaller, and a far longer one scrolls.
void tip_text(const Canvas& canvas, Box box, const Tip& tip) {
  const float height = canvas.height_of(tip.text, Font::small, box.width - Canvas::scrollbar_width);
  canvas.layer("tip." + tip.id, box, height > box.height + 24 ? height : 0,
               [&](Box all) { canvas.paragraph(all, tip.text, {Font::small}); });
}

}  // namespace

bool is_coached(const View& view) { return latest_remark<Coaching>(view.asides, view.side) != nullptr; }

void tips_panel(const Canvas& canvas, Box box, Round& round) {
  const auto* coaching = latest_remark<Coaching>(round.view().asides, round.view().side);
  if (coaching == nullptr) return;
  AffectState& state = round.state.affect;
  follow_tips(state, coaching->tips);
  canvas.fill(box, tip_wash, theme::card_radius);
  canvas.outline(box, mix(tip_ink, theme::white, 0.7F), theme::card_radius);
  canvas.mark("tips", box);
  Box inside = box.inset(theme::gap, 7);
  if (state.tips.empty()) {
    canvas.text(inside, canvas.say("tips.none"), {Font::small, theme::muted, Align::centre});
    return;
  }
  Box head = inside.cut_top(22, 3);
  if (state.tips.size() > 1) next_tip_button(canvas, head, state);
  const Tip& tip = state.tips[state.tip];
  head.cut_left(
      pill(canvas, head, canvas.say("tips.kind." + name_of(tip.kind)), {Font::tag, theme::white}, tip_ink),
      8);
  if (tip.concern) {
    const std::string concern = canvas.say("concern." + name_of(*tip.concern));
    canvas.text(head, box.width < 400 ? concern : canvas.say("tips.concern", {{"concern", concern}}),
                {Font::tag, tip_ink});
  }
  tip_text(canvas, inside, tip);
}

}  // namespace ctlab::client
