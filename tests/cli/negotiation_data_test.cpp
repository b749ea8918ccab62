// Negotiations in an export, in the data that an analysis reads, and under ctlab verify.
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "analysis/data/pool.hpp"
#include "analysis/export/export.hpp"
#include "analysis/verify/verify.hpp"
#include "game/random.hpp"
#include "tests/cli/export_sessions.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

/// Its outcomes 0 to 3 are worth (100, 0), (70, 70), (30, 30) and (0, 100).
constexpr auto pay_and_car = R"(
[[domains]]
id = "job"
title = "A job"
proposer = { role = "Boss", reservation = 20 }
responder = { role = "Worker", reservation = 10 }
issues = [
  { name = "=Pay", values = ["-5%", "007"], proposer = [70, 0], responder = [0, 30] },
  { name = "Car", values = ["no", "yes, \"big\""], proposer = [30, 0], responder = [0, 70] },
]
)";

constexpr auto a_cent_a_point = "[payment]\ncurrency = \"EUR\"\nshow_up_fee = 5\nper_point = 0.01\n";

std::string advised_and_not(int seats, const std::string& view = "task") {
  return fmt::format(
      "[[conditions]]\nname = \"advised\"\nview = \"{1}\"\nseats = {0}\nadviser = \"proposer\"\n"
      "[[conditions]]\nname = \"alone\"\nview = \"{1}\"\nseats = {0}\n",
      seats, view);
}

/// Seven turns or a minute, at whose end 0.81 of a score is left.
struct TwoNegotiations {
  TwoNegotiations() { lab.fill(4); }

  FakeSeat& seat(const std::string& condition, Side side) {
    return *std::ranges::find_if(lab.seats, [&](const FakeSeat& each) {
      return lab.session().condition_of(lab.visit_of(each)).name == condition && each.view().side == side;
    });
  }
  void act(FakeSeat& by, const wire::Action& action) { REQUIRE(lab.act(by, action).empty()); }

  /// The advised pair agrees on outcome 2 in the fourth turn.
  void agree() {
    act(boss(), wire::Continue{});
    act(boss(), wire::Say{Priorities{{0, 1}}});
    act(worker(), wire::Say{Priorities{}});
    act(boss(), Act{ActKind::offer, Bid{0}});
    act(worker(), Act{ActKind::offer, Bid{3}});
    act(boss(), wire::Trace{.terms = Bid{1}});
    act(boss(), Act{ActKind::offer, Bid{2}});
    act(worker(), Act{ActKind::accept});
  }
  /// It then takes the closing offer, while the other pair runs out of time after one offer.
  void finish() {
    agree();
    for (int question = 0; question < 2; ++question) {
      act(boss(), wire::Consent{true});
      act(worker(), wire::Consent{true});
    }
    act(seat("alone", Side::proposer), Act{ActKind::offer, Bid{1}});
    for (int second = 0; second < 60; ++second) lab.pass(1000);
    lab.play_on();
    REQUIRE(lab.session().complete());
  }
  FakeSeat& boss() { return seat("advised", Side::proposer); }
  FakeSeat& worker() { return seat("advised", Side::responder); }

  FakeLab lab{study_with(
      std::string(
          "periods = 1\n[protocol]\nkind = \"alternating\"\nturns = 7\nseconds = 60\ndiscount = 0.81\n") +
          a_cent_a_point + pay_and_car,
      advised_and_not(2))};
};

struct SavedAndExported {
  explicit SavedAndExported(const FakeLab& lab) : db(save_session(lab, scratch.path("s.db"))) {
    const StoredSession stored = read_session(db);
    export_session({stored, records_of(stored.session)}, folder, [](const std::string& /*name*/) {});
  }
  [[nodiscard]] std::vector<CsvRow> rows(const std::string& table, const CsvRow& wanted = {}) const {
    return rows_with(rows_in(folder + "/" + table + ".csv"), wanted);
  }

  Scratch scratch;
  std::string db;
  std::string folder = scratch.path("data");
};

bool is_about(const std::string& cell, double value) { return std::abs(std::stod(cell) - value) < 1e-4; }

