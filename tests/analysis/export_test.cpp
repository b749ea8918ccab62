#include "analysis/data/session_rounds.hpp"
#include "analysis/export/tables.hpp"
#include "tests/analysis/worked_data.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

StoredSession unplayed_session() {
  auto study = std::make_shared<Study>();
  study->name = "=study";
  study->conditions = {{.name = "table", .view = ViewKind::table}};
  study->games = parse_games(worked_games, "games.jsonl");
  return {{.id = "s1", .pilot = true, .study_hash = "abc"}, Session(study, 1)};
}

/// On game a, where giving R for G is exchange 1 and no offer is exchange 3.
RoundRecord ended_round(int period, bool offered, Fate fate) {
  RoundRecord round{.group = 1,
                    .period = period,
                    .pair = 1,
                    .participants = {"p1", "p2"},
                    .cell_order = {5, 3, 1, 0, 2, 4},
                    .opened_at = 40,
                    .fate = fate,
                    .no_deal = {-5, 110},
                    .scores = {fate == Fate::agreed ? 100.0 : -5.0, 110}};
  const Act offer{ActKind::offer, Exchange{Chips::parse("R"), Chips::parse("G")}};
  if (offered) round.moves.push_back({{Side::proposer, offer}, BySide<Score>{100, 110}, 0, 1500});
  if (fate == Fate::agreed) round.moves.push_back({{Side::responder, {ActKind::accept}}, {}, 0, 700, true});
  if (fate == Fate::timeout) round.by = offered ? Side::responder : Side::proposer;
  return round;
}

std::string rounds_csv(const SessionRecords& records) {
  return format_csv(rounds_data({unplayed_session(), records}));
}

}  // namespace

TEST_CASE("an exported round holds what was played, column by column") {
  CHECK(
      rounds_csv({.rounds = {ended_round(1, true, Fate::agreed), ended_round(2, false, Fate::timeout)}}) ==
      "session,kind,group,condition,period,practice,game,proposer,responder,proposer_kind,responder_kind,"
      "offer,give,take,response,proposer_no_deal,responder_no_deal,proposer_score,responder_score,pair,view,"
      "proposer_offer_score,responder_offer_score,proposer_offer_benefit,responder_offer_benefit,dependency,"
      "equilibrium,proposer_equilibrium_benefit,responder_equilibrium_benefit,exchanges,exchange,cell,"
      "cell_order,opened_ms,proposer_ms,responder_ms,proposer_interrupted,responder_interrupted,study,"
      "study_hash,round,ended_by,taken_over,proposer_withdrawn,responder_withdrawn,proposer_paid,responder_"
      "paid,session_complete,proposer_agent,responder_agent,forfeit\n"
      "s1,pilot,1,table,1,0,a,p1,p2,human,human,made,R,G,accept,-5,110,100,110,1,table,100,110,105,0,"
      "proposer,"
      "1,105,0,6,1,2,5 3 1 0 2 4,40,1500,700,0,1,'=study,abc,g1-period1-pair1,,0,0,0,0,0,0,,,\n"
      "s1,pilot,1,table,2,0,a,p1,p2,human,human,timeout,,,,-5,110,-5,110,1,table,,,,,proposer,"
      ",105,0,6,,,5 3 1 0 2 4,40,,,,,'=study,abc,g1-period2-pair1,proposer,0,0,0,0,0,0,,,\n");
}

TEST_CASE("every way in which a round ends is told apart, and reads back from the export") {
  SessionRecords records;
  for (const Fate fate : {Fate::agreed, Fate::rejected, Fate::timeout, Fate::dropout}) {
    records.rounds.push_back(ended_round(1 + static_cast<int>(records.rounds.size()), true, fate));
  }
  for (const Fate fate : {Fate::no_offer, Fate::timeout, Fate::dropout}) {
    records.rounds.push_back(ended_round(1 + static_cast<int>(records.rounds.size()), false, fate));
  }
  records.rounds[1].withdrawn.responder = true;
  const Rounds logged = rounds_of(unplayed_session(), records, "s.db");
  std::string endings;
  for (const Round& round : logged.rounds) {
    endings += name_of(round.offer) + "/" + (round.response ? name_of(*round.response) : "") + " ";
  }
  CHECK(endings == "made/accept made/reject made/timeout made/dropout none/ timeout/ dropout/ ");
  CHECK_THAT(logged.notes.at(0), Mentions("not complete"));

  const Rounds exported = worked(rounds_csv(records));
  CHECK(exported.rounds == logged.rounds);
  CHECK(exported.sessions.at(0).study == "=study");
  CHECK(exported.notes == logged.notes);
}
