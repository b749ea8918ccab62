#include "analysis/report/cells.hpp"
#include "analysis/report/sections.hpp"
#include "analysis/report/table_files.hpp"
#include "formats/wire/json.hpp"
#include "tests/analysis/worked_data.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

Report report_on(const std::string& rounds) {
  const Rounds data = pool({worked(rounds)});
  return make_report(analyze(data), data);
}

template <class Kind>
std::vector<Kind> blocks_in(const Report& report) {
  std::vector<Kind> found;
  for (const Section& section : report.sections) {
    for (const Block& block : section.blocks) {
      if (const auto* one = std::get_if<Kind>(&block)) found.push_back(*one);
    }
  }
  return found;
}

json::Value viewer_data(const Report& report) {
  const std::string page = render_html(report);
  const std::size_t start = page.find('>', page.find(R"(id="round-data")")) + 1;
  return json::parse(page.substr(start, page.find("</script>", start) - start));
}

/// The first sentence on a study whose only contrast is this one, of the benefit offered to responders.
Bullets::Item finding_on(Contrast contrast) {
  contrast.measure = &measure_of(MeasureId::offer_responder);
  const Results results{.comparisons = {{.first = "task", .second = "table", .contrasts = {contrast}}}};
  return blocks_in<Bullets>({.sections = {findings_section(results)}}).at(0).items.at(0);
}

}  // namespace

TEST_CASE("a finding gives direction, size and uncertainty, and is judged by its corrected p") {
  Contrast contrast{.leading = {TestKind::groups, -12, Interval{-20, -4}, 0.03}};
  CHECK(finding_on(contrast).text ==
        "The benefit offered to responders was 12.0 points lower in task than in table (95% interval 4.0 to "
        "20.0; p = 0.030).");
  CHECK(finding_on(contrast).tag == "Exploratory");
  contrast.primary = true;
  contrast.p_value_holm = 0.06;
  CHECK(finding_on(contrast).tag == "Primary");
  CHECK_THAT(finding_on(contrast).text, Mentions("may or may not differ") && Mentions("0.060 after Holm"));
  contrast.leading.kind = TestKind::within_game;
  CHECK(finding_on(contrast).tag == "Primary, exploratory test");
}

TEST_CASE("only an equivalence test makes conditions equivalent") {
  Contrast contrast{.leading = {TestKind::groups, 0.5, Interval{-3, 4}, 0.9}};
  CHECK_THAT(finding_on(contrast).text, Mentions("may or may not differ") && !Mentions("equivalent"));
  contrast.equivalence = {5, 0.01, Interval{-2, 3}};
  CHECK_THAT(finding_on(contrast).text, Mentions("was equivalent in task and table, within 5 points") &&
                                            Mentions("90% interval 2.0 lower to 3.0 higher"));
  contrast.equivalence->p_value = 0.2;
  CHECK_THAT(finding_on(contrast).text, Mentions("could not be shown to be equivalent"));
}

TEST_CASE("up to four comparisons among participants are told, however many more face an agent") {
  const Contrast contrast{&measure_of(MeasureId::offer_responder),
                          {TestKind::groups, -12, Interval{-20, -4}, 0.03}};
  const Comparison of_people{.first = "task", .second = "table", .contrasts = {contrast}};
  const Comparison of_agents{
      .first = "x", .second = "y", .contrasts = {contrast}, .company = Company::facing_agent};
  Results results;
  const auto told = [&] { return Report{.sections = {findings_section(results), tests_section(results)}}; };
  results.comparisons.assign(4, of_agents);
  CHECK_THAT(render_text(told()), Mentions("Differences: x minus y") && !Mentions("report.html"));
  results.comparisons.insert(results.comparisons.end(), 4, of_people);
  CHECK_THAT(render_text(told()), Mentions("12.0 points lower") &&
                                      Mentions("Differences: task minus table") && !Mentions("x minus y") &&
                                      Mentions("8 pairs of conditions"));
  CHECK(blocks_in<Figure>(told()).size() == 8);
  results.comparisons.push_back(of_people);
  CHECK_THAT(render_text(told()), !Mentions("12.0") && Mentions("9 pairs of conditions"));
}

TEST_CASE("published values stand under the condition that they are for, only if the design matches") {
  const auto conditions = analyze(pool({worked(worked_rounds)})).conditions;
  CHECK(paper_tables(conditions, {false, "task", "table"}).at(0).rows.size() == 2);
  // Task has offers of (105, 0), (105, 105), (95, 115) and (105, 0), and table of (115, -10) and (105, 0).
  CHECK_THAT(render_csv(paper_tables(conditions, {true, "table", "task"}).at(0)),
             Mentions("task,4,102.5,55,2,3,") && Mentions("\"task, as published\",,98,36,69,,0.77") &&
                 Mentions("table,2,110,-5,1,2,0.5") &&
                 Mentions("\"table, as published\",,82.3,47.6,62,,0.77"));
}

