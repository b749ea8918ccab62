#include "experiments/content/markdown.hpp"

#include <fmt/format.h>
#include <md4c-html.h>

#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/utf.hpp>
#include <optional>
#include <utility>

#include "experiments/content/characters.hpp"
#include "experiments/study/spelling.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

constexpr std::size_t max_list_depth = 6;
constexpr unsigned max_table_columns = 12;

/// md4c keeps its table of entities in its HTML writer, which leaves just four of them escaped.
std::string entity_text(std::string_view entity) {
  std::string html;
  const auto append = [](const char* part, MD_SIZE size, void* out) {
    static_cast<std::string*>(out)->append(part, size);
  };
  md_html(entity.data(), static_cast<MD_SIZE>(entity.size()), append, &html, 0, 0);
  constexpr std::pair<const char*, const char*> escapes[] = {{"<p>", ""},   {"</p>\n", ""},   {"&lt;", "<"},
                                                             {"&gt;", ">"}, {"&quot;", "\""}, {"&amp;", "&"}};
  for (const auto& [escaped, plain] : escapes) boost::replace_first(html, escaped, plain);
  return html;
}

/// Gathers md4c's callbacks into blocks. Its methods throw InputError without a place; see `line`.
class DocumentBuilder {
 public:
  DocumentBuilder(std::string_view source, const MarkdownOrigin& origin) : source_(source), origin_(origin) {}

