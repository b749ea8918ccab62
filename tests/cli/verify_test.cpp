// ctlab verify, on files that were tampered with and on files that were not.
#include "analysis/verify/verify.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "analysis/data/pool.hpp"
#include "analysis/export/export.hpp"
#include "analysis/results/results.hpp"
#include "experiments/store/amend.hpp"
#include "game/random.hpp"
#include "tests/cli/export_sessions.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

std::string first_event(const std::string& type) {
  return fmt::format("(SELECT min(number) FROM events WHERE event ->> 'type' = '{}')", type);
}

std::string set_in_first(const std::string& type, const std::string& path, const std::string& value) {
  return fmt::format("UPDATE events SET event = json_set(event, '$.{}', {}) WHERE number = {}", path, value,
                     first_event(type));
}

/// The numbers are closed up again, so that only the log's sense can show it.
std::string remove_first(const std::string& type) {
  return fmt::format(R"(DELETE FROM events WHERE number = {};
      CREATE TABLE rest AS SELECT running_ms, unix_ms, person, sequence, event FROM events ORDER BY number;
      DELETE FROM events; INSERT INTO events SELECT NULL, * FROM rest)",
                     first_event(type));
}

Finished verify_after(const FakeLab& lab, const std::string& sql, const std::string& flag = "") {
  const Scratch scratch;
  std::vector<std::string> arguments{"verify", save_session(lab, scratch.path("s.db"))};
  SQLite::Database(arguments.back(), SQLite::OPEN_READWRITE).exec(sql);
  if (!flag.empty()) arguments.push_back(flag);
  return run_ctlab(arguments);
}

TEST_CASE("each kind of tampering is caught and named") {
  EventfulSession played;
  played.finish();
  const std::vector<std::pair<std::string, std::string>> tamperings{
      {set_in_first("round-closed", "scores[0]", "105"),
       "final score of the proposer is logged as 105, but the game gives 100"},
      {set_in_first("round-opened", "no_deal[1]", "0"),
       "no-deal score of the responder is logged as 0, but the game gives 110"},
      {set_in_first("acted", "offered[0]", "7"),
       "offered score of the proposer is logged as 7, but the game gives 100"},
      {set_in_first("acted", "take", "'GG'"),
       "final score of the responder is logged as 110, but the game gives -5"},
      {set_in_first("acted", "give", "'RRR'"), "chips that are not held"},
      {set_in_first("acted", "by", "'responder'"),
       "the responder's offer is not legal: it is the other side's turn"},
      {set_in_first("round-closed", "fate", "'rejected'"), "\"rejected\" does not follow from the moves"},
      {set_in_first("round-opened", "game", "'other'"), "not those of the schedule"},
      {set_in_first("settled", "payment.total", "9900"),
       "total is logged as 99.00 EUR, but the rules give 7.00 EUR"},
      {set_in_first("adjusted", "amount", "999"),
       "an adjustment of 2.50 EUR was ordered, but 9.99 EUR is logged"},
      {"UPDATE events SET event = json_set(event, '$.answers.sum', '7') WHERE event ->> 'type' = 'answered'",
       "still holds their answers"},
      {"DELETE FROM events WHERE number = 30", "event 30 of the log cannot be replayed: it is missing"},
      {remove_first("acted"), "no offer to accept"},
      {remove_first("round-closed"), "its result is missing"},
      {remove_first("settled"), "its payment is missing"},
      {"DELETE FROM events WHERE number >= " + first_event("completed"), "the end of the log is missing"},
      {"UPDATE files SET bytes = replace(bytes, 'show_up_fee = 5', 'show_up_fee = 6')",
       "but the session began with"},
      {"UPDATE session SET games = replace(games, 'RGB', 'RGG')", "but the session began with"},
      {"PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = replace(sql, 'person INTEGER', 'person "
       "INTEGER NOT NULL')",
       "SQLite's integrity check"}};
  for (const auto& [sql, finding] : tamperings) {
    CAPTURE(sql);
    const Finished verified = verify_after(played.lab, sql);
    CHECK(verified.status == 1);
    CHECK_THAT(verified.out, Mentions(finding) && Mentions("FAILED"));
  }
}

TEST_CASE("a score and a payment that were raised to match are both caught, and nothing else") {
  EventfulSession played;
  FakeLab& lab = played.lab;
  REQUIRE(lab.order({.kind = wire::Order::Kind::drop, .seat = played.leaver->hello.label}).empty());
  const Finished verified = verify_after(lab, R"(
      UPDATE events SET event = json_set(event, '$.scores[0]', 200) WHERE event ->> 'type' = 'round-closed' AND event ->> 'round' = 0;
      UPDATE events SET event = json_set(event, '$.payment.round_points', 200, '$.payment.earned', 300, '$.payment.total', 800)
        WHERE event ->> 'type' = 'settled')",
                                         "--json");
  const auto verdict = nlohmann::json::parse(verified.out);
  CHECK(verdict.at("ok") == false);
  REQUIRE(verdict.at("discrepancies").size() == 2);
  CHECK(verdict.at("discrepancies").at(0).at("kind") == "score");
  CHECK(verdict.at("discrepancies").at(1).at("kind") == "payment");
}

TEST_CASE("a cell order that is no permutation is caught") {
  FakeLab lab(study_with("periods = 1", condition_toml("table", 2)));
  lab.fill(2);
  CHECK(verify_after(lab, "").status == 0);
  CHECK_THAT(
      verify_after(lab, set_in_first("round-opened", "cell_order[0]", "event -> '$.cell_order[1]'")).out,
      Mentions("no permutation"));
}