TEST_CASE("every table and figure of a simulated session says so, and nothing of a real one") {
  const auto report = [](const std::string& kind) {
    return report_on(least_header + ",kind\nx,a,1,2,R,G,accept," + kind + "\ny,a,3,4,,G,reject," + kind +
                     "\n");
  };
  const Report simulated = report("simulated");
  REQUIRE(blocks_in<Table>(simulated).size() > 8);
  REQUIRE(blocks_in<Figure>(simulated).size() > 2);
  for (const Table& table : blocks_in<Table>(simulated)) {
    CHECK_THAT(table.title, Mentions("(simulated)"));
    CHECK_THAT(render_csv(table), Mentions(",simulated"));
  }
  for (const Figure& figure : blocks_in<Figure>(simulated))
    CHECK_THAT(figure.svg, Mentions(">Simulated participants<"));
  CHECK_THAT(render_html(simulated), Mentions("4 simulated participants"));
  CHECK_THAT(render_html(report("main")), !Mentions("imulated"));

  const Rounds mixed = pool({worked(least_header + ",kind\nx,a,1,2,R,G,accept,simulated\n", "one.csv"),
                             worked(least_header + "\nx,a,1,2,,G,reject\n", "two.csv")},
                            {.mix_kinds = true});
  CHECK_THAT(make_report(analyze(mixed), mixed).title, Mentions("partly simulated"));
}

TEST_CASE("with too little data the report says what cannot be estimated, and gives the rest") {
  const Report report = report_on(least_header + "\nx,a,1,2,,GG,reject\ny,a,3,4,,,timeout\n");
  CHECK_THAT(render_text(report),
             Mentions("-125.0") && Mentions("In x, accepted benefits: there are no accepted offers") &&
                 Mentions("In y, offered benefits: there are no offers") &&
                 Mentions("In x, the weights: no finite estimate") && Mentions("cannot be made"));
  for (const Figure& figure : blocks_in<Figure>(report))
    CHECK_THAT(figure.svg, !Mentions("nan") && !Mentions("inf"));
  CHECK_THAT(render_text(make_report(analyze({}), {})), Mentions("No round has ended"));
}

