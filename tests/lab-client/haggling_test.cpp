// The haggling screen. A table is listed at $1,500, and the buyer's target is $1,000.
#include <imgui.h>

#include "game/price_scenario.hpp"
#include "lab-client/haggling/typed_price.hpp"
#include "tests/lab-client/controls_apart.hpp"
#include "tests/lab-client/desk.hpp"
#include "tests/lab-client/talks.hpp"

namespace ctlab::client {
namespace {

Listing oak_table() {
  return {.title = "Oak table",
          .category = "furniture",
          .description = "Seats six.",
          .note = "One leg is loose.",
          .price = 1500,
          .target = 1000};
}

Act a_word() { return {ActKind::talk}; }
Act final_price(double amount) { return {ActKind::offer, Price{amount}}; }

View haggling_view(Side side, const std::vector<Act>& acts = {}, const Listing& listing = oak_table()) {
  const Talks talks{.scenario = std::make_shared<PriceScenario>(listing),
                    .procedure = {.kind = ProtocolKind::haggling, .turns = 6}};
  View view = talks.view(side, acts);
  view.channels.chat.emplace();
  return view;
}

void retype_price(Desk& desk, const std::string& text) {
  desk.click("haggle.price");
  desk.press(ImGuiKey_A, ImGuiMod_Ctrl);
  desk.type(text);
}

}  // namespace

TEST_CASE("a price is read as people type it") {
  for (const char* text : {"1200", " $1200 ", "1,200", "1.200", "1 200", "1\u00A0200 €", "1'200.-",
                           "$ 1,200.00", "1.200,0", "1.2k", "1,2 K", "1200.", "chf 1200", "1200CHF"}) {
    INFO(text);
    CHECK(read_typed_price(text, "CHF ").value_or(0) == Approx(1200));
  }
  CHECK(read_typed_price("12,50", "$") == 12.5);
  CHECK(read_typed_price(".5", "$") == 0.5);
  CHECK(read_typed_price("1.234.567,25", "$") == 1'234'567.25);
  CHECK(read_typed_price("1,20,000", "₹") == 120'000);
  for (const char* text : {"", "$", ".", "k", "-5", "abc", "12 50", "900-950", "900 or 950", "1,2,3",
                           "1,200,50", "0,500", "1200,500", "1,2000", "1e3", "nan", "12$50", "1,200.500"}) {
    INFO(text);
    CHECK_FALSE(read_typed_price(text, "$"));
  }
}

TEST_CASE("each side sees the listing with its own secret") {
  Desk desk;
  desk.show(haggling_view(buyer_side));
  CHECK_THAT(desk.layout.texts("listing"), Mentions("Oak table") && Mentions("furniture") &&
                                               Mentions("Seats six.") && Mentions("You are the buyer") &&
                                               !Mentions("loose"));
  CHECK_THAT(desk.layout.texts("haggle.target"), Mentions("$1,000"));
  CHECK(desk.layout.has("turn.talk"));
  CHECK_THAT(desk.layout.texts("course.turns"), Mentions("6"));
  check_controls_apart(desk.layout, 1024, 768);
  desk.show(haggling_view(seller_side));
  CHECK_THAT(desk.layout.texts(), Mentions("loose") && Mentions("$1,500") && !Mentions("1,000"));
  CHECK(desk.layout.has("turn.await-talk"));
  desk.show(haggling_view(buyer_side, {a_word(), a_word(), a_word(), a_word()}));
  CHECK(desk.layout.has("turn.final"));
}

TEST_CASE("a haggler can type at once") {
  Desk desk;
  desk.show(haggling_view(buyer_side));
  desk.type("Is it oak?");
  desk.press(ImGuiKey_Enter);
  CHECK_THAT(desk.layout.texts("chat.unsent"), Mentions("Is it oak?"));
}

TEST_CASE("the price field says how it reads, and what the price would score") {
  Desk desk;
  desk.show(haggling_view(buyer_side));
  retype_price(desk, "$1,100");
  CHECK(desk.layout.texts("haggle.reading") == "Read as $1,100|");
  CHECK_THAT(desk.layout.texts("haggle.points"), Mentions(": 80|"));
  retype_price(desk, "12,50");
  CHECK(desk.layout.texts("haggle.reading") == "Rounded to $13|");
  for (const char* text : {"3001", "0"}) {
    retype_price(desk, text);
    CHECK_THAT(desk.layout.texts("haggle.reading"), Mentions("from $1 to $3,000"));
    CHECK_FALSE(desk.layout.has("act.offer"));
  }
  retype_price(desk, "cheap");
  desk.press(ImGuiKey_Enter);
  CHECK_THAT(desk.layout.texts("haggle.reading"), Mentions("Please type a price"));
  CHECK_FALSE(desk.layout.has("confirming"));
}

TEST_CASE("a final offer out of turn asks once more, also while the other talks") {
  Desk desk;
  desk.show(haggling_view(seller_side));
  retype_price(desk, "1.4k");
  CHECK_FALSE(desk.layout.has("haggle.points"));
  desk.press(ImGuiKey_Enter);
  desk.press(ImGuiKey_Enter);
  CHECK(desk.sent.empty());
  CHECK_THAT(desk.layout.texts("confirming"), Mentions("Make this final offer?") && Mentions("$1,400"));
  SECTION("talk leaves the question") {
    desk.show(haggling_view(seller_side, {a_word()}));
    desk.click("confirm.yes");
    CHECK(std::get<Act>(desk.sent.at(0).action) == final_price(1400));
  }
  SECTION("their final offer takes its place") {
    desk.show(haggling_view(seller_side, {final_price(1200)}));
    CHECK_FALSE(desk.layout.has("confirming"));
    CHECK(desk.layout.texts("haggle.offer") == "$1,200|");
    CHECK(desk.layout.names("act.") == std::vector<std::string>{"act.reject", "act.accept"});
    desk.click("act.reject");
    CHECK(std::get<Act>(desk.sent.at(0).action).kind == ActKind::reject);
  }
}

TEST_CASE("quitting asks once more") {
  Desk desk;
  desk.show(haggling_view(buyer_side, {a_word()}));
  desk.click("act.walk-away");
  CHECK_THAT(desk.layout.texts("confirming"), Mentions("Quit this round?"));
  CHECK(desk.sent.empty());
  desk.click("confirm.yes");
  CHECK(std::get<Act>(desk.sent.at(0).action).kind == ActKind::walk_away);
}

TEST_CASE("the result keeps the talk, with the moves in their places") {
  View view = haggling_view(buyer_side, {a_word(), final_price(1200), {ActKind::accept}});
  view.asides = {{buyer_side, 0, Message{"Hello"}}, {seller_side, 2, Message{"Take it"}}};
  Desk desk;
  desk.show(view);
  CHECK(
      desk.layout.texts("chat.messages") ==
      "You|Hello|The other participant made a final offer: $1,200|Other participant|Take it|You accepted.|");
  CHECK(desk.layout.texts("result.deal") == "$1,200|");
  CHECK(desk.layout.texts("score.own") == "60|");
}

TEST_CASE("the longest listing leaves the controls in the window") {
  Listing listing = oak_table();
  listing.title = std::string(200, 'W');
  listing.note = listing.description = std::string(4000, 'm');
  Desk desk(3840, 2160);
  desk.show(haggling_view(seller_side, {}, listing));
  retype_price(desk, "900");
  CHECK(desk.layout.names("act.").size() == 2);
  check_controls_apart(desk.layout, 3840, 2160);
}

}  // namespace ctlab::client
