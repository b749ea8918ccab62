// What ctlab export writes.
#include <nlohmann/json.hpp>

#include "analysis/data/session_rounds.hpp"
#include "experiments/study/sha256.hpp"
#include "tests/cli/export_sessions.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

struct Exported {
  explicit Exported(const FakeLab& lab) {
    REQUIRE(run_ctlab({"export", save_session(lab, scratch.path("s.db")), "--out", scratch.path("data")})
                .status == 0);
  }
  [[nodiscard]] std::string path(const std::string& name) const { return scratch.path("data/" + name); }
  [[nodiscard]] std::vector<CsvRow> rows(const std::string& table, const CsvRow& wanted = {}) const {
    return rows_with(rows_in(path(table + ".csv")), wanted);
  }
  [[nodiscard]] std::size_t count(const std::string& table, const CsvRow& wanted = {}) const {
    return rows(table, wanted).size();
  }
  [[nodiscard]] std::string workbook_text() const {
    Process unzip({"unzip", "-p", path("data.xlsx")});
    REQUIRE(unzip.wait() == 0);
    return unzip.out();
  }

  Scratch scratch;
};

TEST_CASE("rounds are flagged for a lost line, a takeover and a withdrawal, and say whom they paid") {
  EventfulSession played;
  played.finish();
  const Exported data(played.lab);
  CHECK(data.count("rounds") == 9);
  CHECK(data.count("rounds", {{"responder_interrupted", "1"}}) == 1);
  CHECK(data.count("rounds", {{"responder_interrupted", "1"},
                              {"responder", played.id_of(played.reader)},
                              {"period", "2"}}) == 1);
  CHECK(data.count("rounds", {{"taken_over", "1"}}) == 1);
  CHECK(data.count("rounds", {{"taken_over", "1"}, {"period", "2"}, {"proposer_kind", "stand-in"}}) == 1);
  CHECK(data.count("rounds", {{"responder_withdrawn", "1"}, {"responder", played.id_of(played.quitter)}}) ==
        3);
  CHECK(data.count("rounds", {{"responder_withdrawn", "0"}, {"proposer_withdrawn", "0"}}) == 6);
  CHECK(data.count("rounds", {{"proposer_kind", "stand-in"}, {"proposer_paid", "0"}}) == 2);
  CHECK(data.count("rounds", {{"proposer_paid", "1"}, {"responder_paid", "1"}}) == 7);
}

TEST_CASE("a one-shot round is left out if somebody withdrew who wrote in it before a takeover") {
  EventfulSession played;
  played.finish();
  const Scratch scratch;
  const StoredSession stored = read_session(save_session(played.lab, scratch.path("s.db")));
  SessionRecords records = records_of(stored.session);
  for (ParticipantRecord& person : records.participants) person.withdrawn = true;
  std::size_t place = 0;
  while (records.rounds.at(place).kinds.proposer != PersonKind::stand_in) ++place;
  CHECK_FALSE(rounds_of(stored, records, "").rounds.at(place).withdrawn);

  AsideRecord& said = records.rounds.at(place).asides.emplace_back();
  said.aside.by = Side::proposer;
  said.aside.remark = Message{};
  said.response_ms = 900;
  CHECK(rounds_of(stored, records, "").rounds.at(place).withdrawn);
}

TEST_CASE("where periods are drawn, just those are marked as paid, and none before the draw") {
  EventfulSession played("drawn_periods = 1");
  CHECK(Exported(played.lab).count("rounds", {{"responder_paid", ""}, {"session_complete", "0"}}) == 3);
  played.finish();
  const Exported data(played.lab);
  for (const CsvRow& payment : data.rows("payments")) {
    const std::string& id = payment.at("participant");
    const std::string side = data.count("rounds", {{"proposer", id}}) > 0 ? "proposer" : "responder";
    const auto paid = data.rows("rounds", {{side, id}, {side + "_paid", "1"}});
    REQUIRE(paid.size() == 1);
    CHECK(paid[0].at("period") == payment.at("drawn_periods"));
    CHECK(paid[0].at(side + "_score") == payment.at("round_points"));
  }
  CHECK(data.count("payments") == 6);
}

