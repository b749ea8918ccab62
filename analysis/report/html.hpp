// Pieces of a page. Every text is escaped.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ctlab {

/// The files of analysis/report/page, by name.
const std::map<std::string, std::string_view>& page_files();

}  // namespace ctlab

namespace ctlab::html {

[[nodiscard]] std::string element(std::string_view tag, std::string_view text,
                                  std::string_view attributes = "");

/// A table's row, with a `tag` element for each text.
[[nodiscard]] std::string row(std::string_view tag, const std::vector<std::string>& texts);

/// A whole page that needs no other file. `body` is HTML already.
[[nodiscard]] std::string page(std::string_view title, std::string_view style, std::string_view body);

}  // namespace ctlab::html
