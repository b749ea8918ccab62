// Questions, elicited profiles, moods, signals and tips in an export, a report and ctlab verify.
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "analysis/data/pool.hpp"
#include "analysis/export/export.hpp"
#include "analysis/report/sections.hpp"
#include "analysis/verify/verify.hpp"
#include "formats/files/file.hpp"
#include "formats/files/genius.hpp"
#include "tests/cli/export_sessions.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

/// To the proposer, its outcomes 0 to 3 are worth 100, 70, 30 and 0.
constexpr auto aided_settings = R"(periods = 1
[protocol]
kind = "alternating"
turns = 6
[[domains]]
id = "job"
title = "A job"
proposer = { role = "Boss", reservation = 20 }
responder = { role = "Worker", reservation = 10 }
issues = [
  { name = "Pay", values = ["low", "high"], proposer = [70, 0], responder = [0, 30] },
  { name = "Car", values = ["no", "yes"], proposer = [30, 0], responder = [0, 70] },
]
)";

constexpr auto every_aid = R"(elicitation = "responder"
delegate = "proposer"
delegation = { question_cost = 0.001, most_questions = 2, pause = 0 }
affect = { mood = true, signals = true, support = "responder" })";

/// The boss delegates. The worker enters equal weights, answers one comparison, signals anger and accepts.
struct AidedNegotiation {
  AidedNegotiation() {
    lab.fill(2);
    FakeSeat& boss = lab.seat_of(Side::proposer);
    FakeSeat& worker = lab.seat_of(Side::responder);
    worker_id = lab.visit_of(worker).id;
    say(boss, Mood{4, 2, ConflictStyle::competing});
    say(worker, Mood{1, 5, ConflictStyle::avoiding});
    say(worker, Elicited{.profile = {{0.5, 0.5}, {{0, 1}, {0, 1}}}, .refine = true});
    say(worker, Verdict{Verdict::Choice::first});
    REQUIRE(lab.act(worker, wire::Continue{}).empty());
    for (; open_query(boss.view().asides, Side::proposer) != nullptr; ++questions)
      say(boss, Verdict{Verdict::Choice::second});
    say(worker, Emotion{Feeling::angry});
    REQUIRE(lab.act(worker, Act{ActKind::accept}).empty());
    lab.play_on();
  }
  void say(FakeSeat& seat, const Remark& remark) { REQUIRE(lab.act(seat, wire::Say{remark}).empty()); }

  /// Returns the session file's path.
  std::string save_and_export(const std::string& name) {
    std::string db = save_session(lab, scratch.path(name));
    const StoredSession stored = read_session(db);
    export_session({stored, records_of(stored.session)}, folder, [](const std::string& /*name*/) {});
    return db;
  }
  [[nodiscard]] std::vector<CsvRow> rows(const std::string& table, const CsvRow& wanted = {}) const {
    return rows_with(rows_in(folder + "/" + table + ".csv"), wanted);
  }

  FakeLab lab{study_with(aided_settings, condition_toml("task", 2, every_aid))};
  std::string worker_id;
  int questions = 0;
  Scratch scratch;
  std::string folder = scratch.path("data");
};