TEST_CASE(
    "answers are exported exactly, as columns and in long form, except those of somebody who withdrew") {
  EventfulSession played;
  played.finish();
  const Exported data(played.lab);
  const std::string reader = played.id_of(played.reader);
  CHECK(data.count("participants", {{"participant", reader},
                                    {"conditions", "task"},
                                    {"outcome", "finished"},
                                    {"points", "330"},
                                    {"quiz_attempts", "2"},
                                    {"quiz_passed", "1"},
                                    {"q_why", awkward_answer},
                                    {"q_code", "007"},
                                    {"q_height", "1.75"},
                                    {"q_hand", "2"},
                                    {"q_fun", "4"}}) == 1);
  CHECK_THAT(contents_of(data.path("participants.csv")), Mentions("\"'=1+1"));
  CHECK(data.count("participants",
                   {{"participant_kind", "stand-in"}, {"replaces", played.id_of(played.leaver)}}) == 1);
  CHECK(data.count("participants", {{"outcome", "dropped"}, {"points", "100"}, {"q_why", ""}}) == 1);
  CHECK(data.count("quiz_attempts") == 6);
  CHECK(data.count("quiz_attempts",
                   {{"participant", reader}, {"attempt", "1"}, {"last_attempt", "0"}, {"passed", "0"}}) == 1);
  CHECK(data.count("quiz_attempts", {{"last_attempt", "1"}, {"passed", "1"}, {"response_ms", "250"}}) == 5);
  CHECK(data.count("answers") == 6 + 4 * 5);
  CHECK(data.count("answers", {{"form", "quiz"}, {"answer", "8"}, {"flaw", "wrong"}}) == 1);
  CHECK(data.count("answers", {{"question", "height"}, {"answer", "1,750"}, {"value", "1.75"}}) == 4);
  CHECK(data.count("answers", {{"question", "hand"}, {"choice", "Right"}}) == 4);

  const CsvRow quitter{{"participant", played.id_of(played.quitter)}};
  for (const char* table : {"answers", "quiz_attempts", "traces"}) CHECK(data.count(table, quitter) == 0);
  CHECK(
      rows_with(data.rows("participants", quitter), {{"withdrawn", "1"}, {"quiz_passed", ""}, {"q_hand", ""}})
          .size() == 1);
}

TEST_CASE("a question that somebody answers in two blocks gets a column for each") {
  const std::string question = "[[questions]]\nid = \"mood\"\nkind = \"text\"\ntext = ";
  FakeLab lab(study_with("periods = 1\n[assignment]\ndesign = \"within\"\n[matching]\nrule = \"partner\"",
                         condition_toml("task", 4, "questionnaire = \"a.toml\"") +
                             condition_toml("table", 4, "questionnaire = \"b.toml\""),
                         {{"a.toml", question + "\"The board?\""}, {"b.toml", question + "\"The table?\""}}));
  lab.fill(4);
  const auto asked = [](const FakeSeat& seat) { return seat.shows<wire::QuestionsPage>(); };
  while (!lab.session().complete()) {
    lab.play_on([&] { return std::ranges::any_of(lab.seats, asked); });
    for (FakeSeat& seat : lab.seats) {
      if (asked(seat))
        lab.act(seat, wire::Answers{{{"mood", lab.session().condition_of(lab.visit_of(seat)).name}}});
    }
  }
  const Exported data(lab);
  CHECK(data.count("participants", {{"q_mood.task", "task"}, {"q_mood.table", "table"}}) == 4);
  CHECK(data.count("participants", {{"conditions", "table;task"}}) == 2);
  CHECK(data.count("codebook", {{"column", "q_mood.table"}, {"meaning", "Questionnaire: The table?"}}) == 1);
}

TEST_CASE("traces have their times and a draft's scores, and stay their author's after a takeover") {
  EventfulSession played;
  played.finish();
  const Exported data(played.lab);
  const auto traces =
      data.rows("traces", {{"participant", played.id_of(played.leaver)}, {"role", "proposer"}});
  CHECK(traces.size() == 3);
  CHECK(rows_with(traces, {{"round", "g1-period1-pair1"},
                           {"trace", "draft"},
                           {"at_ms", "2000"},
                           {"response_ms", "1500"},
                           {"give", ""},
                           {"take", "GG"},
                           {"proposer_offer_score", "120"},
                           {"responder_offer_benefit", "-125"}})
            .size() == 1);
  CHECK(
      rows_with(traces, {{"trace", "path-query"}, {"player", "responder"}, {"chips", "GR"}, {"exchange", ""}})
          .size() == 1);
  CHECK(data.count("rounds", {{"round", traces.back().at("round")}, {"taken_over", "1"}}) == 1);
}

TEST_CASE("a drafted cell of the table view is exported as the exchange behind it") {
  FakeLab lab(study_with("periods = 1", condition_toml("table", 2)));
  lab.fill(2);
  FakeSeat& seat = lab.seat_of(Side::proposer);
  const Option option = seat.view().options.at(3);
  lab.act(seat, wire::Trace{.kind = wire::Trace::Kind::sort, .sorting = wire::Trace::Sorting::other});
  lab.act(seat, wire::Trace{.terms = option.terms});
  lab.play_on();
  const Exported data(lab);
  const auto traces = data.rows("traces");
  REQUIRE(traces.size() == 2);
  CHECK(traces[0].at("sorting") == "other");
  CHECK(std::stoi(traces[1].at("exchange")) == lab.session().match(0).lens.cell_order[3]);
  CHECK(std::stod(traces[1].at("proposer_offer_score")) == option.own);
  CHECK(std::stod(traces[1].at("responder_offer_score")) == option.other);
}