  void enter_block(MD_BLOCKTYPE type, const void* detail) {
    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
      column_ = column_.value_or(-1) + 1;
      return;
    }
    open_ = false;
    if (type == MD_BLOCK_QUOTE) ++quotes_;
    if (type == MD_BLOCK_UL) lists_.emplace_back();
    if (type == MD_BLOCK_OL) lists_.emplace_back(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start);
    if (type == MD_BLOCK_LI) {
      std::optional<int>& next = lists_.back();
      item_ = Block{Kind::item, static_cast<int>(lists_.size()), next ? (*next)++ : 0};
    }
    if (type == MD_BLOCK_HR) document_.push_back({Kind::rule});
    if (type == MD_BLOCK_H)
      open({Kind::heading, static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level)});
    if (type == MD_BLOCK_TABLE) columns_ = static_cast<const MD_BLOCK_TABLE_DETAIL*>(detail)->col_count;
    if (type == MD_BLOCK_THEAD || type == MD_BLOCK_TBODY)
      row_ = type == MD_BLOCK_THEAD ? Kind::header_row : Kind::row;
    if (type == MD_BLOCK_TR) open({row_});
  }

  void leave_block(MD_BLOCKTYPE type) {
    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) return;
    if (in_comment_) throw InputError("a comment is never closed; end it with -->");
    if (type == MD_BLOCK_THEAD && columns_ > max_table_columns)
      throw InputError(
          fmt::format("this table has {} columns; the limit is {}", columns_, max_table_columns));
    if (type == MD_BLOCK_QUOTE) --quotes_;
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) lists_.pop_back();
    if (type == MD_BLOCK_LI) item_.reset();
    if (type == MD_BLOCK_CODE && open_)
      document_.back().spans.back().text.pop_back();  // The last line's end.
    column_.reset();
    open_ = false;
  }

  void enter_span(MD_SPANTYPE type, const void* detail) {
    if (type == MD_SPAN_STRONG) ++bold_;
    if (type == MD_SPAN_EM) ++italic_;
    if (type == MD_SPAN_A) link_text_.clear();
    if (type != MD_SPAN_IMG) return;
    const MD_ATTRIBUTE& address = static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src;
    reach(address.text);
    if (column_) throw InputError("an image cannot stand in a table; move it above or below");
    open({.kind = Kind::image, .asset = origin_.asset(std::string(address.text, address.size))});
  }

  void leave_span(MD_SPANTYPE type, const void* detail) {
    if (type == MD_SPAN_STRONG) --bold_;
    if (type == MD_SPAN_EM) --italic_;
    if (type == MD_SPAN_IMG) open_ = false;
    if (type != MD_SPAN_A) return;
    // A window opens no links, so the reader is shown where one leads.
    const MD_ATTRIBUTE& target = static_cast<const MD_SPAN_A_DETAIL*>(detail)->href;
    std::string address(target.text, target.size);
    if (address.starts_with("mailto:")) address.erase(0, address.find(':') + 1);
    if (!address.empty() && address != link_text_) write(" (" + address + ")");
  }

  void text(MD_TEXTTYPE type, std::string_view part) {
    if (!in_comment_) reach(part.data());
    if (type == MD_TEXT_HTML) return html(part);
    if (type == MD_TEXT_ENTITY) return write(entity_text(part));
    if (type == MD_TEXT_SOFTBR) {
      soft_break_ = true;
      return;
    }
    if (type == MD_TEXT_NORMAL && part.find("<!--") != std::string_view::npos)
      throw InputError(
          "participants would see this comment; put it on lines of its own, and end it with -->");
    write(part);
  }

  /// How far the reading has come.
  [[nodiscard]] int line() const { return line_at(source_, offset_); }
  [[nodiscard]] wire::Document take() { return std::move(document_); }

 private:
  using Block = wire::Block;
  using Kind = Block::Kind;

  /// Most of what md4c passes on points into the source.
  void reach(const char* position) {
    const std::less<> before;
    if (!before(position, source_.data()) && before(position, source_.data() + source_.size()))
      offset_ = position - source_.data();
  }

  void open(Block block) {
    document_.push_back(std::move(block));
    open_ = true;
    soft_break_ = false;
  }

  void write(std::string_view part) {
    if (lists_.size() > max_list_depth)
      throw InputError(fmt::format("lists are nested more than {} deep; flatten them", max_list_depth));
    if (!open_) {
      if (part.find_first_not_of(" \t\n") == std::string_view::npos) return;
      open(std::exchange(item_, {}).value_or(Block{quotes_ > 0 ? Kind::quote : Kind::paragraph}));
    }
    std::vector<wire::Span>& spans = document_.back().spans;
    if (std::exchange(soft_break_, false) && !spans.empty() && !joins_without_space(spans.back().text, part))
      spans.back().text += ' ';
    const wire::Span style{"", bold_ > 0, italic_ > 0, column_.value_or(0)};
    const auto look = [](const wire::Span& span) { return std::tuple(span.bold, span.italic, span.column); };
    if (spans.empty() || look(spans.back()) != look(style)) spans.push_back(style);
    spans.back().text += part;
    link_text_ += part;
  }

  static bool joins_without_space(std::string_view before, std::string_view after) {
    constexpr std::size_t longest_character = 4;
    const std::u32string left =
        characters_of(before.substr(before.size() - std::min(before.size(), longest_character)));
    const std::u32string right = characters_of(after.substr(0, longest_character));
    return !left.empty() && !right.empty() && is_ideographic(left.back()) && is_ideographic(right.front());
  }

  /// It arrives a line at a time.
  void html(std::string_view part) {
    while (part.find_first_not_of(" \t\n") != std::string_view::npos) {
      part.remove_prefix(part.find_first_not_of(" \t\n"));
      if (in_comment_ || part.starts_with("<!--")) {
        const std::size_t end = part.find("-->");
        in_comment_ = end == std::string_view::npos;
        part.remove_prefix(in_comment_ ? part.size() : end + 3);
        continue;
      }
      if (!part.starts_with('<'))
        throw InputError("this text runs on from HTML; put an empty line before it");
      const std::string_view tag = part.substr(0, std::min(part.find('>'), part.size() - 1) + 1);
      const std::string name = lower_case(tag);
      if (name != "<br>" && name != "<br/>" && name != "<br />")
        throw InputError(R"(HTML cannot be shown; write it in Markdown, or write \< for a plain "<")");
      write("\n");
      part.remove_prefix(tag.size());
    }
  }

  std::string_view source_;
  const MarkdownOrigin& origin_;
  std::size_t offset_ = 0;

  wire::Document document_;
  bool open_ = false;                      ///< The last block takes more text.
  std::optional<Block> item_;              ///< A list item that has no text yet.
  std::vector<std::optional<int>> lists_;  ///< The next number of each open list; none for bullets.
  Kind row_ = Kind::row;
  unsigned columns_ = 0;
  std::optional<int> column_;
  int quotes_ = 0;
  int bold_ = 0;
  int italic_ = 0;
  bool soft_break_ = false;
  bool in_comment_ = false;
  std::string link_text_;
};