TEST_CASE("every kind of aside reaches the export, which analyses as its session file does") {
  AidedNegotiation played;
  const std::string db = played.save_and_export("s.db");
  CHECK_THAT(verdict_as_text(verify_session(db)), Mentions("OK"));
  REQUIRE(played.questions > 0);
  const CsvRow round =
      played.rows("rounds", {{"proposer_delegated", "1"}, {"responder_delegated", "0"}}).at(0);
  CHECK(round.at("proposer_questions") == std::to_string(played.questions));
  CHECK(round.at("responder_questions") == "0");
  CHECK(std::stod(round.at("proposer_net_utility")) ==
        Approx(std::stod(round.at("proposer_score")) / 100 - 0.001 * played.questions));
  // Weights of (0.5, 0.5) against (0.3, 0.7).
  CHECK(std::stod(round.at("responder_entered_accuracy")) == Approx(0.5 / std::sqrt(0.5 * 0.58)));
  CHECK(played.rows("acts", {{"by_delegate", "1"}, {"role", "proposer"}, {"response_ms", ""}}).size() == 1);
  CHECK(played.rows("asides", {{"pleasure", "4"}, {"arousal", "2"}, {"style", "competing"}, {"private", "1"}})
            .size() == 1);
  CHECK(played.rows("asides", {{"feeling", "angry"}, {"after_turn", "1"}, {"private", "0"}}).size() == 1);
  CHECK(played.rows("asides", {{"verdict", "first"}, {"refining", "1"}}).size() == 1);
  CHECK_FALSE(played.rows("asides", {{"kind", "tip"}, {"role", "responder"}}).empty());
  CHECK(played.rows("elicited", {{"final", "0"}, {"weight", "0.5"}}).size() == 4);

  const GeniusDomain domain =
      parse_genius_domain(read_file(played.folder + "/elicited/domain1.xml"), "domain");
  const Profile saved =
      parse_genius_profile(read_file(played.folder + "/elicited/g1-period1-pair1-responder.xml"), "profile",
                           domain)
          .profile;
  const Profile& used =
      latest_remark<Elicited>(played.lab.session().match(0).bargain.asides(), Side::responder)->profile;
  for (Outcome outcome = 0; outcome < 4; ++outcome)
    CHECK(saved.utility(domain.domain, outcome) == Approx(used.utility(domain.domain, outcome)).margin(1e-9));

  const Rounds logged = pool({load_rounds(db)});
  const Rounds exported = pool({load_rounds(played.folder)});
  CHECK(exported.negotiations == logged.negotiations);
  CHECK(exported.sessions.at(0).design == logged.sessions.at(0).design);
  CHECK_THAT(render_html(make_report(analyze(exported), exported)),
             Mentions("a delegate (at most 2 questions, at a cost of 0.001 each) to the proposer") &&
                 Mentions("Conflict styles") && Mentions("Asked by the delegate") && Mentions("\"private\""));
}

TEST_CASE("a withdrawal erases self-reports from the log, and private asides from the export") {
  AidedNegotiation played;
  CHECK_THAT(read_file(played.save_and_export("before.db")), Mentions("avoiding"));
  REQUIRE(played.lab.order({.kind = wire::Order::Kind::withdraw, .seat = played.worker_id}).empty());
  const std::string db = played.save_and_export("after.db");
  CHECK_THAT(verdict_as_text(verify_session(db)), Mentions("OK"));
  const StoredSession stored = read_session(db);
  const std::vector<Aside>& asides = stored.session.match(0).bargain.asides();
  CHECK(*latest_remark<Mood>(asides, Side::responder) == Mood{0, 0});
  CHECK(latest_remark<Mood>(asides, Side::proposer)->pleasure == 4);
  CHECK(played.rows("asides", {{"role", "responder"}}).size() == 1);
  CHECK(played.rows("elicited").empty());
  CHECK(std::filesystem::is_empty(played.folder + "/elicited"));
}

TEST_CASE("an aside that was not allowed is caught and named") {
  AidedNegotiation played;
  const std::vector<std::array<std::string, 3>> tamperings{
      {"'$.by', 'proposer'", "coaching", "gives it no support"},
      {"'$.by', 'proposer'", "elicited", "profile is not legal: it was not asked for"},
      {"'$.by', 'responder'", "query", "gives it no delegate"},
      {"'$.by', 'proposer'", "emotion", "somebody else sent it"},
      {"'$.remark', json('{\"type\":\"verdict\",\"choice\":\"equal\"}')", "emotion", "no question to answer"},
      {"'$.remark.pleasure', 6", "mood", "off the scale"},
      {"'$.remark.pleasure', 0, '$.remark.arousal', 0", "mood", "did not withdraw"}};
  for (const auto& [change, type, finding] : tamperings) {
    CAPTURE(change, type);
    const Scratch scratch;
    const std::string db = save_session(played.lab, scratch.path("s.db"));
    SQLite::Database(db, SQLite::OPEN_READWRITE)
        .exec(fmt::format(
            "UPDATE events SET event = json_set(event, {}) WHERE event ->> '$.remark.type' = '{}'", change,
            type));
    CHECK_THAT(verdict_as_text(verify_session(db)), Mentions(finding));
  }
}

TEST_CASE("a session verifies although its scores were rounded") {
  std::string settings = aided_settings;
  settings.replace(settings.find("[70, 0]"), 7, "[33.3333333333333, 11.1111111111111]");
  FakeLab lab(study_with(settings, condition_toml("task", 2)));
  lab.fill(2);
  REQUIRE(lab.act(lab.seat_of(Side::proposer), Act{ActKind::offer, Bid{1}}).empty());
  lab.play_on();
  const Scratch scratch;
  CHECK_THAT(verdict_as_text(verify_session(save_session(lab, scratch.path("s.db")))), Mentions("OK"));
}

}  // namespace
}  // namespace ctlab::testing
