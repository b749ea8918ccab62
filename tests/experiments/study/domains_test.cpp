#include <regex>

#include "experiments/domains/domain_entries.hpp"
#include "experiments/payment/estimate.hpp"
#include "experiments/schedule/schedule_file.hpp"
#include "experiments/study/review.hpp"
#include "experiments/study/templates.hpp"
#include "game/frontier.hpp"
#include "tests/experiments/study/samples.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

/// Outcomes: 0 low with car, 1 low without, 2 high with car, 3 high without. The totals are 800 and 500.
const std::string wage_domain = R"(title = "Wages"
proposer = { role = "Worker", note = "Mine", reservation = 200 }
responder = { role = "Firm", note = "Yours", reservation = 50, discount = 0.5 }
[[issues]]
name = "Wage"
values = [2000, 2500.5]
proposer = [100, 300]
responder = [400, 0]
[[issues]]
name = "Car"
values = ["yes", "no"]
proposer = [500, 0]
responder = [0, 100]
)";

const std::string wage_entry = "[[domains]]\nfile = \"wages.toml\"\n";

/// `rest` starts at line 3.
Study domain_study(const std::string& rest, StudyFiles files = {}, int periods = 1,
                   const std::string& view = "task") {
  files.emplace("wages.toml", wage_domain);
  return study_of("periods = " + std::to_string(periods) +
                      "\nprotocol = { kind = \"alternating\", turns = 6 }\n" + rest +
                      condition_section("a", view),
                  files);
}

Study with_wages_changed(const std::string& from, const std::string& to) {
  std::string text = wage_domain;
  return domain_study(wage_entry, {{"wages.toml", text.replace(text.find(from), from.size(), to)}});
}

void check_pair(BySide<Score> found, Score proposer, Score responder) {
  CHECK(found.proposer == Approx(proposer));
  CHECK(found.responder == Approx(responder));
}

std::string domain_warnings_in(const Study& study) {
  std::string all;
  for (const std::string& warning : review_study(study).warnings) all += warning + "\n";
  return all;
}

std::string ten_valued_issues(int count) {
  std::string text = "[[domains]]\nid = \"big\"\n";
  for (int i = 0; i < count; ++i) {
    text += "[[domains.issues]]\nname = \"i" + std::to_string(i) + "\"\n";
    for (const char* key : {"values", "proposer", "responder"})
      text += std::string(key) + " = [0,1,2,3,4,5,6,7,8,9]\n";
  }
  return text;
}

}  // namespace

TEST_CASE("a domain with points scores their sums, as written") {
  const Study study = domain_study(wage_entry);
  REQUIRE(study.game_count() == 1);
  CHECK(study.game_id(0) == "wages");
  const auto scenario = study.scenario(0);
  CHECK(scenario->describe(2) == "Wage: 2500.5; Car: yes");
  check_pair(scenario->scores(0), 600, 400);
  check_pair(scenario->scores(3), 300, 100);
  check_pair(scenario->no_deal(), 200, 50);
  CHECK(scenario->discounts().responder.factor == 0.5);
  CHECK(case_of(study.domains[0]).notes == BySide<std::string>{"Mine", "Yours"});
}

TEST_CASE("an entry changes what its file sets, and a tournament scores utilities") {
  const Study study = domain_study(wage_entry + "id = \"w\"\npoints = 80\nproposer.reservation = 400\n");
  CHECK(study.game_id(0) == "w");
  check_pair(study.scenario(0)->scores(0), 60, 40);
  check_pair(study.scenario(0)->no_deal(), 40, 5);
  CHECK(case_of(study.domains[0]).roles.proposer == "Worker");

  const StudyFiles files{{"study.toml", wage_entry}, {"wages.toml", wage_domain}};
  StudyFolder folder(&files);
  const TomlTable top = folder.read_study();
  check_pair(read_domains(top, folder, DomainScale::utility).scenarios.at(0).scenario->scores(0), 0.75, 0.5);
}

