#include "lab-client/chat/draft.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "lab-client/negotiation/draft.hpp"
#include "lab-client/panels/round.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {
namespace {

constexpr float worded_card_height = 116;
constexpr float worded_hint_height = 62;

PaintNames shown_paint_names(const Canvas& canvas) {
  constexpr std::array symbols{"triangle", "square", "circle", "star", "diamond", "plus", "bars", "cross"};
  PaintNames names;
  for (std::size_t paint = 0; paint < names.size(); ++paint)
    names.at(paint) = canvas.say(std::string("task.colour.") + symbols.at(paint));
  return names;
}

bool is_overtaken(const View& view, const WordedDraft& draft) {
  const auto since = static_cast<std::ptrdiff_t>(std::min(draft.after, view.history.size()));
  return std::any_of(view.history.begin() + since, view.history.end(),
                     [&](const Move& move) { return move.by == view.side && move.act.has_terms(); });
}

void worded_hint(const Canvas& canvas, Box inside, const Proposal& proposal, WordedDraft& draft) {
  const Box corner = inside.cut_right(24, 2).cut_top(24);
  const char* key = proposal.flaw == Proposal::Flaw::unclear        ? "task.worded.unclear"
                    : proposal.flaw == Proposal::Flaw::writer_lacks ? "task.worded.you-lack"
                                                                    : "task.worded.other-lacks";
  const std::string hint = canvas.say(key, {{"colour", shown_paint_names(canvas).at(proposal.paint)}});
  const float height = std::min(inside.height, canvas.height_of(hint, Font::small, inside.width));
  canvas.paragraph(inside.centred(inside.width, height), hint, {Font::small, theme::caution});

  const Touch touch = canvas.touch("worded.discard", corner);
  if (touch.hovered) canvas.disc(corner.centre(), 12, theme::white);
  for (const float slant : {-4.F, 4.F})
    canvas.stroke({corner.centre() - Point{4, slant}, corner.centre() + Point{4, slant}}, theme::caution,
                  1.6F);
  if (touch.clicked) draft.proposal.reset();
}

void worded_offer(const Canvas& canvas, Box inside, Round& round, const Exchange& exchange,
                  WordedDraft& draft) {
  const bool legal = round.may(ActKind::offer);
  canvas.text(inside.cut_top(20, 2), canvas.say(legal ? "task.worded.title" : "task.worded.later"),
              {Font::small_strong, theme::accent});
  const Box buttons = inside.cut_bottom(32, 4);
  // Among the hands it can be changed, and tried in the Path Finder.
  const Touch load = canvas.touch("worded.load", inside);
  canvas.fill(inside, load.hovered ? theme::well : theme::white, theme::radius);
  draw_terms(canvas, inside.inset(8, 1), round.view(), exchange);

  if (button(canvas, "worded.discard", buttons.column(0, 2, 8), canvas.say("task.worded.discard"),
             Look::plain))
    draft.proposal.reset();
  const bool send = button(canvas, "worded.send", buttons.column(1, 2, 8), canvas.say("task.worded.send"),
                           Look::plain, legal && round.can_send);
  if (send || load.clicked) set_draft(round.state.thinking, round.view(), exchange);
  // The card stays until the offer is among the moves, since the server or the participant may yet say no.
  if (send) round.decide({ActKind::offer, exchange});
}

}  // namespace

float follow_worded_draft(const Canvas& canvas, const Round& round, WordedDraft& draft) {
  const View& view = round.view();
  if (!view.game) return 0;
  bool fresh = false;
  for (; draft.asides_read < view.asides.size(); ++draft.asides_read) {
    const Aside& aside = view.asides[draft.asides_read];
    const auto* message = std::get_if<Message>(&aside.remark);
    if (message == nullptr || aside.by != view.side) continue;
    const std::optional<Proposal> read =
        read_proposal(message->text, *view.game, view.side, shown_paint_names(canvas));
    // An exchange outlasts other talk, such as "what do you think?", and a hint does not.
    if (!read && draft.proposal && draft.proposal->flaw == Proposal::Flaw::none) continue;
    draft.proposal = read;
    fresh = true;
    draft.after = static_cast<std::size_t>(aside.after);
  }
  if (is_overtaken(view, draft)) draft.proposal.reset();
  if (!draft.proposal || !round.drafting()) return 0;
  if (draft.proposal->flaw != Proposal::Flaw::none) return worded_hint_height;
  // Otherwise two buttons would send two different offers.
  if (fresh) set_draft(round.state.thinking, view, draft.proposal->exchange);
  return worded_card_height;
}

void worded_draft_panel(const Canvas& canvas, Box box, Round& round, WordedDraft& draft) {
  if (!draft.proposal) return;
  const Proposal proposal = *draft.proposal;
  const bool sound = proposal.flaw == Proposal::Flaw::none;
  canvas.fill(box, sound ? theme::accent_wash : theme::caution_wash, theme::radius);
  canvas.mark("worded", box);
  if (sound) {
    worded_offer(canvas, box.inset(8, 6), round, proposal.exchange, draft);
  } else {
    worded_hint(canvas, box.inset(8, 4), proposal, draft);
  }
  if (!draft.proposal) canvas.redraw_in(0);
}

}  // namespace ctlab::client
