// The exchange of priorities: ranking one's own, and reading the other's.
#include <algorithm>

#include "game/priorities.hpp"
#include "lab-client/adviser/parts.hpp"
#include "lab-client/ui/palette.hpp"

namespace ctlab::client {
namespace {

void draw_ranking(const Canvas& canvas, Box box, const View& view, const std::vector<int>& ranking) {
  const auto place = [&](std::size_t index, const std::string& name) {
    return canvas.say("explore.place", {{"number", std::to_string(index + 1)}, {"name", name}});
  };
  if (ranking.empty()) {
    canvas.text(box.cut_top(22), canvas.say("explore.nothing"), {Font::small, theme::muted});
  } else if (view.brief) {
    // More would not fit, and matter least.
    constexpr std::size_t most_shown = 8;
    std::string lines;
    std::size_t line_start = 0;
    for (std::size_t i = 0; i < std::min(ranking.size(), most_shown); ++i) {
      const std::string entry = place(i, view.brief->domain.issues().at(ranking[i]).name);
      // A line breaks between entries, so that no number stands apart from its issue.
      const bool fits = canvas.width_of(lines.substr(line_start).append("   ").append(entry),
                                        Font::small_strong) <= box.width;
      if (i > 0) lines += fits ? "   " : "\n";
      if (!fits) line_start = lines.size();
      lines += entry;
    }
    canvas.paragraph(box, ranking.size() > most_shown ? lines + " …" : lines, {Font::small_strong});
  } else {
    const Palette palette(*view.game);
    const std::vector<Color> colors = view.game->colors();
    Box row = box.cut_top(26);
    const float pitch = std::min(56.F, row.width / ranking.size());
    for (std::size_t i = 0; i < ranking.size(); ++i) {
      Box spot = row.cut_left(pitch);
      canvas.text(spot.cut_left(15), place(i, ""), {Font::small_strong});
      const float size = std::min(24.F, spot.width - 2);
      draw_chip(canvas, spot.cut_left(size).centre(), size / 2, palette[colors.at(ranking[i])]);
    }
  }
}

void topic_label(const Canvas& canvas, Box box, const View& view, int topic) {
  if (view.brief) {
    canvas.text(box, view.brief->domain.issues()[topic].name, {Font::strong});
    return;
  }
  const Game& game = *view.game;
  const Color color = game.colors()[topic];
  const auto held = [&](Side side) { return std::to_string(game.players[side].chips.count(color)); };
  draw_chip(canvas, box.cut_left(28, 10).centre(), 14, Palette(game)[color]);
  canvas.text(box,
              canvas.say("task.explore.held", {{"own", held(view.side)}, {"other", held(other(view.side))}}),
              {Font::small, theme::muted});
}

/// Rows keep their places, so that the next one is where the hand expects it.
void topic_row(const Canvas& canvas, Box row, const View& view, int topic, std::vector<int>& ranking) {
  const Touch touch = canvas.touch("topic." + std::to_string(topic), row);
  const auto found = std::find(ranking.begin(), ranking.end(), topic);
  const bool ranked = found != ranking.end();
  canvas.fill(row, ranked ? theme::accent_wash : touch.hovered ? theme::well : theme::white, theme::radius);
  canvas.outline(row, ranked || touch.hovered ? theme::accent : theme::edge, theme::radius);
  row = row.inset(10, 0);
  const Box place = row.cut_left(26, 12);
  if (ranked) {
    canvas.disc(place.centre(), 13, theme::accent);
    canvas.text(place, std::to_string(found - ranking.begin() + 1),
                {Font::small_strong, theme::white, Align::centre});
  } else {
    canvas.ring(place.centre(), 12, theme::edge, 1.5F);
  }
  topic_label(canvas, row, view, topic);
  if (!touch.clicked) return;
  if (ranked) {
    ranking.erase(found);
  } else {
    ranking.push_back(topic);
  }
}

void ranking_card(const Canvas& canvas, Box box, const View& view, std::vector<int>& ranking) {
  constexpr float pitch = 44;
  Box inside = card(canvas, box);
  Box title = inside.cut_top(26, 2);
  if (button(canvas, "explore.clear", title.cut_right(70), canvas.say("explore.clear"), Look::quiet,
             !ranking.empty())) {
    ranking.clear();
  }
  canvas.text(title, canvas.say("explore.title"), {Font::heading});
  canvas.paragraph(inside.cut_top(40, 8), canvas.say(view.game ? "task.explore.hint" : "explore.hint"),
                   {Font::small, theme::muted});

  Box preview = inside.cut_bottom(76, 8);
  canvas.fill(preview, theme::well, theme::radius);
  canvas.mark("explore.preview", preview);
  preview = preview.inset(12, 7);
  canvas.text(preview.cut_top(20, 2), canvas.say("explore.preview"), {Font::small, theme::muted});
  draw_ranking(canvas, preview, view, ranking);

  const int count = topic_count(view);
  canvas.layer("topics", inside, pitch * count, [&](Box all) {
    for (int topic = 0; topic < count; ++topic)
      topic_row(canvas, all.cut_top(pitch - 5, 5), view, topic, ranking);
  });
}

const Priorities* heard_priorities(const View& view) {
  return latest_remark<Priorities>(view.asides, other(view.side));
}

}  // namespace

void exploration_page(const Canvas& canvas, Box box, Round& round) {
  std::vector<int>& ranking = round.state.adviser.ranking;
  Box right = box.cut_right(box.width * 0.42F, theme::gap);
  situation_panel(canvas, box, round);
  const Box place = right.cut_bottom(theme::button_height, theme::gap);
  ranking_card(canvas, right, round.view(), ranking);
  const std::string name = ranking.empty() ? "explore.skip" : "explore.share";
  if (button(canvas, name, place, canvas.say(name), ranking.empty() ? Look::plain : Look::primary,
             round.can_send))
    round.action = wire::Say{Priorities{ranking}};
}

float priorities_height(const Round& round) {
  if (heard_priorities(round.view()) == nullptr) return 0;
  return round.view().brief ? 72 : 62;
}

void priorities_panel(const Canvas& canvas, Box box, const Round& round) {
  const Priorities* heard = heard_priorities(round.view());
  if (heard == nullptr) return;
  Box inside = card(canvas, box).inset(0, -6);
  canvas.mark("explore.heard", box);
  canvas.text(inside.cut_top(20, 1), canvas.say("explore.heard"), {Font::small, theme::muted});
  draw_ranking(canvas, inside, round.view(), heard->ranking);
}

}  // namespace ctlab::client
