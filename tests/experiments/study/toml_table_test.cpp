#include "experiments/study/toml_table.hpp"

#include "experiments/study/spelling.hpp"
#include "game/view.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;

namespace {

TomlTable toml_of(const std::string& text) { return TomlTable::parse(text, "f.toml"); }

}  // namespace

TEST_CASE("values are read by type, and a fallback stands in only for an absent key") {
  const TomlTable table =
      toml_of("z = 3\ny = 2.5\nx = true\nw = 'é'\nv = 'Task_With payoffs'\nu = ['table']");
  CHECK(table.keys() == std::vector<std::string>{"z", "y", "x", "w", "v", "u"});
  CHECK(table.integer("z", 3, 3, 9) == 3);
  CHECK(table.integer("absent", 0, 9, 9) == 9);
  CHECK(table.number("y", 0, 3) == 2.5);
  CHECK(table.number("z", 0, 3) == 3.0);
  CHECK(table.flag("x", false));
  CHECK(table.text("w") == "é");
  CHECK(table.choice<ViewKind>("v") == ViewKind::task_with_payoffs);
  CHECK(table.choices<ViewKind>("u", {}) == std::vector{ViewKind::table});
  CHECK(table.table("absent").keys().empty());
  CHECK(table.tables("absent").empty());
}

TEST_CASE("a wrong value is refused with its line, what was found and what is wanted") {
  const TomlTable table =
      toml_of("\n[s]\na = '4'\nb = 4.0\nc = nan\nd = 4294967297\ne = -1\nf = ['task', 'task']\ng = 1")
          .table("s");
  CHECK_THROWS_WITH(table.integer("a", 0, 9),
                    "f.toml:3: s.a must be a whole number from 0 to 9, not the text \"4\"");
  CHECK_THROWS_WITH(table.integer("b", 0, 9), Mentions("f.toml:4:") && Mentions("not 4.0"));
  CHECK_THROWS_WITH(table.number("c", 0, 9), Mentions("f.toml:5:"));
  CHECK_THROWS_WITH(table.integer("d", 0, 9), Mentions("not 4294967297"));
  CHECK_THROWS_WITH(table.seed("e"), Mentions("0 or more"));
  CHECK_THROWS_WITH(table.choices<ViewKind>("f", {}), Mentions("lists \"task\" twice"));
  CHECK_THROWS_WITH(table.choices<ViewKind>("a", {}), Mentions("must be a list"));
  CHECK_THROWS_WITH(table.choice<ViewKind>("g"),
                    Mentions(R"("task", "table" or "task-with-payoffs", not 1)"));
  CHECK_THROWS_WITH(table.flag("g"), Mentions("true or false"));
  CHECK_THROWS_WITH(table.text("g"), Mentions("text in quotes"));
  CHECK_THROWS_WITH(table.table("g"), Mentions("a section headed [s.g]"));
  CHECK_THROWS_WITH(table.tables("f"), Mentions("[[s.f]]"));
  CHECK_THROWS_WITH(table.flag("h"), "f.toml:2: s.h is missing; set it to true or false");
}

TEST_CASE("the first unknown key of the file is refused, with the nearest known one") {
  CHECK_THROWS_WITH(toml_of("seed = 1\nsaets = 2\nalpha = 3").allow_only({"seed", "seats"}),
                    "f.toml:2: unknown key \"saets\"; did you mean \"seats\"?");
  CHECK_THROWS_WITH(toml_of("[a]\nperiods = 2").table("a").allow_only({"rule", "roles"}),
                    Mentions("the keys here are rule, roles") && Mentions("nearest [section] above"));
  CHECK(nearest_word("SEATS", {"seed", "seats"}) == "seats");
  CHECK(nearest_word("colours", {"columns", "colors"}) == "colors");
  CHECK_FALSE(nearest_word("banana", {"seed", "seats"}));
}

TEST_CASE("bad syntax is refused with its line and what to type") {
  CHECK_THROWS_WITH(toml_of("a = 1\nview = task"), Mentions("f.toml:2:") && Mentions("double quotes"));
  CHECK_THROWS_WITH(toml_of("view = “task”"), Mentions("straight"));
  CHECK_THROWS_WITH(toml_of("a = 1,5"), Mentions("decimals with a point"));
  CHECK_THROWS_WITH(toml_of("a = 1\na = 2"), Mentions("f.toml:2:") && Mentions("once"));
  CHECK_THROWS_WITH(toml_of(R"(a = "my\games")"), Mentions("write / in paths"));
  CHECK_THROWS_WITH(toml_of("a = 'caf\xE9 noir'"), Mentions("save the file as UTF-8"));
  CHECK_THROWS_WITH(toml_of("a = 1\rb = 2"), Mentions("line endings"));
  const std::string dotted_comment = "# " + std::string(300, '.') + "\r";
  CHECK_THROWS_WITH(toml_of(dotted_comment + dotted_comment), Mentions("line endings"));
  CHECK_THROWS_WITH(toml_of("a\u00A0= 1"), Mentions("no-break space"));
  CHECK_THROWS_WITH(toml_of("[ ]\n"), Mentions("f.toml:1:"));
}

TEST_CASE("deep nesting is refused before it can exhaust the stack") {
  std::string dotted;
  for (int i = 0; i < 200'000; ++i) dotted += "a.";
  CHECK_THROWS_WITH(toml_of(dotted + "a = 1"), Mentions("more than 500 dots"));
  CHECK_THROWS_WITH(toml_of("a = " + std::string(200'000, '[')), Mentions("f.toml:1:"));
}
