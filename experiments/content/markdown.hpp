// CommonMark with tables, as the blocks that a window lays out.
#pragma once

#include <functional>
#include <string_view>

#include "formats/wire/document.hpp"

namespace ctlab {

struct MarkdownOrigin {
  /// "file:line" for a line of the text, from 1.
  std::function<std::string(int line)> place;
  /// The asset for an image's address. It throws InputError, without a place, if there is none.
  std::function<std::string(const std::string& address)> asset;
};

/// Comments are dropped and <br> breaks a line. Throws InputError for other HTML and for text that is not
/// UTF-8.
[[nodiscard]] wire::Document parse_markdown(std::string_view text, const MarkdownOrigin& origin);

/// Each heading of level 1 starts a page.
[[nodiscard]] std::vector<wire::Document> pages_of(wire::Document document);

/// Without formatting; a line for each block.
[[nodiscard]] std::string plain_text(const wire::Document& document);

}  // namespace ctlab