TEST_CASE("a session passes after a withdrawal, also one made days later") {
  EventfulSession played;
  played.finish();
  const Scratch scratch;
  const std::string db = save_session(played.lab, scratch.path("s.db"));
  CHECK_THAT(run_ctlab({"verify", db}).out, Mentions("9 rounds") && Mentions("6 payments") && Mentions("OK"));
  amend_session(db, {.kind = wire::Order::Kind::withdraw, .seat = played.id_of(played.reader)});
  CHECK(run_ctlab({"verify", db}).status == 0);
}

TEST_CASE("what is no session file, or only a part of one, does not pass") {
  const Scratch scratch;
  const std::string whole = contents_of(save_session(EventfulSession().lab, scratch.path("s.db")));
  for (const std::string& bytes : {std::string(), std::string("a,b\n"), whole.substr(0, whole.size() / 2)}) {
    const Finished verified = run_ctlab({"verify", scratch.write("other.db", bytes), "--json"});
    CHECK(verified.status == 1);
    CHECK(nlohmann::json::parse(verified.out).at("ok") == false);
  }
  CHECK_THAT(run_ctlab({"verify", scratch.path("none.db")}).err, Mentions("no such session file"));
}

/// Seats play in random turns, between random orders, until the session ends or `steps` have passed.
void play_with_random_orders(FakeLab& lab, Random& random, int steps) {
  using Kind = wire::Order::Kind;
  constexpr std::array kinds{Kind::drop,   Kind::substitute, Kind::move_on, Kind::move_on,
                             Kind::adjust, Kind::withdraw,   Kind::move};
  const auto pick = [&](auto& items) -> auto& { return items[random.below(static_cast<int>(items.size()))]; };
  for (int step = 0; step < steps && !lab.session().complete(); ++step) {
    FakeSeat& seat = pick(lab.seats);
    if (random.below(5) == 0) lab.act(seat, wire::Trace{.kind = wire::Trace::Kind::sort});
    lab.play(seat);
    if (random.below(25) != 0) continue;
    lab.order({.kind = random.below(30) == 0 ? Kind::end : pick(kinds),
               .seat = pick(lab.seats).hello.label,
               .other = random.below(2) == 0 ? "" : pick(lab.seats).hello.label,
               .amount = "-6",
               .text = "why"});
  }
}

void check_joins(const std::string& folder) {
  const auto joins = [&](const std::string& from, const std::string& column, const std::string& to,
                         const std::string& key) {
    std::multiset<std::string> keys;
    for (const CsvRow& row : rows_in(fmt::format("{}/{}.csv", folder, to))) keys.insert(row.at(key));
    for (const CsvRow& row : rows_in(fmt::format("{}/{}.csv", folder, from))) {
      if (!row.at(column).empty() && keys.count(row.at(column)) != 1)
        FAIL_CHECK(from << "." << column << " does not join");
    }
  };
  for (const char* table : {"answers", "quiz_attempts", "traces", "interventions", "payments"})
    joins(table, "participant", "participants", "participant");
  for (const char* side : {"proposer", "responder"}) joins("rounds", side, "participants", "participant");
  joins("participants", "replaces", "participants", "participant");
  joins("rounds", "game", "games", "game");
  joins("rounds", "round", "rounds", "round");
  joins("traces", "round", "rounds", "round");
}

void check_paid_rounds(const std::string& folder) {
  std::map<std::string, double> paid;
  for (const CsvRow& round : rows_in(folder + "/rounds.csv")) {
    for (const std::string side : {"proposer", "responder"}) {
      if (round.at(side + "_paid") == "1") paid[round.at(side)] += std::stod(round.at(side + "_score"));
    }
  }
  for (const CsvRow& payment : rows_with(rows_in(folder + "/payments.csv"), {{"provisional", "0"}}))
    CHECK(paid[payment.at("participant")] == std::stod(payment.at("round_points")));
}

TEST_CASE(
    "whatever is ordered, and wherever play stops, the file verifies and its export joins and agrees with "
    "it") {
  for (int seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const bool within = seed % 3 == 0;
    FakeLab lab(
        paying_study(
            fmt::format("periods = 3\n[practice]\nperiods = 1\n[assignment]\ndesign = \"{}\"\n"
                        "[matching]\nrule = \"random-stranger\"\nbyes = true\n[dropouts]\nrule = \"{}\"",
                        within ? "within" : "between", seed % 2 == 0 ? "stand-in" : "no-deal"),
            condition_toml("task", within ? 10 : 5) + condition_toml("table", within ? 10 : 5),
            seed % 4 < 2 ? "" : "drawn_periods = 2"),
        seed, {});
    lab.fill(12);
    REQUIRE(lab.order({.kind = wire::Order::Kind::start}).empty());
    play_with_random_orders(lab, random, seed % 5 == 0 ? 200 : 2000);
    const Scratch scratch;
    const std::string db = save_session(lab, scratch.path("s.db"));
    CHECK_THAT(verdict_as_text(verify_session(db)), Mentions("OK"));

    const StoredSession stored = read_session(db);
    const SessionRecords records = records_of(stored.session);
    export_session({stored, records}, scratch.path("data"), [](const std::string& /*name*/) {});
    check_joins(scratch.path("data"));
    check_paid_rounds(scratch.path("data"));
    if (records.rounds.empty()) continue;
    const auto results = [&](const std::string& path) {
      return format_results(analyze(pool({load_rounds(path)})));
    };
    CHECK(results(scratch.path("data")) == results(db));
  }
}

}  // namespace
}  // namespace ctlab::testing
