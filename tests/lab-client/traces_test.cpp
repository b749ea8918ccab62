#include "lab-client/panels/traces.hpp"

#include "tests/lab-client/desk.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client {
namespace {

using TraceKind = wire::Trace::Kind;

std::vector<wire::Trace> traces_from(const Desk& desk) {
  std::vector<wire::Trace> traces;
  traces.reserve(desk.traced.size());
  for (const wire::Command& command : desk.traced) traces.push_back(std::get<wire::Trace>(command.action));
  return traces;
}

wire::Trace query_for(Side player, const char* chips) {
  return {.kind = TraceKind::path_query, .player = player, .chips = Chips::parse(chips)};
}

}  // namespace

TEST_CASE("each change of the draft and each question to the Path Finder is traced, with its time") {
  Desk desk;
  desk.show(view_after(small_game(), ViewKind::task, Side::proposer));
  desk.wait(600);
  desk.click("hand.own.R.0");
  desk.wait(250);
  for (const char* name : {"finder.other", "finder.after", "finder.best", "hand.other.Y.0", "exchange.clear"})
    desk.click(name);
  CHECK(traces_from(desk) == std::vector<wire::Trace>{{TraceKind::draft, offer_of("R", "").terms},
                                                      query_for(Side::responder, "GY"),
                                                      query_for(Side::responder, "GYR"),
                                                      {TraceKind::draft, offer_of("R", "Y").terms},
                                                      query_for(Side::responder, "GR"),
                                                      {TraceKind::draft},
                                                      query_for(Side::responder, "GY")});
  CHECK(desk.traced.at(0).response_ms == 1000);
  CHECK(desk.traced.at(1).response_ms == 1250);
  CHECK(desk.layout.has("act.pass"));
}

TEST_CASE("each sort and each chosen cell is traced, and a new step is not") {
  Desk desk;
  desk.show(view_after(small_game(), ViewKind::table, Side::proposer));
  for (const char* name : {"sort.own", "sort.own", "cell.2", "cell.2", "cell.no-deal", "cell.3"})
    desk.click(name);
  desk.show(view_after(small_game(), ViewKind::table, Side::proposer, {offer_of("R", "")}));
  CHECK(traces_from(desk) == std::vector<wire::Trace>{{.kind = TraceKind::sort, .sorting = Sort::own},
                                                      {TraceKind::draft, Cell{2}},
                                                      {TraceKind::draft},
                                                      {TraceKind::draft, Cell{3}}});
}

TEST_CASE("traces made offline stay below what the server takes at once") {
  Desk desk;
  desk.show(view_after(small_game(), ViewKind::task, Side::proposer));
  desk.hear(Offline{});
  for (int i = 0; i < 105; ++i) desk.click("hand.own.R.0");
  CHECK(desk.traced.size() == 100);
  desk.hear(wire::Welcome{});
  desk.click("hand.own.R.0");
  CHECK(desk.traced.size() == 101);
}

TEST_CASE("a mirror with a seat's traces shows what the seat shows") {
  const auto [kind, clicks] =
      GENERATE(std::pair{ViewKind::task, std::vector{"hand.own.R.0", "finder.other", "finder.after"}},
               std::pair{ViewKind::task, std::vector{"finder.less.G", "hand.other.Y.0"}},
               std::pair{ViewKind::table, std::vector{"cell.4", "sort.other"}});
  wire::Mirror mirror{.seat = "A1"};
  mirror.screen.page = wire::RoundPage{.view = view_after(small_game(), kind, Side::proposer)};
  const auto picture = [](const Layout& layout) {
    std::string all = layout.texts();
    for (const std::string& name : layout.names("")) all += name + '|';
    return all;
  };
  std::string seen;
  {
    Desk desk;
    desk.show(mirror.screen);
    const std::string untouched = picture(desk.layout);
    for (const char* name : clicks) desk.click(name);
    seen = picture(desk.layout);
    REQUIRE(seen != untouched);
    mirror.traces = traces_from(desk);
  }
  Desk desk;
  desk.hear(mirror);
  desk.wait(Seat::settling_time);
  CHECK(picture(desk.layout) == seen);
}

}  // namespace ctlab::client
