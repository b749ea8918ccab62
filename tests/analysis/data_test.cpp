#include "tests/analysis/worked_data.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

Rounds one_session(const std::string& file, const std::string& id, const std::string& kind,
                   const std::string& hash) {
  return worked(
      least_header + ",session,kind,study_hash\nx,b,1,2,B,G,accept," + id + "," + kind + "," + hash + "\n",
      file);
}

}  // namespace

TEST_CASE("rounds read the same as a spreadsheet or R writes them") {
  const Rounds clean =
      worked(least_header + "\ntask,b,p1,p2,BY,G,accept\ntask,a,p2,p1,,,\ntask,a,p1,p2,,G,reject\n");
  const std::string saved = GENERATE(
      as<std::string>{},
      "Our data\r\n\r\nCondition;Game;Proposer;Responder;Give;Take;Response\r\ntask;B;p1;p2;y "
      "b;g;Accepted\r\n"
      ";;;;;;\r\nTask;a;P2;p1\r\ntask;a;p1;p2;-;G;NO\r\n",
      "\"\",\"response\",\"condition\",\"game\",\"proposer\",\"responder\",\"give\",\"take\"\n"
      "\"1\",TRUE,\"task\",\"b\",\"p1\",\"p2\",\"BY\",\"G\"\n\"2\",NA,\"task\",\"a\",\"p2\",\"p1\",NA,NA\n"
      "\"3\",FALSE,\"task\",\"a\",\"p1\",\"p2\",NA,\"G\"\n");
  CHECK(worked(saved).rounds == clean.rounds);
}

TEST_CASE("without an offer column, what the proposer did follows from the other cells, and a note says so") {
  const Rounds data = worked(least_header + "\nx,a,1,2,R,,timeout\nx,a,1,2,,,timeout\nx,a,1,2,,,accept\n");
  CHECK(data.rounds[0].offer == Offer::made);
  CHECK(data.rounds[0].response == Response::timeout);
  CHECK(data.rounds[1].offer == Offer::timeout);
  CHECK(data.rounds[2].offer == Offer::none);
  CHECK_FALSE(data.rounds[2].response);
  CHECK_THAT(data.notes.at(0), Mentions("without \"offer\"") && Mentions("without \"group\""));
}

TEST_CASE("a wrong row is refused with its line and cause") {
  const auto refusal = [](const std::string& row) {
    return worked(least_header + ",offer,period\nx,a,1,2,R,G,accept,made,1\n" + row + "\n");
  };
  CHECK_THROWS_WITH(refusal("x,c,1,2,R,G,accept,made,2"), Mentions("rounds.csv:3: column \"game\""));
  CHECK_THROWS_WITH(refusal("x,a,1,2,G,R,accept,made,2"), Mentions("rounds.csv:3: cannot give \"G\""));
  CHECK_THROWS_WITH(refusal("x,a,1,2,2R,G,accept,made,2"), Mentions("a letter for each chip"));
  CHECK_THROWS_WITH(refusal("x,a,1,2,R,G,perhaps,made,2"), Mentions("but is \"perhaps\""));
  CHECK_THROWS_WITH(refusal("x,a,,2,R,G,accept,made,2"), Mentions("column \"proposer\""));
  CHECK_THROWS_WITH(refusal("x,a,1,2,R,G,,none,2"), Mentions("offer is \"none\""));
  CHECK_THROWS_WITH(refusal("x,a,1,2,R,G,accept,made,1"), Mentions("also on line 2"));
  CHECK_THROWS_WITH(worked(least_header + "\n"), Mentions("no rounds"));
}

TEST_CASE("recorded scores that the rules do not give are pointed out") {
  const std::string rows = least_header + ",proposer_score\nx,a,1,2,R,G,accept,100\nx,a,1,2,R,G,reject,-5\n";
  CHECK(worked(rows).notes.size() == 1);
  CHECK_THAT(worked(rows + "x,a,1,2,R,G,accept,90\n").notes.back(), Mentions("the first on line 4"));
}

TEST_CASE("groups that people move between are not taken as matching groups") {
  const std::string rows = least_header + ",group\nx,a,1,2,R,G,accept,1\nx,a,3,4,R,G,accept,2\n";
  CHECK(worked(rows).rounds[1].group == "2");
  const Rounds moved = worked(rows + "x,b,1,3,B,G,accept,1\n");
  CHECK(moved.rounds[0].group == moved.rounds[1].group);
  CHECK_THAT(moved.notes.back(), Mentions("not matching groups"));
}

TEST_CASE("pooling knows a game by its content, not its id") {
  std::vector<Game> swapped = parse_games(worked_games, "games.jsonl");
  std::swap(swapped[0].id, swapped[1].id);
  const Rounds data =
      pool({worked(least_header + "\nx,a,1,2,,G,accept\n", "one"),
            parse_rounds(least_header + "\nx,a,1,2,,G,reject\nx,b,1,2,,G,accept\n", "two", swapped)});
  CHECK(data.games.size() == 2);
  CHECK(data.rounds[1].game != data.rounds[0].game);
  CHECK(data.rounds[2].game == data.rounds[0].game);
  CHECK(data.rounds[2].session == 1);
}

TEST_CASE("pooling refuses a session twice, and a mix that was not asked for") {
  const Rounds first = one_session("one", "s1", "main", "abc");
  CHECK(pool({first, one_session("two", "s2", "main", "abc")}).rounds.size() == 2);
  CHECK_THROWS_WITH(pool({first, one_session("two", "s1", "main", "abc")}),
                    Mentions("one and two both hold session \"s1\""));
  CHECK_THROWS_WITH(pool({worked(worked_rounds, "one"), worked(worked_rounds, "copy")}),
                    Mentions("the same rounds"));

  const Rounds pilot = one_session("two", "s2", "pilot", "abc");
  CHECK_THROWS_WITH(pool({first, pilot}), Mentions("one holds a main session and two a pilot one"));
  CHECK_THAT(pool({first, pilot}, {.mix_kinds = true}).notes.back(), Mentions("as asked"));

  const Rounds other = one_session("two", "s2", "main", "def");
  CHECK_THROWS_WITH(pool({first, other}), Mentions("--mix-designs") && Mentions("abc") && Mentions("def"));
  CHECK_THAT(pool({first, other}, {.mix_designs = true}).notes.back(), Mentions("as asked"));
}
