#include <set>

#include "lab-client/ui/palette.hpp"
#include "tests/lab-client/desk.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client {
namespace {

Square square_under(const Desk& desk, const std::string& name) {
  const Box board = desk.layout.find("board").value();
  const Point at = desk.layout.find(name).value().centre();
  return {static_cast<int>((at.y - board.y) / board.height * 3),
          static_cast<int>((at.x - board.x) / board.width * 3)};
}

}  // namespace

TEST_CASE("clicked chips are sent as a net exchange") {
  Desk desk;
  desk.show(view_after(small_game(), ViewKind::task, Side::proposer));
  CHECK_FALSE(desk.layout.has("act.offer"));
  desk.click("hand.own.G.0");
  desk.click("hand.other.G.0");
  CHECK_THAT(desk.layout.texts(), Mentions("cancel out"));
  CHECK_FALSE(desk.layout.has("act.offer"));
  for (const char* chip : {"hand.own.B.0", "hand.own.R.0", "hand.other.Y.0", "tray.own.B.0", "act.offer"})
    desk.click(chip);
  REQUIRE(desk.sent.size() == 1);
  CHECK(std::get<Act>(desk.sent[0].action) == offer_of("R", "Y"));
}

TEST_CASE("of two chips of one colour, the one clicked is the one that moves") {
  Desk desk;
  desk.show(view_after(small_game(), ViewKind::task, Side::proposer));
  desk.click("hand.own.G.0");
  desk.click("hand.own.G.1");
  CHECK(desk.layout.names("tray.own.G").size() == 2);
  desk.click("hand.own.G.0");
  CHECK(desk.layout.names("tray.own.G").size() == 1);
  desk.click("exchange.clear");
  CHECK(desk.layout.names("tray.").empty());
}

TEST_CASE("only the third view shows what an exchange pays") {
  const auto texts_in = [](ViewKind kind) {
    Desk desk;
    desk.show(view_after(small_game(), kind, Side::responder, {offer_of("R", "")}));
    std::string texts = desk.layout.texts();
    for (const char* name : {"finder.after", "finder.best", "finder.other", "finder.any"}) {
      desk.click(name);
      texts += desk.layout.texts();
    }
    return texts;
  };
  CHECK_THAT(texts_in(ViewKind::task_with_payoffs),
             Mentions("Your points: 110|No deal: −5") && Mentions("Other's points: −15|No deal: 100"));
  CHECK_THAT(texts_in(ViewKind::task), !Mentions("110") && !Mentions("−5") && !Mentions("points"));
}

TEST_CASE("the Path Finder answers for either player, with current, exchanged or any chips") {
  Desk desk;
  desk.show(view_after(small_game(), ViewKind::task, Side::proposer));
  CHECK_THAT(desk.layout.texts("finder.best"), Mentions("On the goal"));
  CHECK_FALSE(desk.layout.has("missing"));

  desk.click("finder.other");
  CHECK_THAT(desk.layout.texts("finder.best"), Mentions("from the goal: 1"));
  CHECK(square_under(desk, "missing") == Square{2, 2});
  desk.click("hand.own.R.0");
  desk.click("finder.after");
  CHECK_THAT(desk.layout.texts("finder.best"), Mentions("On the goal"));
  desk.click("finder.own");
  CHECK_THAT(desk.layout.texts("finder.best"), Mentions("from the goal: 1"));
  desk.click("finder.more.R");
  CHECK_THAT(desk.layout.texts("finder.best"), Mentions("On the goal"));
  CHECK(desk.sent.empty());
}

TEST_CASE("the pieces walk with the chips that the answer leaves them") {
  const bool accepted = GENERATE(true, false);
  Desk desk;
  desk.show(view_after(small_game(), ViewKind::task, Side::proposer,
                       {offer_of("R", ""), {accepted ? ActKind::accept : ActKind::reject}}));
  CHECK(square_under(desk, "piece.own") == Square{0, 0});
  CHECK(desk.redraw_in.has_value());
  desk.wait(5000);
  CHECK((square_under(desk, "piece.own") == Square{2, 2}) == !accepted);
  CHECK((square_under(desk, "piece.other") == Square{2, 2}) == accepted);
  CHECK(desk.layout.texts("score.own") == (accepted ? "−15|" : "100|"));
  CHECK_FALSE(desk.redraw_in.has_value());
}

TEST_CASE("no walk gives away what the feedback hides") {
  const std::vector<Act> acts{offer_of("R", ""), {ActKind::accept}};
  Desk desk;
  SECTION("the fate") {
    desk.show(view_after(small_game(), ViewKind::task, Side::proposer, acts, {.fate = false}));
    desk.wait(5000);
    CHECK(square_under(desk, "piece.own") == Square{0, 0});
  }
  SECTION("the other's score") {
    desk.show(view_after(small_game(), ViewKind::task, Side::proposer, acts, {.other_score = false}));
    desk.wait(5000);
    CHECK(square_under(desk, "piece.own") != Square{0, 0});
  }
  CHECK(square_under(desk, "piece.other") == Square{1, 1});
  CHECK_THAT(desk.layout.texts(), !Mentions("On the goal"));
}

TEST_CASE("the largest game fits the window, and no two of its controls or pieces overlap") {
  const Game game{.board = Board(std::vector<std::string>(16, "RGBYPAZWRGBYPAZW")),
                  .goal = {9, 9},
                  .players = {{{0, 0}, Chips::parse(std::string(33, 'R') + "GBYPAZW")},
                              {{15, 0}, Chips::parse("RGBYPAZW")}}};
  const auto [width, height] = GENERATE(std::pair{1024.F, 768.F}, std::pair{3840.F, 2160.F});
  Desk desk(width, height);
  desk.show(View{.game = game, .turn = Side::proposer, .legal = {ActKind::offer, ActKind::pass}});
  for (const std::string& chip : desk.layout.names("hand.own")) desk.click(chip);
  REQUIRE(desk.layout.names("tray.own").size() == 8);

  std::vector<Box> boxes;
  for (const char* prefix : {"hand.", "tray.", "finder.", "act.", "piece."}) {
    for (const std::string& name : desk.layout.names(prefix)) {
      const Box box = *desk.layout.find(name);
      INFO(name);
      CHECK((box.x >= 0 && box.y >= 0 && box.right() <= width && box.bottom() <= height));
      CHECK(std::none_of(boxes.begin(), boxes.end(), [&](Box b) {
        return b.x < box.right() && box.x < b.right() && b.y < box.bottom() && box.y < b.bottom();
      }));
      boxes.push_back(box);
    }
  }
  std::set<Symbol> symbols;
  for (const Color color : game.colors()) symbols.insert(Palette(game)[color].symbol);
  CHECK(symbols.size() == 8);
}

}  // namespace ctlab::client
