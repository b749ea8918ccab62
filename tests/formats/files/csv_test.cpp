#include "formats/files/csv.hpp"

#include "formats/files/csv_writer.hpp"
#include "game/random.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;

namespace {

using NamedValues = std::vector<std::pair<std::string, double>>;

NamedValues read_named_values(const std::string& text) {
  CsvReader csv(text, "data.csv", {"full_name", "value"});
  NamedValues rows;
  while (csv.next()) rows.emplace_back(csv.text(csv.column("full_name")), csv.number(csv.column("value")));
  return rows;
}

}  // namespace

TEST_CASE("a table reads the same however it was saved") {
  const std::string text =
      GENERATE(as<std::string>{}, "full_name,value\nZoë,1.5\nb c,-2000\n",
               "\xEF\xBB\xBF\"full_name\",\"value\"\r\n\"Zoë\",\"1.5\"\r\nb c,-2e3",
               "full_name,value\rZoë,1.5\rb c,-2000\r", "sep=;\nFull Name;VALUE\nZoë;1,5\nb c;-2.000\n",
               "full_name\tvalue\nZoë\t+1.5\nb c\t\u22122 000\n",
               "Results, 5\" wide\n\nvalue | full-name\n1.5 | Zoë\n\n | \n-2,000.0 | b c\n",
               "full_name,value\nZoë,\"1,5\",,\nfull_name,value\n b c , -2000 \n");
  CAPTURE(text);
  CHECK(read_named_values(text) == NamedValues{{"Zoë", 1.5}, {"b c", -2000}});
}

TEST_CASE("UTF-16 is read by its byte-order mark") {
  const bool big_endian = GENERATE(false, true);
  std::string bytes;
  for (const char16_t unit : std::u16string_view(u"\uFEFFfull_name\tvalue\r\nZoë\t1,5\r\n")) {
    for (const int shift : {big_endian ? 8 : 0, big_endian ? 0 : 8})
      bytes += static_cast<char>(unit >> shift);
  }
  CHECK(read_named_values(bytes) == NamedValues{{"Zoë", 1.5}});
}

TEST_CASE("rows that are split in place read as the parser reads them") {
  const auto outcome = [](const std::string& text) {
    std::string cells;
    try {
      for (CsvReader csv(text, "data.csv", {"a", "b"}); csv.next();) {
        for (int i = 0; i < 3; ++i) (cells += csv.text(i)) += '/';
      }
    } catch (const InputError& error) {
      cells += error.what();
    }
    return cells;
  };
  const std::vector<std::string> pieces{"\"", ",", ",", " ", "\t", "x", "\"y\"", "1"};
  Random random(2);
  for (int trial = 0; trial < 2000; ++trial) {
    std::string row;
    for (int length = random.below(7); length > 0; --length) row += pieces[random.below(std::ssize(pieces))];
    CAPTURE(row);
    // A lone carriage return always takes the parser.
    CHECK(outcome("a,b,c\n" + row + "\n") == outcome("a,b,c\r" + row + "\r"));
  }
}

TEST_CASE("a number that could be read two ways follows the file's other numbers, or is refused") {
  CHECK(read_named_values("full_name;value\na;1,234\nb;0,5\n").front().second == 1.234);
  CHECK(read_named_values("full_name;value\na;1,234\nb;0.5\n").front().second == 1234);
  CHECK(read_named_values("full_name,value\na,1.234\n").front().second == 1.234);
  CHECK_THROWS_WITH(read_named_values("full_name;value\na;7\nb;1,234\n"),
                    Mentions("data.csv:3: \"1,234\" in column \"value\" could be 1234 or 1.234"));
}

TEST_CASE("a cell that is no finite number is refused with its line") {
  const std::string cell =
      GENERATE(as<std::string>{}, "", "abc", "1.5x", "inf", "nan", "1e999", "1.2.3", "+-1");
  CHECK_THROWS_WITH(read_named_values("full_name,value\r\n\"two\r\nlines\",1\r\n\r\nb," + cell + "\r\n"),
                    Mentions("data.csv:5: column \"value\" should be a number"));
}

TEST_CASE("a broken table is refused with the place and the cause") {
  CHECK_THROWS_WITH(read_named_values(""), Mentions("data.csv: found no header"));
  CHECK_THROWS_WITH(read_named_values("title\nfull_name;worth\n"),
                    Mentions("data.csv:2: the header has no column \"value\""));
  CHECK_THROWS_WITH(read_named_values("full_name,value,Value\na,1,2\n"),
                    Mentions("columns 2 and 3 are both"));
  CHECK_THROWS_WITH(read_named_values("full_name,value\na,1,5\n"),
                    Mentions("data.csv:2: the row has 3 cells"));
  CHECK_THROWS_WITH(read_named_values("full_name,value\n\"a,1\nb,2\n"),
                    Mentions("data.csv:2: a quote opens"));
  CHECK_THROWS_WITH(read_named_values("full_name,value\na,1\nb"), Mentions("data.csv:3: the file ends"));
  CHECK_THROWS_WITH(read_named_values("full_name,value\nZo\xEB,1\n"),
                    Mentions("data.csv:2: this is not UTF-8"));
  CHECK_THROWS_WITH(read_named_values(std::string("f\0u\0", 4)), Mentions("not UTF-8"));
  CHECK_THROWS_WITH(read_named_values("\xFF\xFEz"), Mentions("data.csv:1: this is not UTF-16"));
  CHECK_THROWS_WITH(
      read_named_values("full_name,value\n" + std::string(CsvReader::max_row_bytes, 'a') + ",1\n"),
      Mentions("limit of 1 MB"));
}

TEST_CASE("a no-break space inside a keyword is a space") { CHECK(csv_keyword("160\u00a0EUR") == "160_eur"); }

TEST_CASE("flags and missing values are read in their usual spellings") {
  CsvReader csv("a,b,c,d,e\nTRUE,0,NA,maybe\n", "data.csv", {"a"});
  REQUIRE(csv.next());
  CHECK(csv.flag(0));
  CHECK_FALSE(csv.flag(1));
  CHECK_FALSE(csv.missing(1));
  CHECK(csv.missing(2));
  CHECK(csv.missing(4));
  CHECK_THROWS_WITH(csv.flag(3), Mentions("should be 0 or 1, but is \"maybe\""));
}

TEST_CASE("text that a spreadsheet would run is written as text, and numbers as numbers") {
  CHECK(format_csv_row({"=1+1", "-5", -5.0, "@a", "it's", {}, 0.1, "a;\"b\""}) ==
        "'=1+1,'-5,-5,'@a,it's,,0.1,\"a;\"\"b\"\"\"\n");
}

TEST_CASE("whatever is written reads back exactly") {
  const std::vector<std::string> pieces{"=", "+",  "-",  "@",  "'", "\"", ",", ";",
                                        " ", "\t", "\r", "\n", "a", "é",  "1"};
  Random random(1);
  NamedValues rows(2000);
  std::string text = "full_name,value\n";
  for (auto& [name, value] : rows) {
    for (int length = random.below(6); length > 0; --length) name += pieces[random.below(std::ssize(pieces))];
    value = std::ldexp(random.normal(), random.below(200) - 100);
    text += format_csv_row({name, value});
  }
  CHECK(read_named_values(text) == rows);
}
