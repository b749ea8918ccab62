#include "formats/files/listing_file.hpp"

#include <set>

#include "game/price_scenario.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace ctlab {
namespace {

ListingFile listings_of(const std::string& text) { return parse_listings(text, "l.csv"); }

/// The buyer is shown the first of the seller's two lines.
std::string craigslist_entry(const std::string& id, const std::string& target) {
  const std::string item =
      R"("item": {"Category": "bike", "Price": 200, "Title": "► Bike！", "Description": )";
  return R"({"events": [{"data": "hi"}], "scenario": {"uuid": ")" + id +
         R"(", "kbs": [{"personal": {"Role": "seller", "Target": 200}, )" + item +
         R"(["\uf076\tRed\u200e", "Bent"]}}, {"personal": {"Role": "buyer", "Target": )" + target + "}, " +
         item + R"(["\uf076\tRed\u200e"]}}]}})";
}

TEST_CASE("a CSV row becomes a listing, with its texts tidied") {
  const ListingFile file = listings_of(
      "Our listings\r\nID,Title,Price,Target,Category,Description,Note,Currency\r\n"
      "a, Old  lamp ,45.5,30,home,\"Brass\r\n\r\nWorks\",NA,CHF\r\n,Rug,9,5,,,Worn,\r\n");
  CHECK(file.ids == std::vector<std::string>{"a", "listing-2"});
  CHECK(file.listings.at(0) == Listing{"Old lamp", "home", "Brass\nWorks", "", "CHF ", 45.5, 30});
  CHECK(file.listings.at(1) == Listing{"Rug", "", "", "Worn", "CHF ", 9, 5});
}

TEST_CASE("a row of totals is no listing") {
  CHECK(listings_of("title,price,target\nTotal gym,9,5\nRug,3,2\nTOTAL,12,7\n").listings.size() == 2);
}

TEST_CASE("a sum may be written as people write it") {
  const auto [cell, written] = GENERATE(table<std::string, std::string>({{"1200", "$1,200"},
                                                                         {"1,200", "$1,200"},
                                                                         {"$1,200", "$1,200"},
                                                                         {"$ 1,200.50", "$1,200.50"},
                                                                         {"12,5", "$12.50"},
                                                                         {"1.200 €", "€1,200"},
                                                                         {"1.200,50€", "€1,200.50"},
                                                                         {"1 200 EUR", "EUR 1,200"},
                                                                         {"£12.99", "£12.99"},
                                                                         {"CHF 1'200", "CHF 1,200"}}));
  const Listing listing = listings_of("title;price;target\nLamp;" + cell + ";2\n").listings.at(0);
  CHECK(listing.written(listing.price) == written);
}

TEST_CASE("a listing that cannot be played is refused at its line") {
  const auto refused = [](const std::string& row, const std::string& cause) {
    CHECK_THROWS_WITH(listings_of("id;title;price;target\na;Lamp;10;5\n" + row + "\n"),
                      Mentions("l.csv:3: ") && Mentions(cause));
  };
  refused("b;Rug;10;10", "below the price");
  refused("b;Rug;10;", "\"target\" should be a sum");
  refused("b;Rug;1.2k;5", "\"price\" should be a sum");
  refused("b;Rug;1.200;1", "could be 1.2 or 1200");
  refused("b;Rug;2000000000;5", "at most 1,000,000,000");
  refused("b; ;10;5", "title is empty");
  refused("b;" + std::string(201, 'x') + ";10;5", "the limit is 200");
  refused("a;Rug;10;5", "two listings are called \"a\"");
  CHECK_THROWS_WITH(listings_of("title,price,target\n"), Mentions("no listing"));
  CHECK_THROWS_WITH(listings_of("title,price\nLamp,3\n"), Mentions("target"));
}

TEST_CASE("CraigslistBargain gives each scenario once, with what only the seller knows as the note") {
  const ListingFile file =
      listings_of("\xEF\xBB\xBF[" + craigslist_entry("a", "140") + "," + craigslist_entry("a", "140") + "," +
                  craigslist_entry("b", "200") + "," + craigslist_entry("c", "null") + "]");
  CHECK(file.ids == std::vector<std::string>{"a"});
  CHECK(file.listings.at(0) == Listing{"Bike!", "bike", "Red", "Bent", "$", 200, 140});
  CHECK(file.left_out == 2);
  CHECK_THROWS_WITH(listings_of("[" + craigslist_entry("a", "140") + R"(, {"title": "Lamp"}])"),
                    Mentions("l.csv: entry 2: ") && Mentions("CraigslistBargain"));
  CHECK_THROWS_WITH(listings_of("[\n{"), Mentions("line 2"));
  CHECK_THROWS_WITH(listings_of(std::string(100, '[')), Mentions("nested too deeply"));
}

TEST_CASE("the published splits of CraigslistBargain are read whole") {
  // The counts are of distinct uuids, by Python's json.
  for (const auto& [name, count] : {std::pair{"dev", 399}, {"test", 525}}) {
    const auto path = testing::reference_file(std::string("data/dialogue/craigslist/") + name + ".json");
    if (!path) return;
    const ListingFile file = read_listings(*path);
    CHECK(std::ssize(file.listings) == count);
    for (const Listing& listing : file.listings) REQUIRE_NOTHROW(PriceScenario(listing));
  }
}

TEST_CASE("the dozen built-in listings can all be played") {
  const ListingFile& file = built_in_listings();
  CHECK(std::set(file.ids.begin(), file.ids.end()).size() == 12);
  for (const Listing& listing : file.listings) CHECK_NOTHROW(PriceScenario(listing));
}

}  // namespace
}  // namespace ctlab