TEST_CASE("an export holds each negotiation's result, as worked out by hand") {
  TwoNegotiations played;
  played.finish();
  const SavedAndExported data(played.lab);
  const CsvRow advised = data.rows("rounds", {{"condition", "advised"},
                                              {"protocol", "alternating"},
                                              {"game", "job"},
                                              {"fate", "agreed"},
                                              {"turns", "4"},
                                              {"progress", "0.5"},
                                              {"proposer_advised", "1"},
                                              {"responder_advised", "0"},
                                              {"closing", "taken"},
                                              {"deal_terms", "=Pay: -5%; Car: yes, \"big\""},
                                              {"pareto_distance", "0"},
                                              {"nash_distance", "0"},
                                              {"offer", ""},
                                              {"proposer_ms", ""}})
                             .at(0);
  CHECK(is_about(advised.at("proposer_score"), 63));
  CHECK(is_about(advised.at("responder_utility"), 0.7));
  CHECK(is_about(advised.at("responder_discounted_utility"), 0.63));

  const CsvRow alone = data.rows("rounds", {{"fate", "deadline"}, {"turns", "1"}, {"deal_terms", ""}}).at(0);
  CHECK(is_about(alone.at("proposer_score"), 16.2));
  CHECK(is_about(alone.at("proposer_no_deal"), 20));
  CHECK(is_about(alone.at("pareto_distance"), std::hypot(0.5, 0.6)));
  CHECK_THAT(contents_of(data.folder + "/rounds.csv"), Mentions("\"'=Pay"));
}

TEST_CASE("an export holds acts with their advice, phases, drafts and profiles") {
  TwoNegotiations played;
  played.finish();
  const SavedAndExported data(played.lab);
  CHECK(data.rows("acts").size() == 5);
  const std::vector<CsvRow> acts = data.rows("acts", {{"condition", "advised"}});
  const auto has = [&](int turn, const CsvRow& cells) {
    return std::ranges::includes(acts.at(turn - 1), cells);
  };
  CHECK(has(
      1, {{"advice", "offer"}, {"advice_reason", "opening"}, {"suggested_outcome", "0"}, {"followed", "1"}}));
  CHECK(has(
      2, {{"role", "responder"}, {"terms", "=Pay: 007; Car: yes, \"big\""}, {"move", ""}, {"followed", ""}}));
  CHECK(has(3, {{"outcome", "2"}, {"move", "concession"}, {"followed", "0"}}));
  CHECK(has(4, {{"act", "accept"}, {"outcome", ""}, {"progress", "0.5"}}));
  CHECK(is_about(acts.at(2).at("responder_offer_score"), 30));

  CHECK(data.rows("phases").size() == 7);
  CHECK(
      data.rows("phases", {{"role", "proposer"}, {"priorities", "=Pay > Car"}, {"ranking", "0 1"}}).size() ==
      1);
  CHECK(data.rows("phases", {{"phase", "closing"}, {"agree", "1"}}).size() == 2);
  CHECK(is_about(
      data.rows("traces", {{"outcome", "1"}, {"exchange", ""}}).at(0).at("responder_offer_benefit"), 60));
  const CsvRow pay =
      data.rows("profiles", {{"issue", "=Pay"}, {"value", "007"}, {"outcome_part", "2"}}).at(0);
  CHECK(is_about(pay.at("responder_weight"), 0.3));
  CHECK(is_about(data.rows("domains", {{"proposer_role", "Boss"}}).at(0).at("proposer_nash"), 0.7));
}

TEST_CASE("one-shot rounds have their acts too") {
  EventfulSession played;
  played.finish();
  const SavedAndExported data(played.lab);
  CHECK(data.rows("acts", {{"turn", "1"}, {"terms", "give R, take G"}, {"proposer_offer_score", "100"}})
            .size() >= 7);
  CHECK(data.rows("acts", {{"withdrawn", "1"}}).size() == 6);
}

TEST_CASE("a leaver's acts stay theirs, and their withdrawal reaches a round that a stand-in finished") {
  FakeLab lab(study_with(
      std::string(
          "periods = 1\n[protocol]\nkind = \"alternating\"\nturns = 6\n[dropouts]\nrule = \"stand-in\"\n") +
          pay_and_car,
      condition_toml("task", 2)));
  lab.fill(2);
  FakeSeat& leaver = lab.seat_of(Side::proposer);
  FakeSeat& partner = lab.seat_of(Side::responder);
  const std::string id = lab.visit_of(leaver).id;
  lab.act(leaver, wire::Trace{.terms = Bid{1}});
  lab.act(leaver, Act{ActKind::offer, Bid{0}});
  lab.act(partner, Act{ActKind::offer, Bid{3}});
  REQUIRE(lab.order({.kind = wire::Order::Kind::drop, .seat = leaver.hello.label}).empty());
  lab.play_on();
  REQUIRE(lab.order({.kind = wire::Order::Kind::withdraw, .seat = id}).empty());
  const SavedAndExported data(lab);
  CHECK(data.rows("acts", {{"turn", "1"}, {"participant", id}, {"withdrawn", "1"}}).size() == 1);
  CHECK(data.rows("acts", {{"turn", "3"}, {"participant_kind", "stand-in"}}).size() == 1);
  CHECK(data.rows("traces").empty());
  CHECK(load_rounds(data.folder).negotiations.at(0).left_out());
  CHECK(load_rounds(data.db).negotiations.at(0).left_out());
}

