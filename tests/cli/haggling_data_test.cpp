// Chat, ratings and haggling in an export and in ctlab verify.
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "analysis/data/pool.hpp"
#include "analysis/export/export.hpp"
#include "analysis/report/sections.hpp"
#include "analysis/verify/verify.hpp"
#include "formats/files/file.hpp"
#include "tests/cli/export_sessions.hpp"
#include "tests/lab/full_study.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

constexpr auto lamp_settings = R"(periods = 1
protocol = { kind = "haggling", turns = 6 }
chat = { length = 40, per_minute = 2 }
listings = { file = "things.csv", currency = "CHF" })";
constexpr auto lamp_file = "id,title,price,target,note\nlamp,=Lamp,200,120,\"It flickers, a bit.\"\n";
constexpr auto formula_message = "=1+1, \"Größe\" <b> ";
constexpr auto private_message = "I am Zebedee, and would pay $140";

struct ChattySession {
  explicit ChattySession(std::shared_ptr<const Study> study) : lab(std::move(study)) {
    lab.fill(2);
    first = &lab.seat_of(Side::proposer);
    second = &lab.seat_of(Side::responder);
  }
  void act(FakeSeat* seat, const wire::Action& action) { REQUIRE(lab.act(*seat, action).empty()); }
  void write(FakeSeat* seat, const std::string& text) { act(seat, wire::Say{Message{text}}); }
  void rate() {
    act(first, wire::Say{Likeness{2}});
    act(second, wire::Say{Likeness{5}});
    lab.play_on();
  }

  void export_from(const std::string& db) const {
    const StoredSession stored = read_session(db);
    export_session({stored, records_of(stored.session)}, folder, [](const std::string& /*name*/) {});
  }
  [[nodiscard]] std::vector<CsvRow> rows(const std::string& table, const CsvRow& wanted = {}) const {
    return rows_with(rows_in(folder + "/" + table + ".csv"), wanted);
  }
  void check_export_analyses_as(const std::string& db) const {
    CHECK_THAT(verdict_as_text(verify_session(db)), Mentions("OK"));
    export_from(db);
    const Rounds logged = pool({load_rounds(db)});
    const Rounds exported = pool({load_rounds(folder)});
    CHECK(exported.rounds == logged.rounds);
    CHECK(exported.negotiations == logged.negotiations);
    CHECK(format_results(analyze(exported)) == format_results(analyze(logged)));
    CHECK(render_html(make_report(analyze(exported), exported)) ==
          render_html(make_report(analyze(logged), logged)));
  }

  FakeLab lab;
  FakeSeat* first = nullptr;
  FakeSeat* second = nullptr;
  Scratch scratch;
  std::string folder = scratch.path("data");
};

/// The buyer writes three times, the last past the limit but in turn, and then offers out of turn.
struct HaggledLamp : ChattySession {
  HaggledLamp()
      : ChattySession(study_with(lamp_settings, condition_toml("task", 2), {{"things.csv", lamp_file}})) {
    write(first, "Hello");
    write(first, "NA");
    lab.pass(1000);
    write(second, formula_message);
    write(first, private_message);
    act(first, Act{ActKind::offer, Price{140}});
    act(second, Act{ActKind::accept});
    rate();
  }
};

TEST_CASE("haggling reaches the export, which analyses as its session file does") {
  const HaggledLamp played;
  played.check_export_analyses_as(save_session(played.lab, played.scratch.path("s.db")));
  CHECK(played
            .rows("rounds", {{"listed_price", "200"},
                             {"target", "120"},
                             {"price", "140"},
                             {"proposer_score", "75"},
                             {"proposer_price_utility", "0.5"},
                             {"responder_price_utility", "-0.5"},
                             {"fairness", "-1"},
                             {"length", "4"},
                             {"proposer_messages", "3"},
                             {"proposer_likeness_given", "2"},
                             {"proposer_likeness_received", "5"},
                             {"pareto_distance", ""}})
            .size() == 1);
  CHECK(played.rows("acts", {{"act", "offer"}, {"price", "140"}, {"proposer_price_utility", "0.5"}}).size() ==
        1);
  CHECK(played
            .rows("messages", {{"message", "4"},
                               {"role", "proposer"},
                               {"after_step", "2"},
                               {"elapsed_ms", "1000"},
                               {"text", private_message},
                               {"model_intent", "init-price"},
                               {"model_price", "140"},
                               {"parser", "rules"}})
            .size() == 1);
  CHECK(played.rows("messages", {{"text", formula_message}}).size() == 1);
  CHECK_THAT(read_file(played.folder + "/messages.csv"), Mentions(",\"'=1+1"));
  CHECK(played.rows("listings", {{"game", "lamp"}, {"title", "=Lamp"}, {"currency", "CHF "}}).size() == 1);
  CHECK(played.rows("asides").empty());
  CHECK(played.rows("domains").empty());
}