TEST_CASE(
    "only payments.csv names a seat, and no file holds a secret or the experimenter's words to a seat") {
  EventfulSession played;
  played.finish();
  const Exported data(played.lab);
  std::string research = data.workbook_text();
  for (const auto& file : std::filesystem::directory_iterator(data.path(""))) {
    if (file.path().filename() != "payments.csv") research += contents_of(file.path());
  }
  for (const std::string& secret : std::vector<std::string>{
           "desk-", "Anna", "127.0.0.1", "JOINWORD", "forget me", sha256(FakeLab::secret),
           sha256(played.reader->hello.token), played.reader->hello.token}) {
    CAPTURE(secret);
    CHECK(research.find(secret) == std::string::npos);
  }
  const std::string reader = played.id_of(played.reader);
  CHECK(data.count("payments",
                   {{"seat", played.reader->hello.label}, {"participant", reader}, {"total", "11.8"}}) == 1);
  CHECK(data.count("interventions") == 5);  // Start, message, drop, adjust and withdraw.
  CHECK(data.count("interventions", {{"order", "message"}, {"scope", "condition"}, {"condition", "task"}}) ==
        1);
  CHECK(data.count("interventions", {{"order", "adjust"}, {"scope", "seat"}, {"participant", reader}}) == 1);
  CHECK(data.count("session", {{"session", "s1"},
                               {"kind", "main"},
                               {"session_seed", "18446744073709551615"},
                               {"study_seed", "3"},
                               {"study_hash", played.lab.session().study().hash},
                               {"rounds", "9"},
                               {"participants", "7"}}) == 1);
}

TEST_CASE("the codebook explains every column of every file, with each question's wording and choices") {
  const Exported data(EventfulSession().lab);
  const auto codebook = data.rows("codebook");
  std::map<std::string, std::string> headers;
  for (const CsvRow& row : codebook) {
    CHECK(row.at("meaning").size() > 5);
    std::string& header = headers[row.at("table") + ".csv"];
    header += (header.empty() ? "" : ",") + row.at("column");
  }
  CHECK(headers.size() == 19);
  for (const auto& file : std::filesystem::directory_iterator(data.path(""))) {
    const std::string text = contents_of(file.path());
    if (file.path().extension() == ".csv")
      CHECK(text.substr(0, text.find('\n')) == headers[file.path().filename()]);
  }
  CHECK(data.count("codebook", {{"column", "q_hand"},
                                {"values", "1 = Left; 2 = Right"},
                                {"meaning", "Questionnaire: Which hand?"}}) == 1);
  CHECK(data.count("codebook", {{"column", "q_fun"}, {"values", "scale from 1 (no) to 5 (very)"}}) == 1);
  CHECK(data.count("questions", {{"form", "quiz"}, {"wording", "What is 3 + 4?"}, {"right", "7"}}) == 1);
  CHECK_THAT(contents_of(data.path("codebook.html")),
             Mentions("What is 3 + 4?") && Mentions("responder_paid"));
}

TEST_CASE("in the workbook text stays text, and there are no payments") {
  EventfulSession played;
  played.finish();
  const std::string xml = Exported(played.lab).workbook_text();
  for (const char* text : {"<t>007</t>", "<t>=1+1, \"Größe\"\n谢谢 &lt;b&gt; _x005F_x0041_ %s</t>",
                           "<t>18446744073709551615</t>", "<v>1.75</v>", "<sheet name=\"traces\""}) {
    CAPTURE(text);
    CHECK(xml.find(text) != std::string::npos);
  }
  CHECK(xml.find("<f>") == std::string::npos);
  CHECK(xml.find("<sheet name=\"payments\"") == std::string::npos);
}

TEST_CASE(
    "a withdrawn participant's rounds and a stand-in's moves are left out of the analysis, and counted") {
  EventfulSession played;
  played.finish();
  const Exported data(played.lab);
  const std::string from_file = run_ctlab({"analyze", data.scratch.path("s.db"), "--json"}).out;
  CHECK(run_ctlab({"analyze", data.path(""), "--json"}).out == from_file);
  const auto results = nlohmann::json::parse(from_file).flatten();
  CHECK(results.at("/conditions/task/rounds") == 4);
  CHECK(results.at("/conditions/task/participants") == 4);
  CHECK(results.at("/conditions/task/left_out/withdrawn_rounds") == 3);
  CHECK(results.at("/conditions/task (facing an agent)/offers") == 0);
  CHECK(results.at("/conditions/task (facing an agent)/left_out/proposals/by_agents") == 2);
  CHECK_THAT(run_ctlab({"analyze", data.path(""), "--out", data.scratch.path("report")}).out,
             Mentions("withdrew consent"));
  CHECK_THAT(contents_of(data.scratch.path("report/tables/exclusions.csv")),
             Mentions("task,one side withdrew consent,3,0"));
}

}  // namespace
}  // namespace ctlab::testing
