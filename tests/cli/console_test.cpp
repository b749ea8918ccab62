// ctlab console against a real server, with real bots on loopback.
#include "formats/wire/messages.hpp"
#include "lab-server/remote/terminal.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server.hpp"

namespace ctlab::testing {
namespace {

using SeatDoing = wire::SeatRow::Doing;
using SessionState = wire::Overview::State;
using Typed = std::vector<std::string>;

const std::string steered_study = R"(format = 1
name = "Steered"
seed = 1
periods = 4
matching = { rule = "partner", roles = "fixed" }
time = { propose = 600, respond = 600 }
payment = { currency = "EUR", show_up_fee = 5, per_point = 0.01 }
[[conditions]]
name = "task"
view = "task"
seats = 2
[[conditions]]
name = "table"
view = "table"
seats = 2
)";

/// Its bots think for an hour, so only the console changes anything.
struct SteeredRoom {
  explicit SteeredRoom(const std::string& study = steered_study)
      : server(scratch.write("study.toml", study), db, {"--secret", "sesame", "--seed", "1"}) {}

  Finished run(Typed verb) const {
    verb.insert(verb.begin(), {"console", server.url()});
    verb.insert(verb.end(), {"--secret", "sesame"});
    return run_ctlab(verb);
  }
  std::string done(const Typed& verb) const {
    const Finished finished = run(verb);
    INFO(finished.err);
    REQUIRE(finished.status == 0);
    return finished.out;
  }
  wire::Overview overview() const {
    return std::get<wire::Overview>(wire::decode_server_message(done({"status", "--json"})));
  }
  wire::Screen screen(const std::string& seat) const {
    return std::get<wire::Mirror>(wire::decode_server_message(done({"watch", seat, "--json"}))).screen;
  }
  wire::SeatRow row(const std::function<bool(const wire::SeatRow&)>& test) const {
    for (const wire::SeatRow& each : overview().seats) {
      if (test(each)) return each;
    }
    throw std::runtime_error("no such seat in:\n" + done({"status"}));
  }
  wire::SeatRow person(const std::string& id) const {
    return row([&](const auto& each) { return each.participant == id; });
  }
  wire::SeatRow proposer(const std::string& condition) const {
    return row(
        [&](const auto& each) { return each.condition == condition && each.doing == SeatDoing::deciding; });
  }
  void seat_bots(int count) {
    const auto before = static_cast<int>(overview().seats.size());
    bots.push_back(std::make_unique<Process>(Typed{program("ctlab"), "bots", server.url(), "--code",
                                                   Server::code, "--count", std::to_string(count), "--first",
                                                   std::to_string(before + 1), "--think", "3600000"}));
    REQUIRE(eventually([&] { return std::ssize(overview().seats) == before + count; }));
  }
  void start() {
    seat_bots(4);
    done({"start"});
  }

