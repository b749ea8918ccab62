#include "lab-client/ui/document.hpp"

#include <algorithm>
#include <numeric>

#include "lab-client/ui/rich_text.hpp"

namespace ctlab::client {
namespace {

using BlockKind = wire::Block::Kind;

constexpr float list_indent = 28;
constexpr float tallest_image = 420;  ///< So that one is seen whole, with some text.
constexpr float image_margin = 10;
constexpr float cell_margin = 12;
constexpr int most_table_columns = 24;

bool is_row(const wire::Block& block) {
  return block.kind == BlockKind::row || block.kind == BlockKind::header_row;
}

float space_between(const wire::Block& above, const wire::Block& below) {
  if (below.kind == BlockKind::heading) return above.kind == BlockKind::heading ? 8 : 24;
  if (above.kind == BlockKind::heading) return 8;
  if (below.kind == BlockKind::item) return 5;
  return above.kind == BlockKind::quote && below.kind == BlockKind::quote ? 0 : 14;
}

/// Cuts each block's room off the top of the column, and fills it unless it only measures.
class Typesetter {
 public:
  Typesetter(const Canvas& canvas, Box column, bool draws)
      : canvas_(canvas), column_(column), draws_(draws) {}

  float set(const wire::Document& document) {
    const float top = column_.y;
    for (auto block = document.begin(); block != document.end();) {
      if (block != document.begin()) column_.cut_top(space_between(*(block - 1), *block));
      auto end = block + 1;
      if (is_row(*block)) {
        end = std::find_if(end, document.end(),
                           [](const wire::Block& next) { return next.kind != BlockKind::row; });
        table({block, end});
      } else {
        single(*block);
      }
      block = end;
    }
    return column_.y - top;
  }

 private:
  /// Returns the room taken, with the margins.
  Box prose(const wire::Block& block, Style style, float indent = 0) {
    const RichText text(canvas_, block.spans, style);
    const Box box = column_.cut_top(text.height(column_.width - indent));
    if (draws_) text.draw({box.x + indent, box.y, box.width - indent, box.height});
    return box;
  }

  void single(const wire::Block& block) {
    if (block.kind == BlockKind::heading) {
      prose(block, {block.level <= 1 ? Font::title : block.level == 2 ? Font::heading : Font::strong});
    } else if (block.kind == BlockKind::item) {
      item(block);
    } else if (block.kind == BlockKind::quote) {
      quote(block);
    } else if (block.kind == BlockKind::image) {
      image(block);
    } else if (block.kind == BlockKind::rule) {
      const Box box = column_.cut_top(13);
      if (draws_) canvas_.fill(box.inset(0, 6), theme::edge);
    } else {
      prose(block, {});
    }
  }

  void item(const wire::Block& block) {
    const float indent = std::clamp(block.level, 1, 8) * list_indent + 4;
    const Box box = prose(block, {}, indent);
    if (!draws_) return;
    const Box marker{box.x + indent - 40, box.y, 32, RichText(canvas_, {}, {}).pitch()};
    const Point dot{marker.right() - 8, marker.centre().y + 1};
    if (block.number > 0) {
      canvas_.text(marker, std::to_string(block.number) + '.', {Font::strong, theme::accent, Align::right});
    } else if (block.level > 1) {
      canvas_.ring(dot, 2.6F, theme::accent, 1.3F);
    } else {
      canvas_.disc(dot, 3, theme::accent);
    }
  }

  void quote(const wire::Block& block) {
    const RichText text(canvas_, block.spans, {});
    Box box = column_.cut_top(text.height(column_.width - 36) + 20);
    if (!draws_) return;
    canvas_.fill(box, theme::accent_wash);
    canvas_.fill(box.cut_left(4), theme::accent);
    text.draw(box.inset(16, 10));
  }

  /// A pixel is a design unit, unless the image is then too large. Its description stands in for it.
  void image(const wire::Block& block) {
    const Picture* picture = canvas_.picture(block.asset);
    if (picture == nullptr) {
      const RichText text(canvas_, block.spans, {Font::body, theme::muted, Align::centre});
      const Box box = column_.cut_top(text.height(column_.width - 48) + 48);
      if (!draws_) return;
      canvas_.fill(box, theme::well, theme::radius);
      text.draw(box.inset(24));
      return;
    }
    const float share =
        std::min({1.F, (column_.width - 2 * image_margin) / picture->width, tallest_image / picture->height});
    const Box box = column_.cut_top(picture->height * share + 2 * image_margin)
                        .centred(picture->width * share, picture->height * share);
    if (!draws_) return;
    // Framed, so that a picture of a control is not taken for one.
    canvas_.outline(box.inset(-image_margin), theme::edge, theme::radius);
    canvas_.image(box, *picture);
  }

  [[nodiscard]] RichText cell(const wire::Block& row, int column) const {
    return {canvas_, row.spans, {row.kind == BlockKind::header_row ? Font::strong : Font::body}, column};
  }

  /// Narrow columns get what they need, and the wide ones share the rest.
  [[nodiscard]] std::vector<float> column_widths(const wire::Document& rows) const {
    int count = 1;
    for (const wire::Block& row : rows) {
      for (const wire::Span& span : row.spans) count = std::clamp(span.column + 1, count, most_table_columns);
    }
    std::vector<float> widths(count);
    for (int i = 0; i < count; ++i) {
      for (const wire::Block& row : rows)
        widths[i] = std::max(widths[i], cell(row, i).width(column_.width) + 2 * cell_margin + 1);
    }
    std::vector<int> by_width(count);
    std::iota(by_width.begin(), by_width.end(), 0);
    std::sort(by_width.begin(), by_width.end(), [&](int a, int b) { return widths[a] < widths[b]; });
    float room = column_.width;
    for (int done = 0; done < count; ++done) {
      float& width = widths[by_width[done]];
      width = std::min(width, room / (count - done));
      room -= width;
    }
    for (float& width : widths) width += room / count;
    return widths;
  }

  void table(const wire::Document& rows) {
    const std::vector<float> widths = column_widths(rows);
    const int count = static_cast<int>(widths.size());
    for (const wire::Block& row : rows) {
      float height = 0;
      for (int i = 0; i < count; ++i)
        height = std::max(height, cell(row, i).height(widths[i] - 2 * cell_margin));
      Box box = column_.cut_top(height + 12);
      if (!draws_) continue;
      const bool header = row.kind == BlockKind::header_row;
      if (header) canvas_.fill(box, theme::well);
      canvas_.fill({box.x, box.bottom() - 1, box.width, 1}, header ? theme::edge : theme::line);
      for (int i = 0; i < count; ++i) cell(row, i).draw(box.cut_left(widths[i]).inset(cell_margin, 6));
    }
  }

  const Canvas& canvas_;
  Box column_;
  bool draws_;
};

}  // namespace

float document_height(const Canvas& canvas, const wire::Document& document, float width) {
  return Typesetter(canvas, {0, 0, width, 0}, false).set(document);
}

float draw_document(const Canvas& canvas, Box column, const wire::Document& document) {
  return Typesetter(canvas, column, true).set(document);
}

}  // namespace ctlab::client
