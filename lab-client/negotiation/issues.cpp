// A domain's issues, each with its values and their points. A long list of values opens over the page.
#include <algorithm>
#include <cmath>
#include <utility>

#include "lab-client/negotiation/panels.hpp"
#include "lab-client/reasons/reasons.hpp"

namespace ctlab::client {
namespace {

constexpr float value_height = 42;
constexpr float value_gap = 5;
constexpr float tag_overhang = 10;  ///< Above each row, for a tag on a value's edge.
constexpr float value_pitch = value_height + tag_overhang + 1;
constexpr float issue_name_width = 118;
constexpr int most_rows_in_place = 3;

int value_count(const Brief& brief, int issue) {
  return static_cast<int>(brief.domain.issues()[issue].values.size());
}

std::string points_of_value(const Canvas& canvas, const Brief& brief, int issue, int value) {
  const auto points = [&](const Profile& profile) {
    return format_score(brief.points * profile.weights[issue] * profile.evaluations[issue][value]);
  };
  return brief.other
             ? canvas.say("issues.points.both", {{"own", points(brief.own)}, {"other", points(*brief.other)}})
             : canvas.say("issues.points", {{"own", points(brief.own)}});
}

/// That of the standing offer or, at the end, of the deal.
std::optional<int> offered_value(const View& view, int issue) {
  const Bid* bid = std::get_if<Bid>(view.ending ? &view.ending->deal : view.standing_offer());
  return bid != nullptr ? std::optional(view.brief->domain.value_of(bid->outcome, issue)) : std::nullopt;
}

/// That of the alternative that this seat is to answer.
std::optional<int> alternative_value(const Round& round, int issue) {
  const Bid* bid = is_defending(round) ? std::get_if<Bid>(open_alternative(round.view())) : nullptr;
  return bid != nullptr ? std::optional(round.view().brief->domain.value_of(bid->outcome, issue))
                        : std::nullopt;
}

/// The reason that a click on the value would give. A threat is about the value of one's own offer.
std::optional<Claim> claim_at(const Round& round, int issue, int value) {
  const std::optional<Claim::Kind>& kind = round.state.dialogue.kind;
  const bool threat = kind == Claim::Kind::threat;
  if (!kind || (threat && offered_value(round.view(), issue) != value)) return std::nullopt;
  const Claim claim{*kind, issue, threat ? 0 : value};
  return can_claim(round, claim) ? std::optional(claim) : std::nullopt;
}

/// The first that a reason may name, unless that is the offer's.
std::optional<int> claimable_value(const Round& round, int issue) {
  const DialogueState& state = round.state.dialogue;
  for (const Claim& claim : state.allowed) {
    if (claim.kind == state.kind && claim.subject == issue && claim.kind != Claim::Kind::threat)
      return claim.detail;
  }
  return std::nullopt;
}

/// Filled on the screen: a reason's, an alternative's, the draft's, or the offer's once there is nothing to
/// draft.
std::optional<int> filled_value(const Round& round, int issue) {
  if (is_explaining(round)) {
    const std::optional<Claim>& claim = round.state.dialogue.claim;
    if (!claim || claim->subject != issue) return std::nullopt;
    return claim->kind == Claim::Kind::threat ? offered_value(round.view(), issue) : claim->detail;
  }
  if (const std::optional<int> value = alternative_value(round, issue)) return value;
  return round.drafting() ? drafted_value(round.state.thinking, round.view().brief->domain, issue)
                          : offered_value(round.view(), issue);
}

/// True if it was clicked. `row` tells the page's values from a list's.
bool value_button(const Canvas& canvas, Box box, Round& round, const std::string& row, int issue, int value) {
  const View& view = round.view();
  const std::string place = std::to_string(issue) + '.' + std::to_string(value);
  const std::optional<Claim> claim = claim_at(round, issue, value);
  const Touch touch = canvas.touch(row + place, box, round.drafting() || claim);
  if (touch.clicked && claim) round.state.dialogue.claim = claim;
  if (touch.clicked && !claim) round.state.thinking.values[issue] = value;
  const bool filled = filled_value(round, issue) == value;
  const bool offered = offered_value(view, issue) == value;
  canvas.fill(box,
              filled          ? theme::accent
              : touch.hovered ? theme::accent_wash
              : claim         ? theme::caution_wash
                              : theme::well,
              6);
  if (filled) canvas.mark("chosen." + place, box);
  if (offered) {
    canvas.outline(box, theme::text, 6, 2);
  } else if (!filled) {
    canvas.outline(box, touch.hovered ? theme::accent : mix(theme::line, theme::edge, 0.5F), 6);
  }
  Box inside = box.inset(6, 2);
  inside.cut_top(3);
  canvas.text(inside.cut_top(19), view.brief->domain.issues()[issue].values[value],
              {Font::small_strong, filled ? theme::white : theme::text, Align::centre});
  canvas.text(inside, points_of_value(canvas, *view.brief, issue, value),
              {Font::tag, filled ? theme::accent_wash : theme::muted, Align::centre});
  if (offered) {
    const std::string tag = view.ending          ? "offer.deal"
                            : offered_last(view) ? bidder_key(round, "tally.sent")
                                                 : "tally.received";
    pill(canvas, {box.x, box.y - tag_overhang, box.width, 14}, canvas.say(tag),
         {Font::tag, theme::white, Align::centre}, theme::text);
    canvas.mark("offered." + place, box);
  } else if (alternative_value(round, issue) == value) {
    pill(canvas, {box.x, box.y - tag_overhang, box.width, 14}, canvas.say("defend.tag"),
         {Font::tag, theme::white, Align::centre}, theme::text);
  }
  return touch.clicked;
}

/// How many values go side by side, for the longest name to be read.
int value_columns(const Canvas& canvas, const Brief& brief, int issue, float width) {
  const std::vector<std::string>& values = brief.domain.issues()[issue].values;
  const auto longest = std::max_element(values.begin(), values.end(),
                                        [](const auto& a, const auto& b) { return a.size() < b.size(); });
  // A name may shrink a little, where that saves a row.
  const float least =
      std::max(brief.other ? 104.F : 68.F, canvas.width_of(*longest, Font::small_strong) * 0.9F + 12);
  return std::max(1, static_cast<int>((width + value_gap) / (least + value_gap)));
}

struct IssueGrid {
  int columns = 1;
  int rows = 1;
  bool listed = false;  ///< Too many values to show in place.
};

IssueGrid issue_grid(const Canvas& canvas, const Brief& brief, int issue, float width) {
  const int count = value_count(brief, issue);
  const int most = value_columns(canvas, brief, issue, width);
  const int rows = (count + most - 1) / most;
  if (rows > most_rows_in_place) return {.listed = true};
  return {(count + rows - 1) / rows, rows};
}

void step_button(const Canvas& canvas, Box box, Round& round, int issue, int step) {
  const std::optional<int> value = filled_value(round, issue);
  const bool possible = round.drafting() && value && *value + step >= 0 &&
                        *value + step < value_count(*round.view().brief, issue);
  const Touch touch =
      canvas.touch((step < 0 ? "values.less." : "values.more.") + std::to_string(issue), box, possible);
  if (touch.clicked) round.state.thinking.values[issue] = *value + step;
  if (touch.hovered) canvas.fill(box, theme::accent_wash, 6);
  const Point at = box.centre();
  const float reach = 3.5F * static_cast<float>(step);
  canvas.stroke({at + Point{-reach, -7}, at + Point{reach, 0}, at + Point{-reach, 7}},
                possible ? theme::accent : theme::line, 2);
}

/// The offer's value, the draft's between two arrows, and a button that opens the whole list.
void long_issue(const Canvas& canvas, Box box, Round& round, int issue) {
  const std::string all =
      canvas.say("issues.all", {{"count", std::to_string(value_count(*round.view().brief, issue))}});
  const std::optional<int> claimable = claimable_value(round, issue);
  if ((round.drafting() || claimable) &&
      button(canvas, "values.all." + std::to_string(issue), box.cut_right(84, value_gap), all, Look::quiet)) {
    round.state.browsing.listing = issue;
    round.state.browsing.list_placed = false;
  }
  const std::optional<int> offered = offered_value(round.view(), issue);
  const Box left = box.cut_left((box.width - 56) / 2, value_gap);
  if (offered) value_button(canvas, left, round, "offered-value.", issue, *offered);
  if (!round.drafting()) {
    const std::optional<int> filled = filled_value(round, issue);
    const std::optional<int> beside = filled ? filled : claimable;
    if (beside && beside != offered) value_button(canvas, box, round, "named-value.", issue, *beside);
    return;
  }
  if (!offered) box = {left.x, box.y, box.right() - left.x, box.height};
  step_button(canvas, box.cut_left(26, 2), round, issue, -1);
  step_button(canvas, box.cut_right(26, 2), round, issue, 1);
  if (const std::optional<int> value = filled_value(round, issue)) {
    if (value_button(canvas, box, round, "drafted-value.", issue, *value))
      round.state.browsing.listing = issue;
  } else if (button(canvas, "values.choose." + std::to_string(issue), box, canvas.say("issues.choose"),
                    Look::plain)) {
    round.state.browsing.listing = issue;
  }
}

void issue_row(const Canvas& canvas, Box box, Round& round, int issue, const IssueGrid& grid) {
  const Brief& brief = *round.view().brief;
  box.cut_top(tag_overhang);
  const Box label = box.cut_left(issue_name_width, 8).cut_top(value_height);
  const std::string& name = brief.domain.issues()[issue].name;
  const float height = std::min(label.height, canvas.height_of(name, Font::small_strong, label.width));
  canvas.paragraph(label.centred(label.width, height), name, {Font::small_strong});
  if (grid.listed) return long_issue(canvas, box.cut_top(value_height), round, issue);
  Box line;
  for (int value = 0; value < value_count(brief, issue); ++value) {
    if (value % grid.columns == 0) line = box.cut_top(value_height, value_pitch - value_height);
    value_button(canvas, line.column(value % grid.columns, grid.columns, value_gap), round, "value.", issue,
                 value);
  }
}

}  // namespace

void issues_panel(const Canvas& canvas, Box box, Round& round) {
  const Brief& brief = *round.view().brief;
  Box inside = card(canvas, box);
  Box head = inside.cut_top(26, 4);
  if (const std::string& role = brief.roles[round.view().side]; !role.empty()) {
    head.cut_right(
        pill(canvas, Box(head).cut_right(head.width / 2), canvas.say("issues.role", {{"role", role}}),
             {Font::small_strong, theme::accent, Align::right}, theme::accent_wash),
        theme::gap);
  }
  canvas.text(head, brief.title, {Font::heading});

  const int count = static_cast<int>(brief.domain.issues().size());
  std::vector<IssueGrid> grids(count);
  float height = 0;
  for (int issue = 0; issue < count; ++issue) {
    grids[issue] =
        issue_grid(canvas, brief, issue, inside.width - issue_name_width - 8 - Canvas::scrollbar_width);
    height += grids[issue].rows * value_pitch;
  }
  const float spacing =
      std::clamp((inside.height - height) / static_cast<float>(std::max(1, count)), 0.F, 16.F);
  canvas.layer("issues", inside, height, [&](Box list) {
    for (int issue = 0; issue < count; ++issue) {
      const Box row = list.cut_top(grids[issue].rows * value_pitch, spacing);
      if (row.bottom() > inside.y && row.y < inside.bottom())
        issue_row(canvas, row, round, issue, grids[issue]);
    }
  });
}

void values_dialog(const Canvas& canvas, Box box, Round& round) {
  const Brief& brief = *round.view().brief;
  Browsing& browsing = round.state.browsing;
  const int issue = *browsing.listing;
  const int count = value_count(brief, issue);
  const int columns =
      std::min(5, value_columns(canvas, brief, issue, dialog_width - Canvas::scrollbar_width));
  const int rows = (count + columns - 1) / columns;
  // Low enough to leave the deadline in view.
  const float height = std::min(box.height - 180, rows * value_pitch + 96);
  dialog(canvas, "listing", box, height, [&](Box inside) {
    canvas.text(inside.cut_top(32, 8), brief.domain.issues()[issue].name, {Font::title});
    bool done = button(canvas, "values.close", inside.cut_bottom(theme::button_height, theme::gap),
                       canvas.say("confirm.no"), Look::plain);
    std::optional<float> scroll_to;
    if (!std::exchange(browsing.list_placed, true)) {
      const int row =
          filled_value(round, issue).value_or(offered_value(round.view(), issue).value_or(0)) / columns;
      scroll_to = row * value_pitch - (inside.height - value_pitch) / 2;
    }
    const auto draw_rows = [&](Box all) {
      const int first = std::max(0, static_cast<int>((inside.y - all.y) / value_pitch));
      const int last = static_cast<int>((inside.bottom() - all.y) / value_pitch) + 1;
      for (int value = first * columns; value < std::min(count, last * columns); ++value) {
        const int row = value / columns;
        const Box line{all.x, all.y + tag_overhang + row * value_pitch, all.width, value_height};
        done |= value_button(canvas, line.column(value % columns, columns, value_gap), round, "value.", issue,
                             value);
      }
    };
    canvas.layer("values", inside, rows * value_pitch, draw_rows, scroll_to);
    if (done) browsing = {.tab = browsing.tab};
  });
}

}  // namespace ctlab::client
