#include "formats/files/genius_writer.hpp"

#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

void check_written_profile(const GeniusDomain& genius, const Profile& profile) {
  const GeniusDomain beside = parse_genius_domain(format_genius_domain(genius), "domain.xml");
  CHECK(beside.domain == genius.domain);
  for (const GeniusDomain* domain : {&genius, &beside}) {
    const Profile read =
        parse_genius_profile(format_genius_profile(genius, profile), "p.xml", *domain).profile;
    CHECK(read.utilities() == profile.utilities());
    CHECK(read.reservation == profile.reservation);
    CHECK(read.discount == profile.discount);
  }
}

TEST_CASE("a written profile keeps any shape over numeric issues, and the domain's indices") {
  const GeniusDomain genius = parse_genius_domain(R"(<negotiation_template><utility_space><objective>
<issue index="7" name="Days" type="integer" lowerbound="3" upperbound="5"/>
<issue index="4" name="Rate" type="real"><range lowerbound="0" upperbound="1"/></issue>
</objective></utility_space></negotiation_template>)",
                                                  "d.xml", 4);
  check_written_profile(genius, {{0.7, 0.3}, {{0.1, 1, 0.4}, {0.5, 0.25, 0, 0.125}}, 0.35, 0.9});
}

TEST_CASE("names and values that look like markup stay text in written Genius files") {
  const Domain domain(
      {{R"(<a b="c"> & 'd')", {"]]><!--", "&amp;", "zwölf €", "two\nlines"}}, {"Unwanted", {"x", "y"}}});
  check_written_profile(as_genius_domain(domain), {{0.5, 0.5}, {{0, 1, 0.5, 0.25}, {0, 0}}});
}

}  // namespace
}  // namespace ctlab::testing
