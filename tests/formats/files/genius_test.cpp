#include "formats/files/genius.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "formats/files/outcome_file.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

const std::string domain_xml = R"(<negotiation_template><utility_space><objective>
<issue index="4" name="Car"><item value="none"/><item value="small"/></issue>
<issue index="5" name="Days" type="integer" lowerbound="20" upperbound="22"/>
<issue index="9" name="Pay" type="real"><range lowerbound="100" upperbound="200"/></issue>
</objective></utility_space></negotiation_template>)";

const std::string profile_xml =
    R"(<utility_space><reservation value="0.3"/><discount_factor value="0"/><objective>
<issue index="9"><evaluator ftype="linear" parameter0="-1" parameter1="0.01"/></issue>
<issue index="4"><item value="small" evaluation="8"/><item value="none" evaluation="2"/>
<similarity_function><item value="none" evaluation="99"/></similarity_function></issue>
<issue index="5"><evaluator slope="0.7" offset="0.1"/></issue>
<weight index="4" value="0.2"/><weight index="5" value="0.3"/><weight index="9" value="0.5"/>
</objective></utility_space>)";

GeniusProfile profile_with(const std::string& part, const std::string& replacement) {
  return parse_genius_profile(boost::replace_first_copy(profile_xml, part, replacement), "p.xml",
                              parse_genius_domain(domain_xml, "d.xml", 5));
}

GeniusDomain domain_with(const std::string& part, const std::string& replacement, int grid = 5) {
  return parse_genius_domain(boost::replace_first_copy(domain_xml, part, replacement), "d.xml", grid);
}

TEST_CASE("a profile's utilities are those worked out by hand") {
  const GeniusDomain genius = parse_genius_domain(domain_xml, "d.xml", 5);
  const auto [profile, warnings] = parse_genius_profile(profile_xml, "p.xml", genius);
  CHECK(genius.domain.outcome_count() == 2 * 3 * 5);
  CHECK(genius.domain.issues()[2].values == std::vector<std::string>{"100", "125", "150", "175", "200"});
  // No car, 21 days and 125; then a small car, 22 days (1.5, clamped) and 200.
  CHECK(profile.utility(genius.domain, 6) == Approx(0.2 * 0.25 + 0.3 * 0.8 + 0.5 * 0.25));
  CHECK(profile.utility(genius.domain, 29) == 1);
  CHECK(profile.reservation == 0.3);
  CHECK(profile.discount == 1);
  CHECK(warnings.empty());
}

TEST_CASE("a real value may be evaluated by a triangle, a constant or as a price") {
  const std::string linear = R"(ftype="linear" parameter0="-1" parameter1="0.01")";
  CHECK(profile_with(linear, R"(ftype="triangular" parameter0="100" parameter1="175" parameter2="125")")
            .profile.evaluations[2] == std::vector<double>{0, 1, 0.5, 0, 0});
  CHECK(profile_with(linear, R"(ftype="constant" parameter0="0.4")").profile.evaluations[2] ==
        std::vector(5, 0.4));
  const auto price =
      profile_with(R"(index="9">)", R"(index="9" type="price"><range lowerbound="100" upperbound="150"/>)");
  CHECK(price.profile.evaluations[2] == std::vector<double>{0, 0.5, 1, 1, 1});
  CHECK_THAT(price.warnings.at(0), Mentions("p.xml:2") && Mentions("costs"));
}

TEST_CASE("a real-valued issue ends exactly at its upper bound") {
  const GeniusDomain genius = domain_with(R"("100" upperbound="200")", R"("0.2" upperbound="0.9")");
  const std::vector<Outcome> outcomes = parse_outcomes("Car,Days,Pay\nnone,20,0.9\n", "o.csv", genius);
  CHECK(outcomes == std::vector<Outcome>{4});
}

TEST_CASE("weights that do not add up are kept, with a warning") {
  const auto [profile, warnings] = profile_with("0.5", "0.9");
  CHECK(profile.weights[2] == 0.9);
  CHECK(profile.utility(parse_genius_domain(domain_xml, "d.xml", 5).domain, 29) == 1);
  CHECK_THAT(warnings.at(0), Mentions("1.4"));
}

TEST_CASE("a broken, foreign or nonlinear profile is refused with its line") {
  CHECK_THROWS_WITH(profile_with("</objective>", ""), Mentions("p.xml:7") && Mentions("well-formed"));
  CHECK_THROWS_WITH(profile_with("0.2", "0,2"), Mentions("p.xml:6") && Mentions("decimal point"));
  CHECK_THROWS_WITH(profile_with("small", "large"), Mentions("p.xml:3") && Mentions("\"small\" of \"Car\""));
  CHECK_THROWS_WITH(profile_with("index=\"5\"", "index=\"6\""), Mentions("another domain"));
  CHECK_THROWS_WITH(profile_with("<weight index=\"4\" value=\"0.2\"/>", ""),
                    Mentions("no <weight index=\"4\">"));
  CHECK_THROWS_WITH(profile_with("<objective>", "<objective><hyperRectangle/>"), Mentions("nonlinear"));
  CHECK_THROWS_WITH(profile_with(profile_xml, domain_xml), Mentions("domain first"));
}

TEST_CASE("a broken or oversized domain is refused") {
  CHECK_THROWS_WITH(domain_with("\"22\"", "\"999999999\""), Mentions("d.xml:3") && Mentions("10000 values"));
  CHECK_THROWS_WITH(domain_with("\"22\"", "\"9000\"", 9000), Mentions("more than 10000000 outcomes"));
  CHECK_THROWS_WITH(domain_with("small", "none"), Mentions("\"none\" twice"));
  CHECK_THROWS_WITH(domain_with("index=\"5\"", "index=\"4\""), Mentions("two issues have the index 4"));
  CHECK_THROWS_WITH(domain_with("integer", "fuzzy"), Mentions("\"fuzzy\""));
  CHECK_THROWS_WITH(domain_with(domain_xml, ""), Mentions("well-formed"));
}

}  // namespace
}  // namespace ctlab