TEST_CASE("the chat and ratings of a one-shot round reach the export too") {
  ChattySession played(
      study_with("periods = 1\nchat = true\nhuman_likeness = true", condition_toml("table", 2)));
  played.write(played.second, "Hello");
  played.act(played.first, some_offer(*played.first));
  played.write(played.first, "Please accept");
  played.act(played.second, Act{ActKind::accept});
  played.rate();
  played.check_export_analyses_as(save_session(played.lab, played.scratch.path("s.db")));
  CHECK(played.rows("rounds", {{"length", "2"}, {"responder_likeness_given", "5"}}).size() == 1);
  CHECK(
      played.rows("messages", {{"text", "Hello"}, {"model_intent", "intro"}, {"role", "responder"}}).size() ==
      1);
}

TEST_CASE("a message's text may be emptied in an export, but its row must stay and make sense") {
  const HaggledLamp played;
  played.export_from(save_session(played.lab, played.scratch.path("s.db")));
  const std::string file = played.folder + "/messages.csv";
  const std::string whole = read_file(file);
  write_file(file, boost::replace_all_copy(whole, private_message, ""));
  CHECK(load_rounds(played.folder).negotiations.at(0).talk.messages.at(3).label.price == 140);
  write_file(file, whole.substr(0, whole.rfind("s1,")));
  CHECK_THROWS_WITH(load_rounds(played.folder), Mentions("has 3 messages here, but a length of 4"));
  write_file(file, whole + whole.substr(whole.rfind("s1,")));
  CHECK_THROWS_WITH(load_rounds(played.folder), Mentions("messages.csv:6") && Mentions("an earlier line"));
  write_file(file, boost::replace_all_copy(whole, "init-price", "bid"));
  CHECK_THROWS_WITH(load_rounds(played.folder), Mentions("messages.csv:5") && Mentions("one of intro"));
}

TEST_CASE("a withdrawal erases messages from the bytes of the session file, and from the export") {
  HaggledLamp played;
  const std::string db = played.scratch.path("s.db");
  {
    SessionFile file(db);
    file.create({.id = "s1", .seed = played.lab.session().seed()}, played.lab.session().study());
    std::size_t saved = 0;
    const auto save_and_read = [&] {
      std::vector<Entry> entries;
      for (; saved < played.lab.log.rows.size(); ++saved) {
        const MemoryLog::Row& row = played.lab.log.rows[saved];
        entries.push_back({row.at, decode_event(row.event), row.stamp});
      }
      file.append(entries, played.lab.now());
      return contents_of(db) + (std::filesystem::exists(db + "-wal") ? contents_of(db + "-wal") : "");
    };
    CHECK(save_and_read().find("Zebedee") != std::string::npos);
    const std::string buyer = played.lab.visit_of(*played.first).id;
    REQUIRE(played.lab.order({.kind = wire::Order::Kind::withdraw, .seat = buyer}).empty());
    CHECK(save_and_read().find("Zebedee") == std::string::npos);
  }
  CHECK(contents_of(db).find("Zebedee") == std::string::npos);
  played.check_export_analyses_as(db);
  CHECK(
      played.rows("messages", {{"text", ""}, {"model_intent", ""}, {"model_price", ""}, {"role", "proposer"}})
          .size() == 3);
  CHECK(played.rows("messages", {{"text", formula_message}, {"withdrawn", "1"}}).size() == 1);
  CHECK(played.rows("rounds", {{"proposer_likeness_given", ""}, {"responder_likeness_given", "5"}}).size() ==
        1);
}

TEST_CASE("a fault in haggling, chat or a rating is caught and named") {
  const HaggledLamp played;
  const std::vector<std::array<std::string, 3>> tamperings{
      {"'$.remark.text', printf('%.41c', 'x')", R"("Hello")", "longer than 40 characters"},
      {"'$.remark.text', 'a' || char(10) || 'b'", R"("Hello")", "not one line"},
      {"'$.remark.text', ''", R"("Hello")", "did not withdraw, but their message is erased"},
      {"'$.by', 'proposer'", "=1+1", "past the limit of 2 in a minute"},
      {"'$.remark.rating', 6", R"("rating")", "off the scale"},
      {"'$.by', 'proposer'", R"("rating":5)", "the second in the round"},
      {R"('$.remark', json('{"type":"message","text":"late"}'))", R"("rating":5)", "outside the bidding"},
      {"'$.intent', 'bid'", "init-price", "it is no intent"},
      {"'$.scores[0]', 75.01", "round-closed", "logged as 75.01, but the game gives 75"},
      {"'$.by', 'responder'", R"("talk")", "it is the other side's turn"}};
  for (const auto& [change, where, finding] : tamperings) {
    CAPTURE(change, where);
    const Scratch scratch;
    const std::string db = save_session(played.lab, scratch.path("s.db"));
    SQLite::Database(db, SQLite::OPEN_READWRITE)
        .exec(fmt::format("UPDATE events SET event = json_set(event, {}) WHERE instr(event, '{}')", change,
                          where));
    CHECK_THAT(verdict_as_text(verify_session(db)), Mentions(finding));
  }
}

}  // namespace
}  // namespace ctlab::testing
