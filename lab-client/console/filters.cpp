#include "lab-client/console/panels.hpp"

namespace ctlab::client::console {

void filters_panel(const Canvas& canvas, Box box, Controls& controls) {
  Listing listing = controls.roster.listing();
  const Box field = box.cut_right(box.width * 0.3F, 8);
  canvas.edit("filter.search", field, listing.search, false);
  if (listing.search.empty()) canvas.text(field.inset(14, 0), "Search", {Font::small, theme::faint});

  const auto segment = [&](Filter filter, const std::string& label) {
    return Segment{"filter." + name_of(filter), label + ' ' + std::to_string(controls.roster.count(filter))};
  };
  if (const auto chosen = segments(
          canvas, box,
          {segment(Filter::all, "All"), segment(Filter::playing, "In play"), segment(Filter::spare, "Spare")},
          static_cast<int>(listing.filter))) {
    listing.filter = static_cast<Filter>(*chosen);
  }
  if (listing != controls.roster.listing()) controls.list(listing);
}

}  // namespace ctlab::client::console
