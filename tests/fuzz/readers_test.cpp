#include "tests/fuzz/readers/readers.hpp"

#include "game/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace ctlab::testing {
namespace {

std::string damaged(std::string text, Random& random) {
  static const std::vector<std::string> pieces{"",   "0",  "-1", "1e999", "99999999999", "\"", "\n",
                                               "[]", "{}", ",",  "\xff",  "null",        "."};
  const auto size = static_cast<int>(text.size());
  return text.replace(random.below(size), random.below(4),
                      pieces[random.below(static_cast<int>(pieces.size()))]);
}

TEST_CASE("every reader accepts its seeds, and meets a damaged one with an InputError at worst") {
  Random random(1);
  for (const Reader& reader : all_readers()) {
    INFO(reader.name);
    const std::vector<std::string> seeds = reader.seeds();
    for (const std::string& seed : seeds) {
      INFO(seed.substr(0, 300));
      CHECK_NOTHROW(reader.read(seed));
    }
    for (std::size_t trial = 0; trial < 100; ++trial) {
      INFO(trial);
      CHECK_NOTHROW(accepts(reader, damaged(seeds[trial % seeds.size()], random)));
    }
  }
}

TEST_CASE("what the fuzzer once found does no harm") {
  const std::vector<Reader> readers = all_readers();
  for (const auto& entry : std::filesystem::directory_iterator(source_path("tests/fuzz/found"))) {
    const std::string name = entry.path().filename();
    INFO(name);
    const auto reader = std::ranges::find(readers, name.substr(0, name.find('.')), &Reader::name);
    REQUIRE(reader != readers.end());
    CHECK_NOTHROW(accepts(*reader, contents_of(entry.path())));
  }
}

}  // namespace
}  // namespace ctlab::testing