TEST_CASE("pooled sessions share a domain, and keep their own negotiations") {
  TwoNegotiations played;
  played.finish();
  const SavedAndExported data(played.lab);
  Rounds other = load_rounds(data.folder);
  other.sessions.at(0).id = "s2";
  const Rounds both = pool({load_rounds(data.db), other});
  CHECK(both.scenarios.size() == 1);
  REQUIRE(both.negotiations.size() == 4);
  CHECK(both.negotiations.back().session == 1);
  CHECK(both.scenarios[0].frontier.points().size() == 3);
}

TEST_CASE("an export without asides.csv still gives the stated priorities") {
  TwoNegotiations played;
  played.finish();
  const SavedAndExported data(played.lab);
  std::filesystem::remove(data.folder + "/asides.csv");
  const Rounds read = load_rounds(data.folder);
  const auto advised = std::ranges::find(read.negotiations, "advised", &Negotiation::condition);
  CHECK(advised->asides.at(0).words == "=Pay > Car");
}

TEST_CASE("an export whose files disagree is refused with the cause") {
  TwoNegotiations played;
  played.finish();
  const SavedAndExported data(played.lab);
  const std::vector<std::array<std::string, 4>> edits{
      {"acts.csv", ",4,accept,", ",3,accept,", "also on an earlier line"},
      {"acts.csv", ",4,accept,", ",4,walk-away,", "does not end as its fate"},
      {"acts.csv", ",3,offer,2,", ",3,offer,9,", "a whole number from 0 to 3"},
      {"rounds.csv", "deadline,1,", "deadline,2,", "has 1 acts here, but 2 turns"},
      {"asides.csv", "[0,1]", "[0,7]", "ranks an unknown topic"},
      {"asides.csv", "[0,1]", "[0,", "the remark cannot be read"},
      {"domains.jsonl", "\"007\"", "\"007\",\"x\"", "domains.jsonl:1: issue \"=Pay\" needs an evaluation"}};
  for (const auto& [file, from, to, cause] : edits) {
    const std::string whole = contents_of(data.folder + "/" + file);
    data.scratch.write("data/" + file, boost::replace_first_copy(whole, from, to));
    CHECK_THROWS_WITH(load_rounds(data.folder), Mentions(cause));
    data.scratch.write("data/" + file, whole);
  }
  CHECK_THAT(run_ctlab({"train", data.db, "--out", data.scratch.path("m.json")}).err,
             Mentions("only negotiations"));
}

TEST_CASE("power sizes a negotiation study from a pilot, and says so without one") {
  const Scratch scratch;
  const std::string study = scratch.write(
      "study.toml", std::string("periods = 1\n[protocol]\nkind = \"alternating\"\nturns = 8\n") +
                        pay_and_car + advised_and_not(40));
  const std::string pilot = scratch.path("pilot.db");
  REQUIRE(run_ctlab({"simulate", study, "--db", pilot, "--seed", "1"}).status == 0);
  CHECK_THAT(run_ctlab({"power", study}).err, Mentions("give --pilot"));
  CHECK_THAT(run_ctlab({"power", study, "--pilot", pilot, "--measures", "accepted"}).err,
             Mentions("one-shot rounds"));
  const auto power_at = [&](const std::string& scale) {
    const Finished run =
        run_ctlab({"power", study, "--pilot", pilot, "--measures", "turns", "--sessions", "4",
                   "--participants", "80", "--studies", "200", "--scale-effect", scale, "--json"});
    REQUIRE(run.err.empty());
    return nlohmann::json::parse(run.out).flatten().at("/hypotheses/0/sizes/0/power").get<double>();
  };
  CHECK(power_at("0") < 0.1);
  CHECK(power_at("10") > 0.9);
}

std::string verdict_after(const FakeLab& lab, const std::string& change, const std::string& where) {
  const Scratch scratch;
  const std::string db = save_session(lab, scratch.path("s.db"));
  SQLite::Database(db, SQLite::OPEN_READWRITE)
      .exec(fmt::format("UPDATE events SET {} WHERE {}", change, where));
  return verdict_as_text(verify_session(db));
}