TEST_CASE("weights and evaluations are relative, and a utility of 1 scores 100") {
  const Study study = domain_study(R"([[domains]]
id = "w"
proposer.reservation = 0.2
[[domains.issues]]
name = "A"
values = ["x", "y"]
proposer = { weight = 3, evaluations = [1, 5] }
responder = { weight = 0.5, evaluations = [1, 0] }
[[domains.issues]]
name = "B"
values = ["x", "y"]
proposer = { weight = 1, evaluations = [2, 1] }
responder = { weight = 0.5, evaluations = [0.1, 0.4] }
)");
  check_pair(study.scenario(0)->scores(0), 15 + 25, 50 + 12.5);
  check_pair(study.scenario(0)->no_deal(), 20, 0);
}

TEST_CASE("a study plays a domain in Genius XML, and passes on its warnings") {
  const auto profile = [](const std::string& weight, const std::string& slope, const std::string& offset) {
    return R"(<utility_space><reservation value="0.1"/><objective><weight index="1" value=")" + weight +
           R"("/><issue index="1" type="real"><range lowerbound="0" upperbound="1"/><evaluator ftype="linear" parameter1=")" +
           slope + R"(" parameter0=")" + offset + R"("/></issue></objective></utility_space>)";
  };
  const StudyFiles files{
      {"cake.xml",
       R"(<negotiation_template><utility_space><objective><issue index="1" name="Share" type="real">
<range lowerbound="0" upperbound="1"/></issue></objective></utility_space></negotiation_template>)"},
      {"a.xml", profile("1", "1", "0")},
      {"b.xml", profile("0.8", "-1", "1")}};
  const std::string entry = "[[domains]]\nfile = \"cake.xml\"\ngrid = 5\nproposer.profile = \"a.xml\"\n";
  const Study study = domain_study(entry + "responder = { profile = \"b.xml\", reservation = 0.3 }\n", files);
  CHECK(study.scenario(0)->outcome_count() == 5);
  check_pair(study.scenario(0)->scores(1), 25, 60);
  check_pair(study.scenario(0)->no_deal(), 10, 30);
  CHECK_THAT(domain_warnings_in(study), Mentions("b.xml"));
  CHECK_THROWS_WITH(domain_study(entry, files), Mentions("add responder.profile"));
}

TEST_CASE("a faulty domain is refused with its line and cause") {
  const auto refused = [](const std::string& from, const std::string& to, int line,
                          const std::string& cause) {
    CHECK_THROWS_WITH(with_wages_changed(from, to),
                      Mentions("wages.toml:" + std::to_string(line) + ": ") && Mentions(cause));
  };
  refused("title", "titel", 1, "did you mean \"title\"");
  refused("title = \"Wages\"", "format = 2", 1, "newer ctlab");
  refused("= 200 ", "= 900 ", 2, "from 0 to 800");
  refused("0.5", "0", 3, "discount must be a number from 0.01 to 1");
  refused("2500.5", "2000", 6, "\"2000\" twice");
  refused("2500.5", "\" \"", 6, "one line of 1 to");
  refused("[100, 300]", "[100]", 7, "has 2 values, and proposer lists 1");
  refused("[100, 300]", "[100, -300]", 7, "add the same amount");
  refused("[100, 300]", "[100, nan]", 7, "write a number");
  refused("[100, 300]", "[100, \"1,5\"]", 7, "write a number");
  refused("[400, 0]", "{ weight = 1, evaluations = [1, 0] }", 8, "for both sides in every issue");
  refused("\"Car\"", "\"Wage\"", 4, "two issues are named");
}

