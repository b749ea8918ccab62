#include "lab-client/preferences/workspace.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ctlab::client {
namespace {

using FocusKind = Focus::Kind;

bool bears_on(const Brief& brief, int interest, int issue) {
  return brief.interests.empty() ? interest == issue : stake_in(brief.interests[interest], issue) > 0;
}

/// How far a value is above the middle of its issue's range.
double above_middle(const std::vector<double>& worth, int value) {
  const auto [least, most] = std::minmax_element(worth.begin(), worth.end());
  return worth[value] - (*least + *most) / 2;
}

/// Where the issues stand for the interests, by the person's own liking.
double service_of(const Workspace& space, int interest, int issue, int value) {
  if (!space.brief.interests.empty())
    return above_middle(space.brief.interests[interest].served[issue], value);
  return interest == issue ? above_middle(space.profile.evaluations[issue], value) : 0;
}

bool serves_interest(const Workspace& space, Outcome outcome, int interest) {
  double service = 0;
  for (int issue = 0; issue < static_cast<int>(space.notes.issues.size()); ++issue)
    service += service_of(space, interest, issue, space.brief.domain.value_of(outcome, issue));
  return service > 0;
}

void draw_link(const Canvas& canvas, Point from, Point to) {
  constexpr int steps = 16;
  std::vector<Point> curve(steps + 1);
  for (int i = 0; i <= steps; ++i) {
    const float t = static_cast<float>(i) / steps;
    const float eased = t * t * (3 - 2 * t);
    curve[i] = {from.x + (to.x - from.x) * (2 * t - eased), from.y + (to.y - from.y) * eased};
  }
  canvas.stroke(curve, theme::accent, 1.6F);
  for (const Point end : {from, to}) canvas.disc(end, 3, theme::accent);
}

}  // namespace

void Workspace::hover(const Canvas& canvas, Box box, Box room, Focus what) {
  const Point at = canvas.pointer();
  const auto holds = [&](Box area) {
    return at.x >= area.x && at.x < area.right() && at.y >= area.y && at.y < area.bottom();
  };
  if (holds(box) && holds(room)) hovered = what;
}

void Workspace::select(Focus what) { state.selected = state.selected == what ? Focus{} : what; }

bool Workspace::lights_interest(int interest) const {
  if (focus.kind == FocusKind::issue) return bears_on(brief, interest, focus.place);
  if (focus.kind == FocusKind::value)
    return brief.interests.empty() ? interest == focus.place
                                   : service_of(*this, interest, focus.place, focus.value) > 0;
  if (focus.kind == FocusKind::example) return serves_interest(*this, focus.place, interest);
  return focus == Focus{FocusKind::interest, interest};
}

bool Workspace::lights_issue(int issue) const {
  if (focus.kind == FocusKind::interest) return bears_on(brief, focus.place, issue);
  return focus == Focus{FocusKind::issue, issue};
}

bool Workspace::lights_value(int issue, int value) const {
  if (focus.kind == FocusKind::interest) return service_of(*this, focus.place, issue, value) > 0;
  if (focus.kind == FocusKind::example) return brief.domain.value_of(focus.place, issue) == value;
  return focus == Focus{FocusKind::value, issue, value};
}

bool Workspace::lights_example(Outcome outcome) const {
  if (focus.kind == FocusKind::interest) return serves_interest(*this, outcome, focus.place);
  if (focus.kind == FocusKind::value) return brief.domain.value_of(outcome, focus.place) == focus.value;
  if (focus.kind == FocusKind::issue)
    return above_middle(profile.evaluations[focus.place], brief.domain.value_of(outcome, focus.place)) > 0;
  return focus == Focus{FocusKind::example, outcome};
}

void draw_links(const Canvas& canvas, const Workspace& space) {
  // Only the focus's own links: from many to many they would be a tangle.
  for (const Box note : space.note_ends) {
    if (space.focus.kind != FocusKind::example) {
      for (const Point end : space.interest_ends) draw_link(canvas, end, {note.x, note.y});
    }
    if (space.focus.kind != FocusKind::interest) {
      for (const Point end : space.example_ends) draw_link(canvas, {note.right(), note.y}, end);
    }
  }
}

std::string link_words(const Canvas& canvas, const Workspace& space) {
  const Focus& focus = space.focus;
  const std::vector<Issue>& issues = space.brief.domain.issues();
  if (focus.kind == FocusKind::none) return canvas.say("elicit.links");
  if (focus.kind == FocusKind::example) return canvas.say("elicit.links.example");
  if (focus.kind == FocusKind::value)
    return canvas.say("elicit.links.value", {{"name", issues[focus.place].values[focus.value]}});
  if (focus.kind == FocusKind::issue || space.brief.interests.empty())
    return canvas.say("elicit.links.issue", {{"name", issues[focus.place].name}});
  return canvas.say("elicit.links.interest", {{"name", space.brief.interests[focus.place].name}});
}

void cut_panel_title(const Canvas& canvas, Box& inside, int number, const std::string& key) {
  Box head = inside.cut_top(26, 2);
  const Box disc = head.cut_left(22, 8);
  canvas.disc(disc.centre(), 11, theme::accent);
  canvas.text(disc, std::to_string(number), {Font::small_strong, theme::white, Align::centre});
  canvas.text(head, canvas.say(key), {Font::heading});
  canvas.paragraph(inside.cut_top(38, 6), canvas.say(key + ".hint"), {Font::small, theme::muted});
}

int face_for(double level) { return static_cast<int>(std::lround(level * (liking_faces - 1))); }

void draw_liking(const Canvas& canvas, Point centre, float radius, int face, FaceLook look) {
  constexpr std::array<Ink, liking_faces> skins{rgb(0xF08A7A), rgb(0xF6B26B), rgb(0xF7DC6F), rgb(0xB5DD7E),
                                                rgb(0x6CC98F)};
  const Ink ink = look == FaceLook::idle ? theme::faint : theme::text;
  const float pallor = look == FaceLook::idle ? 1 : look == FaceLook::chosen ? 0 : 0.3F;
  canvas.disc(centre, radius, mix(skins[face], theme::white, pallor));
  canvas.ring(centre, radius, look == FaceLook::chosen ? theme::text : theme::edge,
              look == FaceLook::chosen ? 2 : 1);
  for (const float side : {-0.34F, 0.34F})
    canvas.disc(centre + Point{side, -0.24F} * radius, radius * 0.12F, ink);
  const float smile = static_cast<float>(face - 2) * 0.17F;
  std::vector<Point> mouth(9);
  for (int i = 0; i < 9; ++i) {
    const float across = static_cast<float>(i - 4) / 4;
    mouth[i] = centre + Point{0.48F * across, 0.36F + smile * (0.55F - across * across)} * radius;
  }
  canvas.stroke(mouth, ink, radius * 0.13F);
}

std::string own_points_of(const Canvas& canvas, const Brief& brief, int issue, int value) {
  const Score points = brief.points * brief.own.weights[issue] * brief.own.evaluations[issue][value];
  return canvas.say("issues.points", {{"own", format_score(points)}});
}

}  // namespace ctlab::client
