// Challenging a reason, and answering a challenge. The choices look alike.
#include <algorithm>

#include "lab-client/negotiation/panels.hpp"
#include "lab-client/negotiation/tally.hpp"
#include "lab-client/reasons/reasons.hpp"

namespace ctlab::client {
namespace {

constexpr float meaning_room = 42;

/// A title and its explanation on a well.
void challenge_note(const Canvas& canvas, Box box, const std::string& key, const std::string& hint,
                    std::optional<Icon> icon) {
  canvas.fill(box, theme::well, theme::radius);
  canvas.mark(key, box);
  Box inside = box.inset(10, 5);
  Box head = inside.cut_top(22);
  if (icon) {
    badge(canvas, head.cut_left(18, 5).centre(), 9, *icon, theme::white,
          icon == Icon::tick ? theme::accent : theme::caution);
  }
  canvas.text(head, canvas.say(key), {Font::small_strong});
  canvas.paragraph(inside, canvas.say(hint), {Font::small, theme::muted});
}

/// Says what the draft does for the reason, and returns whether it may be sent.
bool judge_alternative(const Canvas& canvas, Box box, const Round& round) {
  const View& view = round.view();
  const std::optional<Trial>& trial = round.state.dialogue.trial;
  if (!trial || trial->terms == *view.standing_offer()) {
    const std::string key = trial ? "challenge.same" : "challenge.empty";
    challenge_note(canvas, box, key, key + ".hint", std::nullopt);
    return false;
  }
  const bool sendable = trial->meets || !view.course->truthful;
  challenge_note(canvas, box, trial->meets ? "challenge.meets" : "challenge.misses",
                 sendable ? "challenge.sendable.hint" : "challenge.misses.hint",
                 trial->meets ? Icon::tick : Icon::attention);
  return sendable;
}

void defence_choice(const Canvas& canvas, Box box, Round& round, const Tally& tally, const char* meaning,
                    const char* label, ActKind kind) {
  if (button(canvas, "act." + name_of(kind), box.cut_bottom(choice_button_height, 4), canvas.say(label),
             Look::plain, round.can_send))
    round.decide({kind});
  canvas.paragraph(box.cut_bottom(meaning_room - 2, 4).inset(4, 0), canvas.say(meaning), {Font::small});
  draw_tally(canvas, box, round, tally, theme::well);
  const View& view = round.view();
  if (!tally.terms || shows_scores(view)) return;
  // In place of points, what the Path Finder would say.
  const Chips chips = chips_after(*view.game, view.side, std::get<Exchange>(*tally.terms));
  const int distance = move_toward(*view.game, view.side, chips).distance;
  canvas.text(box.inset(10, 5).cut_top(22).cut_right(box.width * 0.42F),
              canvas.say(distance == 0 ? "task.on-goal" : "task.off-goal.short",
                         {{"distance", std::to_string(distance)}}),
              {Font::small, theme::text, Align::right});
}

}  // namespace

float challenge_height(const View& view) { return std::max(choices_height(view), 76 + choice_button_height); }

void challenge_row(const Canvas& canvas, Box box, Round& round) {
  constexpr float gap = 8;
  const View& view = round.view();
  Box buttons = box.cut_bottom(choice_button_height, 6);
  const auto say_button = [&](const char* name, Box place, const Act& act, const std::string& sentence,
                              bool ready) {
    if (button(canvas, name, place, canvas.say("challenge.say", {{"sentence", sentence}}), Look::plain,
               ready && round.can_send))
      round.decide(act);
  };
  challenge_note(canvas, box.column(0, 3, gap), "challenge.doubt", "challenge.doubt.hint", std::nullopt);
  say_button("act.doubt", buttons.cut_left(box.column(0, 3, gap).width, gap), {ActKind::attack},
             canvas.say("say.doubt"), true);

  // The hands or the issues may have changed the draft in this very frame.
  follow_dialogue(round);
  const std::optional<Terms> draft = draft_of(round.state.thinking, view);
  draw_tally(canvas, box.column(1, 3, gap), round,
             tally_of(view, {.name = "tally.draft",
                             .title = canvas.say("challenge.draft"),
                             .terms = draft,
                             .remark = what_the_draft_lacks(canvas, round)}),
             theme::well);
  const bool sendable = judge_alternative(canvas, box.column(2, 3, gap), round);
  say_button("act.alternative", buttons, {ActKind::attack, draft.value_or(Terms{})},
             canvas.say(view.game ? "task.say.alternative" : "say.alternative"), sendable);
}

float defence_height(const View& view) { return 2 * theme::gap + 30 + meaning_room + choices_height(view); }

void defence_panel(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  Box inside = card(canvas, box);
  Box head = inside.cut_top(26, 4);
  const std::size_t reason = view.history.size() - 2;
  head.cut_left(canvas.text(head, canvas.say("reasons.you"), {Font::small, theme::muted}), 8);
  draw_sentence(canvas, head, view, view.history[reason].act, reason, Font::small_strong);

  const Box left = inside.column(0, 2, theme::gap);
  if (const std::optional<Trial>& trial = round.state.dialogue.trial) {
    defence_choice(canvas, left, round,
                   tally_of(view, {.name = "tally.alternative",
                                   .title = canvas.say("defend.alternative"),
                                   .terms = trial->terms}),
                   trial->meets ? "defend.meets" : "defend.misses", "defend.agree", ActKind::concede);
  } else {
    defence_choice(
        canvas, left, round,
        {.name = "tally.new", .title = canvas.say("defend.new"), .remark = canvas.say("defend.new.hint")},
        "defend.withdraw.hint", "defend.withdraw", ActKind::concede);
  }
  defence_choice(
      canvas, inside.column(1, 2, theme::gap), round,
      tally_of(view,
               {.name = "tally.offer", .title = canvas.say("tally.sent"), .terms = *view.standing_offer()}),
      "defend.keep.hint", "defend.keep", ActKind::insist);
}

}  // namespace ctlab::client