  Scratch scratch;
  std::string db = scratch.path("session.db");
  Server server;
  std::vector<std::unique_ptr<Process>> bots;
};

TEST_CASE("the command line starts, pauses, resumes and ends a session, and logs each") {
  SteeredRoom room;
  CHECK_THAT(room.done({"status"}),
             Mentions("0 of 4 participants are ready") && Mentions("Nobody has joined"));
  const Finished early = room.run({"pause"});
  CHECK(early.status == 1);
  CHECK_THAT(early.err, Mentions("the session is not running"));

  room.start();
  CHECK(room.overview().state == SessionState::running);
  CHECK(room.done({"pause"}) == "Paused the session\n");
  CHECK(room.screen("bot-001").paused);
  room.done({"resume"});
  CHECK_THAT(room.done({"status"}),
             Mentions("Steered: running, join code TEST") && Mentions("0 of 8 rounds played") &&
                 Mentions("deciding, period 1, proposer") && Mentions("Resumed the session"));
  room.done({"end"});
  CHECK(room.overview().state == SessionState::complete);
  CHECK(room.overview().orders.size() == 4);
  CHECK(room.bots.front()->wait() == 0);
}

TEST_CASE("time, messages and moving on reach a seat, a condition or all, and nobody else") {
  SteeredRoom room;
  room.start();
  room.done({"pause"});
  const wire::SeatRow task = room.proposer("task");
  const wire::SeatRow table = room.proposer("table");
  room.done({"add-time", task.label, "7"});
  room.done({"add-time", "--condition", "table", "20"});
  room.done({"add-time", "300", "--all"});
  CHECK(*room.proposer("task").time_left - *task.time_left == 307'000);
  CHECK(*room.proposer("table").time_left - *table.time_left == 320'000);

  room.done({"message", task.participant, "end"});
  room.done({"message", "--condition", "table", "For one condition"});
  room.done({"message", "--all", "Für alle"});
  CHECK_THAT(room.done({"watch", task.label}), Mentions("Message: end\n") && Mentions("Message: Für alle") &&
                                                   !Mentions("For one") && Mentions("proposer (p)"));
  CHECK_THAT(room.done({"watch", table.label}),
             Mentions("For one condition") && !Mentions("Message: end") && Mentions("* is no deal"));

  room.done({"resume"});
  room.done({"move-on", task.label});
  CHECK(room.overview().rounds_ended == 1);
  room.done({"move-on", "--condition", "table"});
  CHECK(room.overview().rounds_ended == 2);
  room.done({"helped", task.label});
  CHECK(room.overview().orders.back().order.kind == wire::Order::Kind::helped);
}

TEST_CASE("the command line moves, substitutes, drops, pays and erases participants") {
  SteeredRoom room;
  room.start();
  room.seat_bots(2);
  CHECK_THAT(room.run({"move", "P01", room.person("P02").label}).err, Mentions("is in use"));

  room.done({"substitute", "P02", "bot-006"});
  CHECK(room.person("P02").doing == SeatDoing::dropped);
  CHECK(room.person("P05").label == "bot-006");

  room.done({"drop", "P03"});
  const Money before = room.person("P03").pay.value();
  room.done({"adjust", "P03", "2,50", "PC froze"});
  room.done({"adjust", "P03", "-1", "typing error"});
  CHECK(room.person("P03").pay == before + 150);
  CHECK_THAT(room.run({"adjust", "P03", "a lot", "why not"}).err, Mentions("is not an amount"));

  room.done({"withdraw", "P04"});
  CHECK(room.person("P04").detail == "withdrew consent");
  room.done({"move", "P01", "bot-005"});
  CHECK(room.person("P01").label == "bot-005");
}

TEST_CASE("a followed seat is shown at each change, up to its last screen") {
  SteeredRoom room;
  room.start();
  Process follower({program("ctlab"), "console", room.server.url(), "watch", "P01", "--follow"},
                   {"CTLAB_SECRET=sesame"});
  follower.await("Round 1 of 4");
  room.done({"end", "--questionnaire"});
  CHECK(follower.wait(20) == 0);
  CHECK_THAT(follower.out(), Mentions("The last screen") && Mentions("Payment: "));
  CHECK(room.overview().orders.back().order.questionnaire);
  CHECK_THAT(room.run({"watch", "nobody"}).err, Mentions(R"(no seat or participant is called "nobody")"));
}

TEST_CASE("a session file takes the orders that need no room, once its server has stopped") {
  SteeredRoom room;
  room.start();
  const auto on_file = [&](Typed verb) {
    verb.insert(verb.begin(), {"console", room.db});
    return run_ctlab(verb);
  };
  CHECK_THAT(on_file({"status"}).out, Mentions("Steered: running"));
  CHECK_THAT(on_file({"drop", "P01"}).err, Mentions("another ctlab is writing"));
  room.server.process().stop();

  CHECK_THAT(on_file({"pause"}).err, Mentions("needs a running server"));
  for (const Typed& verb :
       {Typed{"drop", "P01"}, {"end"}, {"withdraw", "P02"}, {"adjust", "P03", "90", "taxi"}})
    CHECK(on_file(verb).status == 0);
  CHECK_THAT(on_file({"status"}).out, Mentions("Steered: complete") && Mentions("withdrew consent") &&
                                          Mentions("Adjusted the pay of P03 by 90: taxi"));
  CHECK_THAT(on_file({"watch", "P01"}).out, Mentions("The last screen: dropped"));

  const Finished gone = room.run({"status", "--patience", "2"});
  CHECK(gone.status == 1);
  CHECK_THAT(gone.err, Mentions("cannot reach " + room.server.url()));
  CHECK_THAT(run_ctlab({"console", room.scratch.path("none.db"), "status"}).err,
             Mentions("no such session file"));
}

TEST_CASE("the console's command refuses a wrong secret, and never means everybody by default") {
  const SteeredRoom room;
  for (const Typed& verb : {Typed{"move-on"},
                            {"move-on", ""},
                            {"move-on", "A1", "--all"},
                            {"add-time", "60"},
                            {"add-time", "--all", "1.5"},
                            {"message", "Hello"},
                            {"message", "--all", "Hello", "there"},
                            {"message", "--all", "--condition", "task", "Hello"},
                            {"drop"},
                            {"dance"}}) {
    CAPTURE(verb);
    CHECK(room.run(verb).status == 2);
  }
  Process without({"env", "-u", "CTLAB_SECRET", program("ctlab"), "console", room.server.url(), "status"});
  CHECK(without.wait() == 2);
  const Finished wrong = run_ctlab({"console", room.server.url(), "end", "--secret", Server::code});
  CHECK(wrong.status == 1);
  CHECK_THAT(wrong.err, Mentions("not the console's secret"));
  CHECK(room.overview().orders.empty());

  for (const std::string_view name : names(wire::Order::Kind{})) {
    const std::string example = "ctlab console ws://127.0.0.1:8080 " + std::string(name);
    CHECK_THAT(run_ctlab({"console", std::string(name), "--help"}).out, Mentions(example));
  }
}

TEST_CASE("what people type cannot act on the terminal") {
  const std::string hostile = "a\x1b[2Jb\xc2\x9b!c\rd\xe2\x80\xa8z";
  SteeredRoom room;
  room.start();
  const std::string said = room.done({"message", "P01", hostile});
  for (const std::string& shown :
       {said, room.done({"status"}), room.done({"watch", "P01"}), room.run({"drop", hostile}).err}) {
    CHECK_THAT(shown, Mentions("a [2Jb !c d z") && !Mentions("\x1b"));
  }
  CHECK_THAT(room.done({"status", "--json"}), Mentions(R"(a\u001b[2Jb\u009b!c\rd\u2028z)"));
  CHECK(room.screen("P01").notices.front().text == hostile);

  const wire::Overview overview{
      .study = hostile, .fault = hostile, .seats = {{.label = hostile, .condition = hostile, .help = true}}};
  CHECK_THAT(status_text(overview), Mentions("CALLING FOR HELP: a [2Jb") && Mentions("CANNOT BE WRITTEN") &&
                                        !Mentions("\x1b") && !Mentions("\xc2\x9b"));
  CHECK(terminal_line("ä\x9b") == "ä ");
  CHECK(terminal_table({{"座位", "1"}, {"ä", "22"}}, "<>") == "座位   1\nä     22\n");
}

}  // namespace
}  // namespace ctlab::testing
