#include "tests/cli/export_sessions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/files/csv.hpp"

namespace ctlab::testing {

namespace {

const Exchange red_for_green{Chips::parse("R"), Chips::parse("G")};

constexpr auto sum_quiz = R"([[questions]]
id = "sum"
kind = "number"
text = "What is **3 + 4**?"
answer = "7"
)";

constexpr auto five_questions = R"([[questions]]
id = "why"
kind = "text"
text = "Why *that* offer?"
[[questions]]
id = "code"
kind = "text"
text = "Your code?"
[[questions]]
id = "height"
kind = "number"
text = "How tall?"
max = 3
[[questions]]
id = "hand"
text = "Which hand?"
choices = ["Left", "Right"]
[[questions]]
id = "fun"
kind = "scale"
text = "Was it fun?"
min = 1
max = 5
min_label = "no"
max_label = "very"
)";

std::string one_game_nine_times() {
  std::string games;
  for (int copy = 1; copy <= 9; ++copy) {
    games += fmt::format(
        R"({{"id": "a{}", "board": ["RGB"], "goal": [0, 1], )"
        R"("proposer": {{"at": [0, 0], "chips": "R"}}, "responder": {{"at": [0, 2], "chips": "GG"}}}})"
        "\n",
        copy);
  }
  return games;
}

void expect_obeyed(const std::string& refusal) {
  if (!refusal.empty()) throw std::logic_error(refusal);
}

}  // namespace

std::shared_ptr<const Study> paying_study(const std::string& settings, const std::string& conditions,
                                          const std::string& payment) {
  return study_with(
      "quiz = \"quiz.toml\"\nquestionnaire = \"after.toml\"\n" + settings +
          "\n[payment]\ncurrency = \"EUR\"\nshow_up_fee = 5\nstarting_points = 100\nper_point = 0.01\n" +
          payment,
      conditions,
      {{"quiz.toml", sum_quiz}, {"after.toml", five_questions}, {"games.jsonl", one_game_nine_times()}});
}

std::string save_session(const FakeLab& lab, const std::string& path) {
  std::vector<Entry> entries;
  entries.reserve(lab.log.rows.size());
  for (const MemoryLog::Row& row : lab.log.rows)
    entries.push_back({row.at, decode_event(row.event), row.stamp});
  SessionFile file(path);
  file.create({.id = "s1", .seed = lab.session().seed(), .code = "JOINWORD"}, lab.session().study());
  file.append(entries, lab.now());
  return path;
}

EventfulSession::EventfulSession(const std::string& payment)
    : lab(paying_study("periods = 3\n[matching]\nrule = \"partner\"\nroles = \"fixed\"\n"
                       "[games]\nfile = \"games.jsonl\"\n[dropouts]\nrule = \"stand-in\"",
                       condition_toml("task", 6), payment),
          18'446'744'073'709'551'615U) {
  for (int desk = 1; desk <= 6; ++desk) lab.join(fmt::format("desk-{}", desk));
  const std::vector<Pairing>& pairs = lab.session().schedule().groups.at(0).periods.at(0).pairs;
  for (FakeSeat& seat : lab.seats) {
    const int slot = lab.visit_of(seat).slot;
    if (slot == pairs.at(0).slots.proposer) leaver = &seat;
    if (slot == pairs.at(1).slots.responder) reader = &seat;
    if (slot == pairs.at(2).slots.responder) quitter = &seat;
  }
  expect_obeyed(lab.act(*reader, wire::Answers{{{"sum", "8"}}}));
  for (FakeSeat& seat : lab.seats) {
    lab.response_ms = 250;
    expect_obeyed(lab.act(seat, wire::Answers{{{"sum", "7"}}}));
  }
  lab.pass(2000);
  lab.response_ms = 1500;
  expect_obeyed(lab.act(*leaver, wire::Trace{.terms = Exchange{{}, Chips::parse("GG")}}));
  expect_obeyed(lab.act(*leaver, wire::Trace{.kind = wire::Trace::Kind::path_query,
                                             .player = Side::responder,
                                             .chips = Chips::parse("GR")}));
  expect_obeyed(lab.act(*quitter, wire::Trace{.kind = wire::Trace::Kind::path_query,
                                              .player = Side::proposer,
                                              .chips = Chips::parse("G")}));
  play_period();
}

void EventfulSession::play_period() {
  for (const Side side : both_sides) {
    for (FakeSeat& seat : lab.seats) {
      if (!seat.shows<wire::RoundPage>() || seat.view().side != side || seat.view().turn != side) continue;
      if (&seat == reader && lab.visit_of(seat).ledger.lines.size() == 1) {
        lab.disconnect(seat);
        lab.connect(seat);
      }
      expect_obeyed(
          lab.act(seat, side == Side::proposer ? Act{ActKind::offer, red_for_green} : Act{ActKind::accept}));
    }
  }
  for (FakeSeat& seat : lab.seats) {
    if (seat.shows<wire::RoundPage>() && seat.view().ending) expect_obeyed(lab.act(seat, wire::Continue{}));
  }
}

void EventfulSession::finish() {
  using Kind = wire::Order::Kind;
  expect_obeyed(lab.act(*leaver, wire::Trace{.terms = red_for_green}));
  expect_obeyed(lab.order({.kind = Kind::message, .condition = "task", .text = "Anna, please sit down"}));
  expect_obeyed(lab.order({.kind = Kind::drop, .seat = leaver->hello.label}));
  play_period();
  play_period();
  for (FakeSeat& seat : lab.seats) {
    if (&seat == leaver) continue;
    const std::string why = &seat == quitter ? "forget me" : awkward_answer;
    expect_obeyed(lab.act(
        seat,
        wire::Answers{{{"why", why}, {"code", "007"}, {"height", "1,750"}, {"hand", "2"}, {"fun", "4"}}}));
  }
  expect_obeyed(lab.order(
      {.kind = Kind::adjust, .seat = reader->hello.label, .amount = "2,50", .text = awkward_reason}));
  expect_obeyed(lab.order({.kind = Kind::withdraw, .seat = quitter->hello.label}));
}

std::vector<CsvRow> rows_in(const std::string& file) {
  const std::string text = contents_of(file);
  CsvReader csv(text, file, {text.substr(0, text.find(','))});
  std::vector<CsvRow> rows;
  while (csv.next()) {
    CsvRow& row = rows.emplace_back();
    for (int column = 0; column < std::ssize(csv.header()); ++column)
      row[csv.header()[column]] = csv.text(column);
  }
  return rows;
}

std::vector<CsvRow> rows_with(std::vector<CsvRow> rows, const CsvRow& wanted) {
  std::erase_if(rows, [&](const CsvRow& row) { return !std::ranges::includes(row, wanted); });
  return rows;
}

}  // namespace ctlab::testing