TEST_CASE("entries that clash, or pass a limit, are refused") {
  CHECK_THROWS_WITH(domain_study(wage_entry + wage_entry),
                    Mentions("study.toml:5: two domains are called \"wages\""));
  CHECK_THROWS_WITH(domain_study("games.count = 3\n" + wage_entry),
                    Mentions("study.toml:3: games.count is for Colored Trails"));
  CHECK_THROWS_WITH(domain_study("[[domains]]\nid = \"x\"\n"), Mentions("either a file or"));
  CHECK_THROWS_WITH(domain_study(ten_valued_issues(7)), Mentions("limit for playing one is 1000000"));
  CHECK(domain_study(ten_valued_issues(3), {}, 1, "table").scenario(0)->outcome_count() == 1000);
  CHECK_THROWS_WITH(domain_study(ten_valued_issues(4), {}, 1, "table"), Mentions("\"big\" has 10000"));
  CHECK_THROWS_WITH(domain_study("instructions = \"i.md\"\n" + wage_entry, {{"i.md", "{goal_points}"}}),
                    Mentions("plays domains"));
}

TEST_CASE("practice periods play domains of their own, which a schedule file names by id") {
  const std::string practice = "[practice]\nperiods = 1\n";
  const std::string entry = "[[practice.domains]]\nfile = \"wages.toml\"\n";
  CHECK_THROWS_WITH(domain_study(practice + wage_entry), Mentions("add [[practice.domains]]"));
  CHECK_THROWS_WITH(domain_study(practice + entry + wage_entry), Mentions("both called \"wages\""));

  const std::string sound = practice + entry + "id = \"trial\"\n" + wage_entry;
  const Study study = domain_study(sound);
  CHECK(study.paid_games() == 1);
  const std::string csv = format_schedule(make_schedule(study, rehearsal_labels(4), 1), study);
  CHECK_THAT(csv, Mentions("trial") && Mentions("wages"));
  const Study written = domain_study("matching.file = \"s.csv\"\n" + sound, {{"s.csv", csv}});
  const std::vector<Period>& periods = written.written->places->groups.at(0).periods;
  CHECK(written.game_id(periods.at(0).pairs.at(0).game) == "trial");
  CHECK(written.game_id(periods.at(1).pairs.at(0).game) == "wages");
}

TEST_CASE("the review warns of a domain met twice, and of one in which no deal pays") {
  CHECK(domain_warnings_in(domain_study(wage_entry)).empty());
  CHECK_THAT(domain_warnings_in(domain_study(wage_entry, {}, 2)), Mentions("\"wages\" in both roles"));
  for (const std::string setting : {"matching.roles = \"fixed\"\n", "preferences = \"open\"\n"})
    CHECK_THAT(domain_warnings_in(domain_study(setting + wage_entry, {}, 2)),
               Mentions("\"wages\" more than once"));
  CHECK_THAT(domain_warnings_in(domain_study(wage_entry + "responder.reservation = 500\n")),
             Mentions("no outcome of \"wages\""));
}

TEST_CASE("the least pay is that of no deal at the deadline") {
  // The firm's 0 for a high wage and a car would hide the discount, so give it 100 more for any wage.
  const Study raised = domain_study(
      "payment = { currency = \"EUR\", points_per_unit = 100, show_up_fee = 0 }\n" + wage_entry,
      {{"wages.toml", std::regex_replace(wage_domain, std::regex(R"(\[400, 0\])"), "[500, 100]")}});
  CHECK(estimate_pay(raised)->least == 25);
  CHECK(estimate_pay(raised)->greatest == 800);
}

TEST_CASE("the adviser study differs in one line, and its domains reward trading issues") {
  const Study study = parse_study(template_files("adviser"));
  CHECK(differences_in(study) == std::vector<Difference>{{"adviser", {"both", "none"}}});
  REQUIRE(study.game_id(0) == "job-contract");
  const Scenario& job = *study.domains[0].scenario;
  // The second salary, 3 days at home, a start in 1 month, 31 days of leave, and the science park.
  check_pair(Frontier(job).nash(job.no_deal()).value(), 8 + 25 + 20 + 15, 22 + 35 + 15);
}