TEST_CASE("each kind of tampering with a negotiation is caught and named") {
  TwoNegotiations played;
  played.finish();
  const auto set = [](const std::string& path, const std::string& value) {
    return fmt::format("event = json_set(event, '$.{}', {})", path, value);
  };
  const auto with = [](const std::string& key, const std::string& value) {
    return fmt::format("event ->> '{}' = {}", key, value);
  };
  const std::string deal = with("fate", "'agreed'");
  const std::string closing = with("type", "'closing-offered'");
  const std::string answers = with("type", "'phase-answered'") + " AND number ";
  const std::string closing_number = "(SELECT number FROM events WHERE " + closing + ")";
  const std::vector<std::array<std::string, 3>> tamperings{
      {"person = person", "0", "OK"},
      {set("scores[0]", "70"), deal, "final score of the proposer is logged as 70, but the game gives 6"},
      {set("scores[1]", "10"), with("fate", "'deadline'"), "logged as 10, but the game gives 8.1"},
      {"running_ms = 59000", with("fate", "'deadline'"), "\"deadline\" does not follow"},
      {"running_ms = 60001", with("act", "'accept'"), "it came after the deadline"},
      {set("act", "'reject'"), with("act", "'accept'"), "does not allow it in turn 4"},
      {set("outcome", "4"), with("outcome", "3"), "no outcome of the domain"},
      {set("offered[1]", "90"), with("outcome", "3"), "offered score of the responder is logged as 90"},
      {set("outcome", "0"), closing, "it is not better for both"},
      {set("scores[0]", "71"), closing, "closing offer's score of the proposer is logged as 71"},
      {set("agree", "json('false')"), answers + "< " + closing_number, "not both sides agreed to the search"},
      {set("agree", "json('false')"), answers + "> " + closing_number, "answers give \"declined\""},
      {set("side", "'responder'"), with("type", "'advised'"), "gives it no adviser"},
      {set("payment.round_points", "70"), with("type", "'settled'"), "round points is logged as 70"}};
  for (const auto& [change, where, finding] : tamperings) {
    CAPTURE(change, where);
    CHECK_THAT(verdict_after(played.lab, change, where), Mentions(finding));
  }
}

TEST_CASE("a session verifies during the search, but not with a search that hides a better deal") {
  TwoNegotiations played;
  played.agree();
  CHECK_THAT(verdict_after(played.lab, "person = person", "0"), Mentions("OK"));
  played.act(played.boss(), wire::Consent{true});
  played.act(played.worker(), wire::Consent{false});
  CHECK_THAT(verdict_after(played.lab,
                           "event = replace(replace(event, 'not-searched', 'none-found'), '\"agree\":false', "
                           "'\"agree\":true')",
                           "1"),
             Mentions("is better for both"));
}

/// A table, a private goal or a domain; with time passing, and orders that cut into any phase.
std::shared_ptr<const Study> varied_negotiations(int seed) {
  const bool domain = seed % 2 == 0;
  return study_with(
      fmt::format(
          "periods = {}\n[protocol]\nkind = \"alternating\"\nturns = 8\nseconds = 20\ndiscount = 0.9\n"
          "[matching]\nrule = \"partner\"\n[dropouts]\nrule = \"{}\"\n{}{}",
          domain ? 1 : 2, seed % 4 < 2 ? "stand-in" : "no-deal", a_cent_a_point,
          domain ? pay_and_car : "[games]\nprivate_goals = true\n"),
      advised_and_not(6, seed % 3 == 0 ? "table" : "task"));
}

void negotiate_with_random_orders(FakeLab& lab, Random& random) {
  using Kind = wire::Order::Kind;
  constexpr std::array kinds{Kind::drop, Kind::move_on, Kind::add_time, Kind::add_time, Kind::withdraw};
  for (int step = 0; step < 1500 && !lab.session().complete(); ++step) {
    FakeSeat& seat = lab.seats[random.below(static_cast<int>(lab.seats.size()))];
    lab.play(seat);
    lab.pass(random.below(400));
    if (random.below(20) != 0) continue;
    wire::Order order{.kind = random.below(30) == 0 ? Kind::end : kinds.at(random.below(kinds.size())),
                      .seat = seat.hello.label};
    order.seconds = 5;
    lab.order(order);
  }
}

TEST_CASE("whatever happens in negotiations, the file verifies and its export reads back the same") {
  for (int seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    FakeLab lab(varied_negotiations(seed), seed);
    lab.fill(12);
    negotiate_with_random_orders(lab, random);
    const SavedAndExported data(lab);
    CHECK_THAT(verdict_as_text(verify_session(data.db)), Mentions("OK"));
    const Rounds logged = pool({load_rounds(data.db)});
    const Rounds exported = pool({load_rounds(data.folder)});
    CHECK(logged.negotiations.size() >= 6);
    CHECK(exported.negotiations == logged.negotiations);
    CHECK(exported.sessions.at(0).design == logged.sessions.at(0).design);
    CHECK(std::ranges::equal(exported.scenarios, logged.scenarios, {}, &NegotiatedScenario::sample,
                             &NegotiatedScenario::sample));
    CHECK(exported.notes == logged.notes);
  }
}

}  // namespace
}  // namespace ctlab::testing