struct MarkdownRun {
  DocumentBuilder builder;
  std::exception_ptr failure;

  /// No exception may pass through md4c, which is C.
  static int guarded(void* context, const auto& step) {
    auto& run = *static_cast<MarkdownRun*>(context);
    if (run.failure) return -1;
    try {
      step(run.builder);
      return 0;
    } catch (...) {
      run.failure = std::current_exception();
      return -1;
    }
  }
};

constexpr MD_PARSER markdown_parser{
    .flags = MD_FLAG_TABLES | MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_COLLAPSEWHITESPACE,
    .enter_block =
        [](MD_BLOCKTYPE type, void* detail, void* run) {
          return MarkdownRun::guarded(run,
                                      [&](DocumentBuilder& builder) { builder.enter_block(type, detail); });
        },
    .leave_block =
        [](MD_BLOCKTYPE type, void* /*detail*/, void* run) {
          return MarkdownRun::guarded(run, [&](DocumentBuilder& builder) { builder.leave_block(type); });
        },
    .enter_span =
        [](MD_SPANTYPE type, void* detail, void* run) {
          return MarkdownRun::guarded(run,
                                      [&](DocumentBuilder& builder) { builder.enter_span(type, detail); });
        },
    .leave_span =
        [](MD_SPANTYPE type, void* detail, void* run) {
          return MarkdownRun::guarded(run,
                                      [&](DocumentBuilder& builder) { builder.leave_span(type, detail); });
        },
    .text =
        [](MD_TEXTTYPE type, const char* text, MD_SIZE size, void* run) {
          return MarkdownRun::guarded(run, [&](DocumentBuilder& builder) {
            builder.text(type, {text, size});
          });
        }};

/// A no-break space after "#" or "-" looks like a plain one, yet would undo the heading or the item.
std::string with_plain_spaces_after_marks(std::string_view source) {
  constexpr std::string_view no_break = "\u00a0";
  std::string text;
  bool in_marks = true;
  for (; !source.empty(); source.remove_prefix(1)) {
    const bool after_digit = !text.empty() && text.back() >= '0' && text.back() <= '9';
    if (in_marks && !after_digit && source.starts_with(no_break)) {
      text += ' ';
      source.remove_prefix(no_break.size() - 1);
      continue;
    }
    const char letter = source.front();
    text += letter;
    in_marks = letter == '\n' ||
               (in_marks && std::string_view("#>-*+.) \t0123456789").find(letter) != std::string_view::npos);
  }
  return text;
}

void require_utf8(std::string_view text, const MarkdownOrigin& origin) {
  namespace utf = boost::locale::utf;
  for (const char *at = text.data(), *end = at + text.size(); at != end;) {
    const int offset = static_cast<int>(at - text.data());
    const utf::code_point point = utf::utf_traits<char>::decode(at, end);
    if (point == 0 || point == utf::illegal || point == utf::incomplete)
      throw InputError(origin.place(line_at(text, offset)) +
                       ": this is not UTF-8 text; save it as plain text in UTF-8");
  }
}

}  // namespace

wire::Document parse_markdown(std::string_view text, const MarkdownOrigin& origin) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  require_utf8(text, origin);
  const std::string source = with_plain_spaces_after_marks(text);
  MarkdownRun run{{source, origin}};
  const int status = md_parse(source.data(), static_cast<MD_SIZE>(source.size()), &markdown_parser, &run);
  try {
    if (run.failure) std::rethrow_exception(run.failure);
    if (status != 0) throw InputError("the Markdown cannot be read; simplify it");
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", origin.place(run.builder.line()), error.what()));
  }
  return run.builder.take();
}

std::vector<wire::Document> pages_of(wire::Document document) {
  std::vector<wire::Document> pages;
  for (wire::Block& block : document) {
    if (pages.empty() || (block.kind == wire::Block::Kind::heading && block.level == 1)) pages.emplace_back();
    pages.back().push_back(std::move(block));
  }
  return pages;
}

std::string plain_text(const wire::Document& document) {
  std::string text;
  for (const wire::Block& block : document) {
    int column = 0;
    for (const wire::Span& span : block.spans) {
      if (std::exchange(column, span.column) != span.column) text += ' ';
      text += span.text;
    }
    text += '\n';
  }
  return text;
}

}  // namespace ctlab
