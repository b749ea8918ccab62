// Chat and the question on the partner, beside every kind of round. This seat is the proposer.
#include <imgui.h>

#include "game/trails_scenario.hpp"
#include "tests/lab-client/controls_apart.hpp"
#include "tests/lab-client/desk.hpp"
#include "tests/lab-client/talks.hpp"

namespace ctlab::client {
namespace {

Aside written_by(Side side, const std::string& text, int after = 0) { return {side, after, Message{text}}; }

View chatting(const std::vector<Act>& acts = {}, std::vector<Aside> asides = {}, ChatLimits limits = {}) {
  View view = Talks{}.view(Side::proposer, acts);
  view.channels.chat = limits;
  view.asides = std::move(asides);
  return view;
}

void write_line(Desk& desk, const std::string& text) {
  desk.type(text);
  desk.press(ImGuiKey_Enter);
}

std::vector<std::string> lines_sent(const Desk& desk) {
  std::vector<std::string> lines;
  lines.reserve(desk.sent.size());
  for (const wire::Command& command : desk.sent)
    lines.push_back(std::get<Message>(std::get<wire::Say>(command.action).remark).text);
  return lines;
}

/// Answers the latest command, as the connection and the server would.
void answer_latest(Desk& desk, const std::string& refusal = "") {
  const auto sequence = static_cast<std::int64_t>(desk.sent.size());
  desk.hear(Numbered{desk.sent.back().step, sequence});
  desk.hear(wire::Receipt{sequence, refusal});
}

using Lines = std::vector<std::string>;

}  // namespace

TEST_CASE("Enter sends a message, and the next needs no click") {
  Desk desk;
  desk.show(chatting());
  CHECK_THAT(desk.layout.texts("chat"), Mentions("Only a formal offer is binding."));
  desk.click("chat.field");
  write_line(desk, "   ");
  CHECK(desk.sent.empty());
  write_line(desk, "100% ##sure {limit} ");
  CHECK(desk.layout.texts("chat.unsent") == "100% ##sure {limit}|");
  CHECK(desk.layout.has("act.walk-away"));

  desk.hear(
      wire::Screen{.step = desk.sent.at(0).step,
                   .page = wire::RoundPage{.view = chatting({}, {written_by(Side::proposer, "100%")})}});
  CHECK_FALSE(desk.layout.has("chat.unsent"));
  answer_latest(desk);
  desk.paste("two\nlines");
  desk.click("chat.send");
  answer_latest(desk);
  write_line(desk, "third");
  CHECK(lines_sent(desk) == Lines{"100% ##sure {limit}", "two lines", "third"});
}

TEST_CASE("typing goes on through the other's move and a lost line, and outlasts a pause") {
  Desk desk;
  desk.show({.step = 1, .page = wire::RoundPage{.view = chatting({bid_of(5)})}});
  desk.click("chat.field");
  desk.type("one ");
  const wire::RoundPage moved{.view = chatting({bid_of(5), bid_of(1)})};
  desk.show({.step = 2, .page = moved}, false);
  CHECK_FALSE(desk.layout.has("act.accept"));
  desk.type("two ");
  desk.press(ImGuiKey_Escape);
  desk.hear(Offline{});
  desk.type("three");
  desk.hear(wire::Welcome{.label = "A1"});
  desk.show({.step = 2, .page = moved, .paused = true});
  desk.show({.step = 2, .page = moved});
  desk.click("chat.send");
  CHECK(lines_sent(desk) == Lines{"one two three"});
}

TEST_CASE("a refused message returns to the field, before what was typed since") {
  Desk desk;
  desk.show(chatting());
  desk.click("chat.field");
  write_line(desk, "first");
  write_line(desk, "sec");
  CHECK(desk.sent.size() == 1);
  answer_latest(desk, "the session is paused");
  CHECK_THAT(desk.layout.texts("chat.note"), Mentions("did not go through"));
  CHECK_FALSE(desk.layout.has("notice.refused"));
  write_line(desk, "ond");
  CHECK(lines_sent(desk) == Lines{"first", "first second"});
  CHECK_FALSE(desk.layout.has("chat.note"));
}

TEST_CASE("a message's receipt does not unlock an act that is under way") {
  Desk desk;
  desk.show(chatting({bid_of(5), bid_of(1)}));
  desk.click("act.accept");
  desk.hear(Numbered{desk.sent.at(0).step, 1});
  desk.click("chat.field");
  write_line(desk, "thanks");
  REQUIRE(desk.sent.size() == 2);
  answer_latest(desk);
  CHECK_FALSE(desk.layout.has("act.accept"));
  desk.hear(wire::Receipt{1, "no"});
  CHECK(desk.layout.has("act.accept"));
}

TEST_CASE("the length counts characters, and a text that is too long is kept") {
  Desk desk;
  desk.show(chatting({}, {}, {.length = 20}));
  desk.click("chat.field");
  desk.type("ααααααααααααααα");
  CHECK_FALSE(desk.layout.has("chat.count"));
  desk.type("β");
  CHECK(desk.layout.texts("chat.count") == "16 / 20|");
  write_line(desk, "12345");
  CHECK(desk.sent.empty());
  CHECK_THAT(desk.layout.texts("chat.note"), Mentions("shorten it to 20"));
  desk.press(ImGuiKey_Backspace);
  desk.press(ImGuiKey_Enter);
  CHECK(lines_sent(desk) == Lines{"αααααααααααααααβ1234"});
}

TEST_CASE("the rate holds a message back until its time or one's own turn") {
  const std::vector<Aside> said{written_by(Side::proposer, "one", 1)};
  Desk desk;
  desk.show(chatting({bid_of(5)}, {}, {.per_minute = 1}));
  desk.click("chat.field");
  write_line(desk, "one");
  desk.hear(wire::Screen{.step = desk.sent.at(0).step,
                         .page = wire::RoundPage{.view = chatting({bid_of(5)}, said, {.per_minute = 1})}});
  answer_latest(desk);
  desk.wait(15'000);
  write_line(desk, "two");
  CHECK(desk.sent.size() == 1);
  CHECK_THAT(desk.layout.texts("chat.note"), Mentions("0:45"));
  SECTION("its time") { desk.wait(45'000); }
  SECTION("one's own turn") { desk.show(chatting({bid_of(5), bid_of(1)}, said, {.per_minute = 1})); }
  desk.press(ImGuiKey_Enter);
  CHECK(lines_sent(desk) == Lines{"one", "two"});
}

TEST_CASE("the chat follows new messages up to the round's limit, and keeps what was not sent") {
  std::vector<Aside> asides(ChatLimits::in_a_round, written_by(Side::proposer, "again"));
  Desk desk;
  desk.show(chatting({}, asides));
  asides.push_back(written_by(Side::responder, "enough"));
  desk.show(chatting({}, asides));
  CHECK(desk.layout.texts("chat.other") == "enough|");
  desk.click("chat.field");
  write_line(desk, "more");
  CHECK(desk.sent.empty());
  CHECK_THAT(desk.layout.texts("chat.note"), Mentions("all 100 messages"));
  desk.show(chatting({{ActKind::walk_away}}, asides));
  CHECK_FALSE(desk.layout.has("chat.field"));
  CHECK(desk.layout.texts("chat.unsent") == "more|");
}

TEST_CASE("chat takes no control from any round, and covers none") {
  const auto [width, height] = GENERATE(std::pair(1024.F, 768.F), std::pair(1920.F, 1080.F));
  const Talks arguing{.scenario = std::make_shared<TrailsScenario>(small_game()),
                      .procedure = {.kind = ProtocolKind::reasons, .turns = 9}};
  View signalling = Talks{}.view(Side::proposer);
  signalling.channels.emotions = true;
  const std::vector<wire::RoundPage> pages{
      {.view = view_after(small_game(), ViewKind::task, Side::proposer)},
      {.view = view_after(small_game(), ViewKind::table, Side::proposer)},
      {.view = signalling},
      {.view = Talks{}.view(Side::responder), .delegated = true},
      {.view = arguing.view(Side::responder, {offer_of("R", "")}), .advised = true}};
  Desk desk(width, height);
  int step = 0;
  for (wire::RoundPage page : pages) {
    const auto controls = [&] {
      desk.show({.step = ++step, .page = page});
      Lines names = desk.layout.names("");
      std::erase_if(names,
                    [](const std::string& name) { return name == "text" || name.starts_with("chat"); });
      return names;
    };
    const Lines silent = controls();
    CHECK_FALSE(desk.layout.has("chat"));
    page.view.channels.chat.emplace();
    CHECK(controls() == silent);
    check_controls_apart(desk.layout, width, height);
    const Box chat = desk.layout.find("chat").value();
    CHECK((chat.right() <= width && chat.bottom() <= height && desk.layout.has("chat.field")));
    for (const std::string& name : silent) {
      const Box box = desk.layout.find(name).value();
      CHECK((box.right() <= chat.x || box.bottom() <= chat.y));
    }
  }
}

TEST_CASE("the rating comes before any score, after every protocol") {
  View view = GENERATE(view_after(small_game(), ViewKind::task, Side::proposer, {{ActKind::pass}}),
                       chatting({bid_of(5), {ActKind::accept}}));
  view.channels.likeness = true;
  Desk desk;
  desk.show({.step = 1, .page = wire::RoundPage{.view = view}, .total = 100});
  CHECK_THAT(desk.layout.texts(), !Mentions("100"));
  CHECK(desk.layout.names("act.").empty());
  CHECK_FALSE(desk.layout.has("likeness.send"));
  desk.click("likeness.2");
  desk.click("likeness.4");
  desk.click("likeness.send");
  CHECK(std::get<wire::Say>(desk.sent.at(0).action).remark == Remark(Likeness{4}));

  view.asides.push_back({Side::proposer, 2, Likeness{4}});
  desk.hear(wire::Screen{.step = 1, .page = wire::RoundPage{.view = view}, .total = 100});
  answer_latest(desk);
  CHECK(desk.layout.texts("score.own") == "100|");
  CHECK_FALSE(desk.layout.has("act.continue"));
  desk.wait(Seat::settling_time);
  CHECK(desk.layout.has("act.continue"));
}

}  // namespace ctlab::client