TEST_CASE("columns line up, whatever their letters") {
  const Table table{"Title", {"Name", "Mean\nscore"}, {{"Zoë", "1.5"}, {"a\x1b[b", "-1000.0"}}, {"A note."}};
  CHECK(render_text({.title = "Report", .tables = {table}}) == R"(Report

Title
--------------
          Mean
Name     score
--------------
Zoë        1.5
a [b   -1000.0
--------------
A note.
)");
}

TEST_CASE("a condition's name stays text in the page, its figures and its data") {
  const std::string name = "</script><i>&x";
  const Report report = report_on(least_header + "\n" + name + ",a,1,2,R,G,accept\ny,a,3,4,R,G,accept\n");
  CHECK_THAT(render_html(report), Mentions("&#60;i&#62;&#38;x") && !Mentions("<i>"));
  const json::Value data = viewer_data(report);
  CHECK(data["words"].at(data["rounds"][0][2].get<int>()) == name);
}

TEST_CASE("a table's files keep numbers as numbers, and names as text") {
  const Table table{"Table 9. 5% of a_b",
                    {"Name", "Mean\nscore", "Range"},
                    {{"=A1\\x", cell::of_number(-1.25), cell::of_interval(Interval{-2, 0.5}, 1)},
                     {"[b]&c", cell::of_number(std::nullopt), cell::of_interval(std::nullopt, 1)}}};
  CHECK_THAT(render_csv(table), Mentions("Name,Mean score,Range: low,Range: high") &&
                                    Mentions("'=A1\\x,-1.25,-2,0.5") && Mentions("[b]&c,,,"));
  CHECK_THAT(render_latex(table), Mentions(R"(\caption{5\% of a\_b})") && Mentions("{lrr}") &&
                                      Mentions(R"({}=A1\textbackslash{}x & $-$1.3 & [$-$2.0, 0.5] \\)") &&
                                      Mentions(R"({}[b]\&c & n/a & n/a \\)"));
}

TEST_CASE("the page holds each round's offer, but nothing of somebody who withdrew") {
  const json::Value data = viewer_data(
      report_on(least_header + ",proposer_withdrawn\nx,b,ann,bo,BY,G,reject,0\nx,a,gone,cy,R,G,accept,1\n"));
  const json::Value& round = data["rounds"][0];
  std::vector<std::string> words;
  for (std::size_t i = 7; i < 14; ++i) words.push_back(data["words"].at(round.at(i).get<int>()));
  CHECK(words == std::vector<std::string>{"b", "ann", "bo", "made", "reject", "BY", "G"});
  CHECK(round.at(14) == 95);
  CHECK(round.at(15) == 115);
  CHECK(data["games"].at(round[6].get<int>()).at(0).at(0) == "RGBY");
  CHECK(data["rounds"][1].size() == 6);
  CHECK_THAT(data.dump(), !Mentions("gone"));
}

TEST_CASE("the page's chips have the colours that participants saw, in the same order") {
  const auto colours = [](const std::string& file, const std::string& before) {
    const std::string source = contents_of(source_path(file));
    std::vector<int> found;
    for (auto at = source.find(before); at != std::string::npos; at = source.find(before, at + 1))
      found.push_back(std::stoi(source.substr(at + before.size(), 6), nullptr, 16));
    return found;
  };
  const std::vector<int> seen = colours("lab-client/ui/palette.cpp", "{rgb(0x");
  CHECK(seen.size() == Game::max_colors);
  CHECK(colours("analysis/report/page/rounds.js", "ground: \"#") == seen);
}

TEST_CASE("saving again removes our stale files, and nobody else's") {
  const Scratch scratch;
  const auto with_figure = [](const std::string& file) {
    return Report{.sections = {{"", {Figure{.svg = "<svg/>", .file = file}}}}};
  };
  save_report(with_figure("old"), scratch.path("out"));
  REQUIRE(contents_of(scratch.path("out/figures/old.svg")) == "<svg/>");
  const std::string own = scratch.write("out/figures/own.svg", "mine");
  const std::string outside = scratch.write("outside.svg", "mine");
  scratch.write("out/.report.html.files",
                contents_of(scratch.path("out/.report.html.files")) + "../outside.svg\n");
  save_report(with_figure("new"), scratch.path("out"));
  CHECK_FALSE(std::filesystem::exists(scratch.path("out/figures/old.svg")));
  for (const std::string& file : {own, outside, scratch.path("out/figures/new.svg")})
    CHECK(std::filesystem::exists(file));
}

TEST_CASE("a comparison within subjects says in which orders the conditions were played") {
  const auto comparison = [](const std::string& second_group) {
    const std::string first_group = ",group,period\nx,b,1,2,B,G,accept,1,1\ny,b,1,2,Y,G,accept,1,2\n";
    return analyze(pool({worked(least_header + first_group + second_group)})).comparisons.at(0);
  };
  const Comparison one_order = comparison("y,b,3,4,Y,G,accept,2,10\nx,b,3,4,B,G,accept,2,9\n");
  CHECK_THAT(confounds_of(one_order), Mentions("CONFOUNDED: every group began with x"));
  const Comparison balanced = comparison("x,b,3,4,B,G,accept,2,2\ny,b,3,4,Y,G,accept,2,1\n");
  CHECK(confounds_of(balanced).empty());
  CHECK_THAT(comparison_table(balanced).notes.at(0),
             Mentions("4 participants played both") && Mentions("began with x: 1; with y: 1."));
}

TEST_CASE("the methods paragraph follows the design") {
  Results results;
  results.design.periods = 5;
  results.design.study = {
      .periods = 6,
      .matching = Matching::Rule::partner,
      .conditions = {{"calm", ViewKind::table}, {"rushed", ViewKind::table, 0, 0, {20, 10}}}};
  const auto methods = [&] {
    return blocks_in<Paragraph>({.sections = {methods_section(results)}}).at(0).text;
  };
  CHECK_THAT(methods(), Mentions("had 6 periods") && Mentions("in a condition was 5") &&
                            Mentions("kept their partners") &&
                            Mentions("20 s to propose and 10 s to respond") &&
                            Mentions("unlimited time to decide") && !Mentions("Payment"));
  results.conditions = {{.name = "calm (facing an agent)"}};
  results.agents["ours"] = {.played = 6, .forfeited = 2};
  CHECK_THAT(methods(), Mentions("\"ours\" (6 rounds, 2 forfeited)") && Mentions("were told"));
  results.design.study->deception = true;
  CHECK_THAT(methods(), Mentions("deceived") && !Mentions("were told"));
  results.design.study.reset();
  CHECK_THAT(methods(), !Mentions("partners") && !Mentions("period"));
}
