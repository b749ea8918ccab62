// What the three panels of the elicitation share, after the Pocket Negotiator's.
#pragma once

#include "lab-client/preferences/notes.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {

/// The elicitation, for the length of one frame.
struct Workspace {
  const Brief& brief;
  PreferenceState& state;
  Notes& notes;
  Profile profile;         ///< Of the notes.
  Focus focus;             ///< What is under the pointer, or else what is selected.
  Focus hovered;           ///< As found in this frame.
  bool comparing = false;  ///< The notes are only looked at, beside a query.

  // Where the links of the focus meet what is in view of each panel.
  std::vector<Point> interest_ends;
  std::vector<Box> note_ends;
  std::vector<Point> example_ends;

  /// Makes `box` stand for `what` under the pointer, as far as it lies in `room`.
  void hover(const Canvas& canvas, Box box, Box room, Focus what);
  /// Selects it, or ends its selection.
  void select(Focus what);

  // Whether each is the focus, or linked to it.
  [[nodiscard]] bool lights_interest(int interest) const;
  [[nodiscard]] bool lights_issue(int issue) const;
  [[nodiscard]] bool lights_value(int issue, int value) const;
  [[nodiscard]] bool lights_example(Outcome outcome) const;
};

void interests_panel(const Canvas& canvas, Box box, Workspace& space, Side side);
[[nodiscard]] float interests_height(const Canvas& canvas, const Brief& brief, float width);
void notes_panel(const Canvas& canvas, Box box, Workspace& space);
void examples_panel(const Canvas& canvas, Box box, Workspace& space);

/// Call after the three panels.
void draw_links(const Canvas& canvas, const Workspace& space);
/// What the highlights mean now.
[[nodiscard]] std::string link_words(const Canvas& canvas, const Workspace& space);

/// Cuts a numbered title and its hint off a card's inside.
void cut_panel_title(const Canvas& canvas, Box& inside, int number, const std::string& key);

constexpr int liking_faces = 5;
enum class FaceLook { idle, hovered, suggested, chosen };
/// From 0, the saddest, to `liking_faces` - 1.
[[nodiscard]] int face_for(double level);
void draw_liking(const Canvas& canvas, Point centre, float radius, int face, FaceLook look);

/// A value's part of this side's true score, as the bidding shows it.
[[nodiscard]] std::string own_points_of(const Canvas& canvas, const Brief& brief, int issue, int value);

}  // namespace ctlab::client
