#include "analysis/report/viewer.hpp"

#include <fmt/format.h>

#include "analysis/report/html.hpp"

namespace ctlab {

int ViewerWords::number(const std::string& text) {
  const auto [found, added] = numbers_.try_emplace(text, numbers_.size());
  if (added) list_.push_back(text);
  return found->second;
}

Markup viewer_markup(const std::string& thing, const json::Value& data) {
  // With "<" escaped, no text can end the script element that holds it.
  std::string safe;
  for (const char letter : json::print(data))
    safe += letter == '<' ? std::string_view("\\u003c") : std::string_view(&letter, 1);
  return {fmt::format(R"(<style>{1}</style>
<noscript><p class="note">Looking at single {0}s needs JavaScript.</p></noscript>
<div id="{0}-viewer"></div>
<script type="application/json" id="{0}-data">{2}</script>
<script>{3}</script>
<script>{4}</script>
)",
                      thing, page_files().at("viewer.css"), safe, page_files().at("viewer.js"),
                      page_files().at(thing + "s.js"))};
}

}  // namespace ctlab
