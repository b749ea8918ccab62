#include <boost/algorithm/string/case_conv.hpp>

#include "formats/wire/texts.hpp"
#include "tests/lab-client/desk.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client {
namespace {

/// Cell i pays 100 - i and i - 200. Cell 3 is no deal.
View table_of(int count) {
  View view{.kind = ViewKind::table, .turn = Side::proposer, .legal = {ActKind::offer, ActKind::pass}};
  for (int i = 0; i < count; ++i) view.options.push_back({Cell{i}, 100.0 - i, i - 200.0, i == 3});
  return view;
}

void check_no_hint_of_the_game(const std::string& text) {
  for (const char* word :
       {"board", "chip", "colo", "goal", "game", "square", "path", "route", "trail", "play", "exchange"}) {
    CHECK_THAT(boost::algorithm::to_lower_copy(text), !Mentions(word));
  }
}

}  // namespace

TEST_CASE("the no-deal cell is the default, and is sent as no offer") {
  Desk desk;
  desk.show(table_of(20));
  CHECK_THAT(desk.layout.texts("table.marked"), Mentions("97|You|−197|Other|"));
  desk.click("cell.5");
  CHECK(desk.layout.has("act.offer"));
  desk.click("cell.no-deal");
  CHECK_FALSE(desk.layout.has("act.offer"));
  desk.click("act.pass");
  REQUIRE(desk.sent.size() == 1);
  CHECK(std::get<Act>(desk.sent[0].action) == Act{ActKind::pass});
}

TEST_CASE("sorting moves the cells and keeps the choice") {
  View view = table_of(20);
  view.options[11].own = 500;
  Desk desk;
  desk.show(view);
  CHECK(desk.layout.names("cell.").front() == "cell.0");
  desk.click("cell.7");
  desk.click("sort.own");
  CHECK(desk.layout.names("cell.").front() == "cell.11");
  desk.click("sort.other");
  CHECK(desk.layout.names("cell.").front() == "cell.19");
  desk.click("act.offer");
  REQUIRE(desk.sent.size() == 1);
  CHECK(std::get<Act>(desk.sent[0].action) == Act{ActKind::offer, Cell{7}});
}

TEST_CASE("the table's buttons read in the same order as the task's") {
  Desk desk;
  const auto reads_before = [&](const std::string& first, const std::string& second) {
    const Box a = desk.layout.find(first).value();
    const Box b = desk.layout.find(second).value();
    return a.bottom() <= b.y || (a.y == b.y && a.right() <= b.x);
  };
  const ViewKind kind = GENERATE(ViewKind::task, ViewKind::table);
  desk.show(view_after(small_game(), kind, Side::proposer));
  desk.click(kind == ViewKind::task ? "hand.own.R.0" : desk.layout.names("cell.1").at(0));
  CHECK(reads_before("act.pass", "act.offer"));
  desk.show(view_after(small_game(), kind, Side::responder, {offer_of("R", "")}));
  CHECK(reads_before("act.reject", "act.accept"));
}

TEST_CASE("the 81 cells of the largest default game need no scrolling at 1024 by 768") {
  Desk desk;
  desk.show(table_of(81));
  CHECK(desk.layout.names("cell.").size() == 81);
}

TEST_CASE("the largest table scrolls to the offer") {
  View view = table_of(Game::max_exchanges);
  view.side = *(view.turn = Side::responder);
  view.legal = {ActKind::accept, ActKind::reject};
  view.history = {{Side::proposer, {ActKind::offer, Cell{60'100}}}};
  Desk desk;
  desk.show(view);
  CHECK_THAT(desk.layout.texts("table.marked"), Mentions("−60000|You|59900|Other|"));
}

TEST_CASE("only texts under \"task.\" hint at the game") {
  for (const auto& [key, text] : wire::default_texts()) {
    if (!wire::is_task_text(key)) check_no_hint_of_the_game(text);
  }
}

TEST_CASE("no screen of a table round uses a text of the task") {
  wire::Wording telltale;
  for (const auto& entry : wire::default_texts()) {
    if (wire::is_task_text(entry.first)) telltale.texts[entry.first] = "game";
  }
  Desk desk;
  desk.hear(telltale);
  const Act offer = offer_of("R", "");
  const std::vector<std::vector<Act>> stages{
      {}, {{ActKind::pass}}, {offer}, {offer, {ActKind::accept}}, {offer, {ActKind::reject}}};
  for (const std::vector<Act>& acts : stages) {
    for (const Side side : both_sides) {
      desk.show(view_after(small_game(), ViewKind::table, side, acts));
      CHECK_THAT(desk.layout.texts(), Mentions("No deal"));
      check_no_hint_of_the_game(desk.layout.texts());
    }
  }
}

}  // namespace ctlab::client
