#include "experiments/content/markdown.hpp"

#include "game/error.hpp"
#include "game/random.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;

namespace {

using BlockKind = wire::Block::Kind;

wire::Document markdown(const std::string& text) {
  return parse_markdown(text, {[](int line) { return "a.md:" + std::to_string(line); },
                               [](const std::string& address) { return "asset of " + address; }});
}

wire::Block block_of(BlockKind kind, const std::string& text, int level = 0, int number = 0) {
  return {kind, level, number, {{text}}};
}

}  // namespace

TEST_CASE("headings, emphasis, quotes and rules become blocks") {
  CHECK(markdown("## Pay\n\nYou *may* earn **a\n_lot_**.\n\n> Note\n\n---\n") ==
        wire::Document{
            block_of(BlockKind::heading, "Pay", 2),
            {.spans = {{"You "}, {"may", false, true}, {" earn "}, {"a ", true}, {"lot", true, true}, {"."}}},
            block_of(BlockKind::quote, "Note"),
            {BlockKind::rule}});
}

TEST_CASE("lists keep their numbers and depth, with or without empty lines") {
  const wire::Document expected{block_of(BlockKind::item, "c", 1, 3), block_of(BlockKind::item, "x", 2),
                                block_of(BlockKind::item, "d", 1, 4), block_of(BlockKind::paragraph, "End")};
  CHECK(markdown("3. c\n   - x\n3. d\n\nEnd") == expected);
  CHECK(markdown("3. c\n\n   * x\n\n4. d\n\nEnd") == expected);
}

TEST_CASE("a table's cells are spans with a column") {
  CHECK(markdown("| A | B | C |\n|---|--:|---|\n| 1 |  | **3** x |\n") ==
        wire::Document{
            {.kind = BlockKind::header_row,
             .spans = {{"A"}, {.text = "B", .column = 1}, {.text = "C", .column = 2}}},
            {.kind = BlockKind::row, .spans = {{"1"}, {"3", true, false, 2}, {.text = " x", .column = 2}}}});
}

TEST_CASE("an image is a block of its own, even in the middle of a paragraph") {
  CHECK(markdown("Before ![A view](v.png) after") ==
        wire::Document{block_of(BlockKind::paragraph, "Before "),
                       {.kind = BlockKind::image, .spans = {{"A view"}}, .asset = "asset of v.png"},
                       block_of(BlockKind::paragraph, " after")});
  CHECK(markdown("![](a.png)\n![](b.png)\n").size() == 2);
}

TEST_CASE("entities, links, code and line breaks become plain text") {
  const std::pair<std::string, std::string> cases[] = {
      {"&euro;5&nbsp;&amp; &lt;b&gt; &#x3B1;&#946; &quot;&nosuch; &amp;lt;",
       "€5\u00a0& <b> αβ \"&nosuch; &lt;\n"},
      {"[us](https://example.org) <a@example.org>", "us (https://example.org) a@example.org\n"},
      {"Press `Send`.\n\n```\na\n  b\n```\n", "Press Send.\na\n  b\n"},
      {"a  \nb\\\nc<br>d<BR />e\nf", "a\nb\nc\nd\ne f\n"},
      {"    indented %s ## 1 < 2 \\<x>", "indented %s ## 1 < 2 <x>\n"},
      {"你好，\n世界。\nΓειά\nσας", "你好，世界。 Γειά σας\n"}};
  for (const auto& [source, shown] : cases) CHECK(plain_text(markdown(source)) == shown);
}

TEST_CASE("comments never reach a participant") {
  CHECK(plain_text(
            markdown("<!-- the board\n\nchips -->\n\nOne <!-- goal\ngoal -->two\n\n<!-- a --> <!-- b -->")) ==
        "One two\n");
}

TEST_CASE("a byte order mark and any line ending give the same blocks") {
  const wire::Document clean = markdown("# T\n\na\nb\n\n- c\n");
  CHECK(markdown("\xEF\xBB\xBF# T\r\n\r\na\r\nb\r\n\r\n- c\r\n") == clean);
  CHECK(markdown("# T\r\ra\rb\r\r- c") == clean);
}

TEST_CASE("a no-break space after a mark counts as a plain one, and stays elsewhere") {
  CHECK(markdown("#\u00a0T\n\n1.\u00a0a\n\u00a0\u00a0 -\u00a0b") == markdown("# T\n\n1. a\n   - b"));
  CHECK(plain_text(markdown("5\u00a0EUR,\u00a0please")) == "5\u00a0EUR,\u00a0please\n");
}

TEST_CASE("each heading of the first level starts a page") {
  const auto pages = pages_of(markdown("Intro\n\n# A\n\n## Still A\n\n---\n\n# B\n"));
  REQUIRE(pages.size() == 3);
  CHECK(plain_text(pages[1]) == "A\nStill A\n\n");
}

TEST_CASE("Markdown that cannot be shown is refused with its line") {
  const std::pair<std::string, std::string> cases[] = {
      {"a\n\n<div>b</div>", "a.md:3: HTML cannot be shown"},
      {"a\nb <b>c</b>", "a.md:2: HTML cannot be shown"},
      {"a\n\n<!-- open\n\nb", "a.md:3: a comment is never closed"},
      {"a\n\nb <!-- open", "a.md:3: participants would see this comment"},
      {"<!-- note --> text", "a.md:1: this text runs on from HTML"},
      {"a\n\n\xE9t\xE9", "a.md:3: this is not UTF-8"},
      {std::string("a\0b", 3), "a.md:1: this is not UTF-8"},
      {"| a |\n|---|\n| ![](x.png) |", "a.md:3: an image cannot stand in a table"},
      {"a\n\n- - - - - - - b", "a.md:3: lists are nested more than 6 deep"},
      {"a|a|a|a|a|a|a|a|a|a|a|a|a\n---|---|---|---|---|---|---|---|---|---|---|---|---\n",
       "a.md:1: this table has 13"}};
  for (const auto& [source, message] : cases) CHECK_THROWS_WITH(markdown(source), Mentions(message));
}

TEST_CASE("any jumble of Markdown gives blocks or an error with a place") {
  const std::vector<std::string> pieces{
      "\n",    "\n\n", "# ",  "- ", "1. ",  "> ", "**",   "_",   "```",
      "`",     "|",    "---", "![", "](x)", "[",  "<!--", "-->", "<br>",
      "&amp;", "&#0;", " ",   "  ", "word", "字", "\\",   "\t",  "a|b\n---|---\n"};
  Random random(5);
  int documents = 0;
  for (int trial = 0; trial < 5000; ++trial) {
    std::string text;
    for (int count = random.below(25); count > 0; --count)
      text += pieces[random.below(static_cast<int>(pieces.size()))];
    CAPTURE(text);
    try {
      for (const wire::Block& block : markdown(text))
        REQUIRE(block.asset.empty() == (block.kind != BlockKind::image));
      ++documents;
    } catch (const InputError& error) {
      REQUIRE_THAT(error.what(), Mentions("a.md:"));
    }
  }
  CHECK(documents > 2500);
}
