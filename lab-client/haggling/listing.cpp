#include <algorithm>

#include "lab-client/haggling/haggling.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {
namespace {

void sum_box(const Canvas& canvas, Box box, const std::string& key, const std::string& sum, Ink ground) {
  canvas.fill(box, ground, theme::radius);
  canvas.mark(key, box);
  Box inside = box.inset(12, 6);
  canvas.text(inside.cut_top(20), canvas.say(key), {Font::small, theme::muted});
  canvas.text(inside, sum, {Font::title});
}

/// The seller's note comes first, so that a long description cannot hide it.
void listing_texts(const Canvas& canvas, Box box, const Listing& listing) {
  const float width = box.width - Canvas::scrollbar_width;
  const float note =
      listing.note.empty() ? 0 : 20 + canvas.height_of(listing.note, Font::body, width - 24) + 14;
  const float note_room = note > 0 ? note + 8 : 0;
  const float description = canvas.height_of(listing.description, Font::body, width);
  canvas.layer("listing.texts", box, note_room + description, [&](Box all) {
    if (note > 0) {
      const Box ground = all.cut_top(note, 8);
      canvas.fill(ground, theme::accent_wash, theme::radius);
      Box inside = ground.inset(12, 7);
      canvas.text(inside.cut_top(20), canvas.say("story.note"), {Font::small, theme::muted});
      canvas.paragraph(inside, listing.note);
    }
    canvas.paragraph(all.cut_top(description), listing.description);
  });
}

}  // namespace

void listing_panel(const Canvas& canvas, Box box, const View& view) {
  const Listing& listing = *view.listing;
  const std::string role = trade_of(view.side);
  canvas.mark("listing", box);
  Box inside = card(canvas, box);
  Box head = inside.cut_top(26, 4);
  head.cut_right(pill(canvas, head, canvas.say("haggle.role." + role),
                      {Font::small_strong, theme::accent, Align::right}, theme::accent_wash),
                 8);
  canvas.text(head, listing.category, {Font::small, theme::muted});
  const float title = std::min(72.F, canvas.height_of(listing.title, Font::heading, inside.width));
  canvas.paragraph(inside.cut_top(title, 8), listing.title, {Font::heading});

  const Box sums = inside.cut_top(64, 10);
  sum_box(canvas, listing.target ? sums.column(0, 2, 8) : sums, "haggle.listed",
          listing.written(listing.price), theme::well);
  if (listing.target)
    sum_box(canvas, sums.column(1, 2, 8), "haggle.target", listing.written(*listing.target),
            theme::accent_wash);

  const std::string scoring =
      canvas.say("haggle.scoring." + role, {{"listed", listing.written(listing.price)},
                                            {"target", listing.written(listing.target.value_or(0))},
                                            {"points", format_score(listing.points)}});
  canvas.paragraph(inside.cut_bottom(canvas.height_of(scoring, Font::small, inside.width), 8), scoring,
                   {Font::small, theme::muted});
  canvas.fill(inside.cut_bottom(1, 8), theme::line);
  listing_texts(canvas, inside, listing);
}

}  // namespace ctlab::client
