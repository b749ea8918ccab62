// Formatted text. The server parses Markdown, so a client only lays out these blocks.
#pragma once

#include <string>
#include <vector>

#include "game/names.hpp"

namespace ctlab::wire {

struct Span {
  std::string text;  ///< A "\n" in it breaks the line.
  bool bold = false;
  bool italic = false;
  int column = 0;  ///< In a table's row: which cell, from 0.
  bool operator==(const Span&) const = default;
};

struct Block {
  enum class Kind { paragraph, heading, item, quote, image, rule, header_row, row };
  Kind kind = Kind::paragraph;
  int level = 0;            ///< Of a heading, or the depth of a list item; from 1.
  int number = 0;           ///< Of an item in a numbered list; 0 for a bullet.
  std::vector<Span> spans;  ///< For an image, its description.
  std::string asset;        ///< For an image: the PNG or JPEG file to `Fetch`.
  bool operator==(const Block&) const = default;
};
constexpr auto names(Block::Kind /*unused*/) {
  return words("paragraph", "heading", "item", "quote", "image", "rule", "header-row", "row");
}

using Document = std::vector<Block>;

}  // namespace ctlab::wire
