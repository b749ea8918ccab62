#include "analysis/export/workbook.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

/// One part of a workbook with a column of `texts`, and three rows to a sheet.
std::string workbook_part(const std::vector<std::string>& texts, const std::string& part) {
  TableMaker table("words", "", texts);
  table.add("word", "", [](const std::string& text) { return text; });
  const Scratch scratch;
  write_workbook(scratch.path("w.xlsx"), {table.finish()}, "2024-01-02T03:04:05Z", 3);
  Process unzip({"unzip", "-p", scratch.path("w.xlsx"), part});
  REQUIRE(unzip.wait() == 0);
  return unzip.out();
}

}  // namespace

TEST_CASE("a table with more rows than a sheet goes on in further sheets, each with the header") {
  const std::vector<std::string> texts{"one", "two", "three", "four"};
  CHECK_THAT(workbook_part(texts, "xl/workbook.xml"), Mentions("\"words 2\"") && !Mentions("\"words 3\""));
  CHECK_THAT(workbook_part(texts, "xl/worksheets/sheet1.xml"), Mentions(">two<") && !Mentions(">three<"));
  CHECK_THAT(workbook_part(texts, "xl/worksheets/sheet2.xml"),
             Mentions(">word<") && !Mentions(">two<") && Mentions(">three<") && Mentions(">four<"));
}

TEST_CASE("a text too long for a cell is cut between letters, and says so") {
  std::string letters;
  for (int i = 0; i < 40'000; ++i) letters += "ä";
  for (const std::string& text : {letters, "a" + letters}) {
    const std::string sheet = workbook_part({text}, "xl/worksheets/sheet1.xml");
    CHECK(sheet.find("ä [cut: the CSV file has the rest]<") != std::string::npos);
  }
  const std::string longest(excel_cell_letters, 'a');
  CHECK(workbook_part({longest}, "xl/worksheets/sheet1.xml").find(longest + "<") != std::string::npos);
}

TEST_CASE("characters that XML cannot hold are escaped as spreadsheets expect") {
  CHECK_THAT(workbook_part({std::string("a\0b\x01\xEF\xBF\xBF", 7), "<r>_x0041_x0042_</r>"},
                           "xl/worksheets/sheet1.xml"),
             Mentions("a_x0000_b_x0001__xFFFF_") && Mentions("&lt;r&gt;_x005F_x0041_x005F_x0042_&lt;/r&gt;"));
}
