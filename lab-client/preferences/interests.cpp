// The first panel: how much each interest matters.
#include <algorithm>

#include "lab-client/preferences/workspace.hpp"

namespace ctlab::client {
namespace {

constexpr float interests_head = 72;
constexpr float role_height = 26;
constexpr float steps_height = 26;
constexpr float interest_margin = 4;

const std::string& interest_name(const Brief& brief, int interest) {
  return brief.interests.empty() ? brief.domain.issues()[interest].name : brief.interests[interest].name;
}

float interest_height(const Canvas& canvas, const Brief& brief, int interest, float card_width) {
  const float width = card_width - 2 * theme::padding - Canvas::scrollbar_width;
  const float name = canvas.height_of(interest_name(brief, interest), Font::small_strong, width);
  return std::min(name, 57.F) + 2 + steps_height + 2 * interest_margin;
}

void rating_steps(const Canvas& canvas, Box box, Workspace& space, int interest) {
  for (int rating = 0; rating <= Elicited::max_rating; ++rating) {
    const Box step = box.column(rating, Elicited::max_rating + 1, 3);
    const std::string place = std::to_string(interest) + '.' + std::to_string(rating);
    const Touch touch = canvas.touch("interest." + place, step);
    if (touch.clicked) {
      space.notes.interests[interest] = rating;
      // Here the rating is the issue's importance itself, so the later choice wins.
      if (space.brief.interests.empty()) space.notes.issues[interest].importance = {};
      suggest(space.notes, space.brief);
    }
    const bool chosen = space.notes.interests[interest] == rating;
    if (chosen) canvas.mark("rated." + place, step);
    canvas.fill(step, chosen ? theme::accent : touch.hovered ? theme::accent_wash : theme::white, 6);
    if (!chosen) canvas.outline(step, touch.hovered ? theme::accent : theme::edge, 6);
    canvas.text(step.inset(3, 0), canvas.say("elicit.rating." + std::to_string(rating)),
                {Font::tag, chosen ? theme::white : theme::muted, Align::centre});
  }
}

void interest_row(const Canvas& canvas, Box box, Box room, Workspace& space, int interest) {
  const Focus self{Focus::Kind::interest, interest};
  space.hover(canvas, box, room, self);
  if (space.lights_interest(interest)) {
    canvas.fill(box.inset(0, 1), theme::accent_wash, theme::radius);
    canvas.mark("lit.interest." + std::to_string(interest), box);
    if (box.centre().y > room.y && box.centre().y < room.bottom())
      space.interest_ends.push_back({room.right() + 3, box.centre().y});
  }
  box = box.inset(6, interest_margin);
  rating_steps(canvas, box.cut_bottom(steps_height, 2), space, interest);
  if (canvas.touch("interest-name." + std::to_string(interest), box).clicked) {
    space.select(self);
    space.focus = self;
    for (int issue = static_cast<int>(space.notes.issues.size()) - 1; issue >= 0; --issue) {
      if (space.lights_issue(issue)) space.state.seeking = issue;
    }
  }
  canvas.paragraph(box, interest_name(space.brief, interest), {Font::small_strong});
}

}  // namespace

float interests_height(const Canvas& canvas, const Brief& brief, float width) {
  float height = interests_head + role_height + 2 * theme::gap;
  for (int i = 0; i < interest_count(brief); ++i) height += interest_height(canvas, brief, i, width);
  return height;
}

void interests_panel(const Canvas& canvas, Box box, Workspace& space, Side side) {
  const Brief& brief = space.brief;
  Box inside = card(canvas, box);
  canvas.mark("elicit.interests", box);
  cut_panel_title(canvas, inside, 1, brief.interests.empty() ? "elicit.issues" : "elicit.interests");
  if (const Box role = inside.cut_top(role_height - 4, 4); !brief.roles[side].empty()) {
    pill(canvas, role, canvas.say("issues.role", {{"role", brief.roles[side]}}), {Font::tag, theme::accent},
         theme::accent_wash);
  }
  const Box room = inside.inset(-6, 0);
  const float height = interests_height(canvas, brief, box.width) - (box.height - room.height);
  canvas.layer("interests", room, height, [&](Box all) {
    for (int i = 0; i < interest_count(brief); ++i) {
      const Box row = all.cut_top(interest_height(canvas, brief, i, box.width));
      if (row.bottom() > room.y && row.y < room.bottom()) interest_row(canvas, row, room, space, i);
    }
  });
}

}  // namespace ctlab::client
