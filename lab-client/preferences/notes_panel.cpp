// The second panel: a note for each issue, on which its values are rated with faces.
#include <algorithm>
#include <cmath>
#include <utility>

#include "lab-client/adviser/parts.hpp"
#include "lab-client/preferences/workspace.hpp"

namespace ctlab::client {
namespace {

constexpr Ink note_paper = rgb(0xFFFBEA);
constexpr Ink note_edge = rgb(0xEADFB4);
constexpr float note_head = 32;
constexpr float note_row = 27;
constexpr float note_gap = 8;
constexpr float note_margin_x = 8;
constexpr float fine_width = 112;
constexpr int most_values_unfolded = 9;
constexpr int values_when_folded = 5;

int values_on(const Workspace& space, int issue) {
  return static_cast<int>(space.notes.issues[issue].values.size());
}

bool can_fold(const Workspace& space, int issue) { return values_on(space, issue) > most_values_unfolded; }

int rows_on(const Workspace& space, int issue) {
  const std::vector<int>& unfolded = space.state.unfolded;
  const bool folded =
      can_fold(space, issue) && std::find(unfolded.begin(), unfolded.end(), issue) == unfolded.end();
  return folded ? values_when_folded : values_on(space, issue);
}

float issue_note_height(const Workspace& space, int issue) {
  return note_head + note_row * (rows_on(space, issue) + (can_fold(space, issue) ? 1 : 0)) + 5;
}

/// In steps of a twentieth, so that each face's level is one of them.
void level_slider(const Canvas& canvas, const std::string& name, Box box, Rating& rating) {
  const Touch touch = canvas.touch(name, box);
  const Box track = box.centred(box.width - 14, 5);
  if (touch.held || touch.clicked) {
    const double share = std::clamp((canvas.pointer().x - track.x) / track.width, 0.F, 1.F);
    const double level = std::round(share * 20) / 20;
    if (std::exchange(rating.by_hand, level) != level) canvas.redraw_in(0);
  }
  const Point knob{track.x + track.width * static_cast<float>(level_of(rating)), track.centre().y};
  canvas.fill(track, theme::line, 2.5F);
  canvas.fill({track.x, track.y, knob.x - track.x, track.height}, theme::accent, 2.5F);
  canvas.disc(knob, 6.5F, rating.by_hand ? theme::accent : theme::white);
  canvas.ring(knob, 6.5F, theme::accent, 1.5F);
}

void liking_row(const Canvas& canvas, Box box, const std::string& place, Rating& rating) {
  for (int face = 0; face < liking_faces; ++face) {
    const Box spot = box.column(face, liking_faces, 0);
    const std::string name = place + '.' + std::to_string(face);
    const Touch touch = canvas.touch("face." + name, spot);
    if (touch.clicked) rating.by_hand = static_cast<double>(face) / (liking_faces - 1);
    FaceLook look = touch.hovered ? FaceLook::hovered : FaceLook::idle;
    if (face == face_for(level_of(rating))) {
      look = rating.by_hand ? FaceLook::chosen : FaceLook::suggested;
      canvas.mark((rating.by_hand ? "set." : "suggested.") + name, spot);
    }
    draw_liking(canvas, spot.centre(), look == FaceLook::idle ? 9 : 11.5F, face, look);
  }
}

void add_note_end(Workspace& space, Box row, Box room) {
  const float y = row.centre().y;
  if (y > room.y && y < room.bottom()) space.note_ends.push_back({room.x - 3, y, room.width + 6, 0});
}

void value_row(const Canvas& canvas, Box box, Box room, Workspace& space, int issue, int value) {
  const Focus self{Focus::Kind::value, issue, value};
  const std::string place = std::to_string(issue) + '.' + std::to_string(value);
  Rating& rating = space.notes.issues[issue].values[value];
  space.hover(canvas, box, room, self);
  if (space.lights_value(issue, value)) {
    canvas.fill(box.inset(3, 0.5F), theme::accent_wash, 6);
    canvas.mark("lit.value." + place, box);
    if (space.focus.kind != Focus::Kind::interest) add_note_end(space, box, room);
  }
  box = box.inset(note_margin_x, 0);
  if (space.state.detailed) {
    Box fine = box.cut_right(fine_width, 2);
    canvas.text(fine.cut_right(26), whole_percent(level_of(rating)), {Font::tag, theme::muted, Align::right});
    level_slider(canvas, "liking." + place, fine, rating);
  }
  liking_row(canvas, box.cut_right(liking_faces * (space.state.detailed ? 24.F : 29.F), 6), place, rating);
  if (canvas.touch("value-name." + place, box).clicked) space.select(self);
  if (space.state.reading) {
    box.cut_right(canvas.text(box, own_points_of(canvas, space.brief, issue, value),
                              {Font::tag, theme::accent, Align::right}),
                  6);
  }
  canvas.text(box, space.brief.domain.issues()[issue].values[value], {Font::small});
}

bool differs_from_suggestions(const IssueNote& note) {
  const auto differs = [](const Rating& rating) { return rating.by_hand || rating.learned != 0; };
  return differs(note.importance) || std::any_of(note.values.begin(), note.values.end(), differs);
}

bool note_link(const Canvas& canvas, const std::string& key, int issue, Box box, const std::string& label) {
  const Touch touch = canvas.touch(key + '.' + std::to_string(issue), box);
  canvas.fill(box, touch.hovered ? theme::accent_wash : theme::white, 6);
  canvas.outline(box, theme::edge, 6);
  canvas.text(box.inset(4, 0), label, {Font::tag, theme::accent, Align::centre});
  return touch.clicked;
}

void note_title(const Canvas& canvas, Box box, Box room, Workspace& space, int issue) {
  const Focus self{Focus::Kind::issue, issue};
  const std::string place = std::to_string(issue);
  IssueNote& note = space.notes.issues[issue];
  space.hover(canvas, box, room, self);
  if (space.lights_issue(issue)) add_note_end(space, box, room);
  box = box.inset(note_margin_x, 0);
  const Box gauge = box.cut_right(space.state.detailed ? fine_width : 56, 4);
  if (space.state.detailed) {
    level_slider(canvas, "importance." + place, Box(gauge).cut_left(fine_width - 26), note.importance);
  } else {
    canvas.fill(gauge.centred(gauge.width + 2, 8), note_edge, 4);
    draw_meter(canvas, gauge.centred(gauge.width, 6), level_of(note.importance), theme::accent);
  }
  const Box share = box.cut_right(76, 4);
  canvas.mark("share." + place, share);
  canvas.text(share, canvas.say("elicit.share", {{"share", whole_percent(space.profile.weights[issue])}}),
              {Font::tag, theme::muted, Align::right});
  if (!space.comparing && differs_from_suggestions(note) &&
      note_link(canvas, "elicit.reset", issue, box.cut_right(46, 4).inset(0, 6),
                canvas.say("elicit.reset"))) {
    note.importance = {note.importance.suggested};
    for (Rating& rating : note.values) rating = {rating.suggested};
  }
  if (canvas.touch("issue-name." + place, box).clicked) space.select(self);
  canvas.text(box, space.brief.domain.issues()[issue].name, {Font::small_strong});
}

/// Nobody rates a hundred prices one by one.
void long_note_buttons(const Canvas& canvas, Box box, Workspace& space, int issue) {
  std::vector<Rating>& values = space.notes.issues[issue].values;
  const int count = values_on(space, issue);
  for (const bool rising : {false, true}) {
    const std::string key = rising ? "elicit.rising" : "elicit.falling";
    if (!note_link(canvas, key, issue, box.column(rising ? 1 : 0, 3, 4), canvas.say(key))) continue;
    for (int value = 0; value < count; ++value)
      values[value].by_hand = static_cast<double>(rising ? value : count - 1 - value) / (count - 1);
  }
  const bool folded = rows_on(space, issue) < count;
  const std::string label =
      canvas.say(folded ? "issues.all" : "elicit.fold", {{"count", std::to_string(count)}});
  if (!note_link(canvas, "elicit.fold", issue, box.column(2, 3, 4), label)) return;
  if (std::erase(space.state.unfolded, issue) == 0) space.state.unfolded.push_back(issue);
}

void issue_note(const Canvas& canvas, Box box, Box room, Workspace& space, int issue) {
  const bool lit = space.lights_issue(issue);
  const int rows = rows_on(space, issue);
  canvas.fill(box, note_paper, theme::radius);
  canvas.outline(box, lit ? theme::accent : note_edge, theme::radius, lit ? 2 : 1);
  if (lit) canvas.mark("lit.issue." + std::to_string(issue), Box(box).cut_top(note_head));
  note_title(canvas, box.cut_top(note_head), room, space, issue);
  if (can_fold(space, issue))
    long_note_buttons(canvas, box.cut_top(note_row).inset(note_margin_x, 2), space, issue);
  for (int row = std::max(0, static_cast<int>((room.y - box.y) / note_row)); row < rows; ++row) {
    const Box line{box.x, box.y + note_row * row, box.width, note_row};
    if (line.y >= room.bottom()) break;
    // A folded note shows values from all over its range.
    value_row(canvas, line, room, space, issue, row * (values_on(space, issue) - 1) / std::max(1, rows - 1));
  }
}

void notes_switch(const Canvas& canvas, const std::string& key, Box box, bool& on) {
  const Touch touch = canvas.touch(key, box);
  if (touch.clicked) on = !on;
  const Box track = box.cut_left(28, 6).centred(28, 16);
  canvas.fill(track, on ? theme::accent : touch.hovered ? theme::faint : theme::edge, 8);
  canvas.disc(track.centre() + Point{on ? 6.F : -6.F, 0}, 6, theme::white);
  canvas.text(box, canvas.say(key), {Font::small});
}

}  // namespace

void notes_panel(const Canvas& canvas, Box box, Workspace& space) {
  Box room = card(canvas, box);
  canvas.mark("elicit.notes", box);
  const Box corner = Box(room).cut_top(26).cut_right(room.width / 2);
  cut_panel_title(canvas, room, 2, space.comparing ? "elicit.learning" : "elicit.notes");
  if (!space.comparing) {
    const Box switches = room.cut_bottom(24, 6);
    notes_switch(canvas, "elicit.detail", switches.column(0, 2, 8), space.state.detailed);
    notes_switch(canvas, "elicit.points", switches.column(1, 2, 8), space.state.reading);
  }
  room = room.inset(-6, 0);

  const int count = static_cast<int>(space.notes.issues.size());
  float height = 0;
  std::optional<float> scroll_to;
  for (int issue = 0; issue < count; ++issue) {
    if (space.state.seeking == issue) scroll_to = height;
    height += issue_note_height(space, issue) + note_gap;
  }
  space.state.seeking.reset();
  if (count > 1 && height - note_gap > room.height) {
    pill(canvas, corner.inset(0, 2), canvas.say("elicit.more", {{"count", std::to_string(count)}}),
         {Font::tag, theme::caution, Align::right}, theme::caution_wash);
  }
  const auto draw_notes = [&](Box all) {
    for (int issue = 0; issue < count; ++issue) {
      const Box note = all.cut_top(issue_note_height(space, issue), note_gap);
      if (note.bottom() > room.y && note.y < room.bottom()) issue_note(canvas, note, room, space, issue);
    }
  };
  canvas.layer("notes", room, height - note_gap, draw_notes, scroll_to);
}

}  // namespace ctlab::client
