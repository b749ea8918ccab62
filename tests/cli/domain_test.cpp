// The ANAC competitions' domains, against Genius's Nash points and frontiers from exact fractions.
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"
#include "tests/support/process.hpp"

namespace ctlab::testing {
namespace {

using Utilities = std::array<double, 2>;

bool among_points(const nlohmann::json& points, Utilities wanted) {
  return std::ranges::any_of(points.get<std::vector<Utilities>>(), [&](Utilities point) {
    return std::abs(point[0] - wanted[0]) < 1e-4 && std::abs(point[1] - wanted[1]) < 1e-4;
  });
}

void check_domain(const nlohmann::json& info, const nlohmann::json& reference) {
  for (const char* key : {"outcomes", "reservation", "discount"}) CHECK(info.at(key) == reference.at(key));
  CHECK(info.at("pareto").size() == reference.at("pareto").size());
  for (const Utilities point : reference.at("pareto").get<std::vector<Utilities>>())
    CHECK(among_points(info.at("pareto"), point));
  // A tied point counts.
  const auto product = [](Utilities point) { return point[0] * point[1]; };
  CHECK(product(info.at("nash")) == Approx(product(reference.at("nash"))).margin(1e-4));
  CHECK(among_points(reference.at("pareto"), info.at("nash")));
}

TEST_CASE("every published domain opens, and matches its reference") {
  const auto folder = reference_file("data/genius");
  if (!folder) return;
  int references = 0;
  for (const auto& entry : std::filesystem::directory_iterator(*folder)) {
    const std::filesystem::path& domain = entry.path();
    INFO(domain.filename());
    const Finished info = run_ctlab(
        {"domain", "info", domain / "domain.xml", domain / "first.xml", domain / "second.xml", "--json"});
    REQUIRE(info.status == 0);
    if (!std::filesystem::exists(domain / "reference.json")) continue;
    check_domain(nlohmann::json::parse(info.out),
                 nlohmann::json::parse(contents_of(domain / "reference.json")));
    ++references;
  }
  CHECK(references == 6);
}

TEST_CASE(
    "domain estimate reads bids as a spreadsheet saves them, and names a value that is not the domain's") {
  const Scratch scratch;
  const std::string domain = scratch.write("d.xml", R"(<negotiation_template><utility_space><objective>
<issue index="1" name="Lease car"><item value="yes"/><item value="no"/></issue>
<issue index="2" name="Rate" type="real"><range lowerbound="-1" upperbound="0"/></issue>
</objective></utility_space></negotiation_template>)");
  const auto estimate = [&](const std::string& bids) {
    return run_ctlab({"domain", "estimate", domain, "--grid", "2", "--model", "frequency", "--bids",
                      scratch.write("b.csv", bids)});
  };
  // Weights 2 and 1; counts 1 and 3, and 2 and 2.
  const std::string expected = "Lease car,Rate,utility\nyes,-1,0.555556\nyes,0,0.555556\nno,-1,1\nno,0,1\n";
  CHECK(estimate("Lease car,Rate\nno,-1\nno,0\n").out == expected);
  CHECK(estimate("My bids\r\nturn;RATE;lease_car\r\n1;-0,9;No\r\n\r\n2;-0,2; NO\r\n").out == expected);
  CHECK_THAT(estimate("Lease car,Rate\nmaybe,0\n").err, Mentions("b.csv:2") && Mentions("\"yes\", \"no\""));
  CHECK_THAT(estimate("Lease car,Rate\nno,3\n").err, Mentions("from -1 to 0"));
}

TEST_CASE("domain estimate learns from comparisons and trends, and saves a profile that it can read") {
  const Scratch scratch;
  const std::string domain = scratch.write("d.xml", R"(<negotiation_template><utility_space><objective>
<issue index="3" name="Car"><item value="yes"/><item value="no"/></issue>
<issue index="4" name="Hours" type="integer" lowerbound="1" upperbound="3"/>
</objective></utility_space></negotiation_template>)");
  const auto estimate = [&](const std::string& rows, const std::vector<std::string>& flags = {}) {
    std::vector<std::string> command{"domain", "estimate", domain, "--comparisons",
                                     scratch.write("c.csv", "Car,Hours\n" + rows)};
    command.insert(command.end(), flags.begin(), flags.end());
    return run_ctlab(command);
  };
  const std::string header = "Car,Hours,utility\n";
  CHECK(estimate("no,2\nyes,2\n").out == header + "yes,1,0\nyes,2,0\nyes,3,0\nno,1,1\nno,2,1\nno,3,1\n");
  CHECK(estimate("", {"--falling", "hours"}).out ==
        header + "yes,1,1\nyes,2,0.5\nyes,3,0\nno,1,1\nno,2,0.5\nno,3,0\n");
  CHECK_THAT(estimate("no,2\nyes,2\nno,1\n").err, Mentions("c.csv:4") && Mentions("no partner"));
  CHECK_THAT(estimate("", {"--rising", "Pay"}).err, Mentions(R"("Car", "Hours")"));
  CHECK(estimate("", {"--rising", "Car", "--falling", "Car"}).status == 2);
  CHECK(estimate("", {"--bids", "b.csv"}).status == 2);

  const std::string saved = scratch.path("me.xml");
  REQUIRE(estimate("no,2\nyes,2\n", {"--save-profile", saved}).status == 0);
  for (const std::string& file : {domain, scratch.path("me-domain.xml")})
    CHECK_THAT(run_ctlab({"domain", "info", file, saved, saved, "--json"}).out,
               Mentions(R"("pareto":[[1.0,1.0]])"));
  CHECK_THAT(estimate("", {"--save-profile", domain}).err, Mentions("exists already"));
}

TEST_CASE("domain info, estimate and check read a domain in TOML") {
  const std::string domain = source_path("experiments/studies/adviser/job-contract.toml");
  const auto info = nlohmann::json::parse(run_ctlab({"domain", "info", domain, "--json"}).out);
  CHECK(info.at("outcomes") == 5 * 4 * 3 * 3 * 3);
  CHECK(info.at("reservation").get<Utilities>() == Utilities{0.35, 0.35});
  CHECK(run_ctlab({"domain", "info", domain, "a.xml", "b.xml"}).status == 2);
  CHECK(run_ctlab({"domain", "info", "domain.xml"}).status == 2);

  const Scratch scratch;
  const std::string bid = R"("60,000 EUR",None,In 3 months,31 days,Harbour)";
  const std::string bids =
      scratch.write("b.csv", "Salary,Days at home,Start,Yearly leave,Office\n" + bid + "\n");
  CHECK_THAT(run_ctlab({"domain", "estimate", domain, "--bids", bids}).out, Mentions(bid + ",1\n"));

  const auto design =
      nlohmann::json::parse(run_ctlab({"check", source_path("experiments/studies/adviser"), "--json"}).out);
  CHECK(design.at("domains").at(0).at("no_deal").at("responder") == 35);
  CHECK(design.at("domains").at(2).at("practice") == true);
  CHECK(design.at("conditions").at(0).at("adviser") == "both");
}

TEST_CASE("domain info tells when no outcome is worth a deal to both") {
  const Scratch scratch;
  const std::string domain = scratch.write("d.xml", R"(<negotiation_template><utility_space><objective>
<issue index="1" name="Cake"><item value="mine"/><item value="yours"/></issue></objective></utility_space></negotiation_template>)");
  const auto profile = [&](const std::string& liked, const std::string& other) {
    return scratch.write(liked + ".xml",
                         R"(<utility_space><reservation value="0.5"/><objective><weight index="1" value="1"/>
<issue index="1"><item evaluation="4" value=")" +
                             liked + R"("/><item evaluation="1" value=")" + other +
                             R"("/></issue></objective></utility_space>)");
  };
  std::vector<std::string> command{"domain", "info", domain, profile("mine", "yours"),
                                   profile("yours", "mine")};
  CHECK_THAT(run_ctlab(command).out, Mentions("Outcomes: 2") && Mentions("Cake") && Mentions("none"));
  command.emplace_back("--json");
  CHECK_THAT(run_ctlab(command).out,
             Mentions(R"("nash":null,"kalai":null,"pareto":[[0.25,1.0],[1.0,0.25]])"));
}

}  // namespace
}  // namespace ctlab::testing
