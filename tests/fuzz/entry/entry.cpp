// libFuzzer's entry, which scripts/fuzz.sh drives. CTLAB_READER names the reader. With CTLAB_SEEDS, it writes
// the readers' seeds into that folder and prints their names.
#include <fmt/format.h>

#include <cstdint>
#include <cstdlib>

#include "formats/files/file.hpp"
#include "tests/fuzz/readers/readers.hpp"

namespace ctlab::testing {
namespace {

void write_seeds(const std::filesystem::path& folder) {
  for (const Reader& reader : all_readers()) {
    int number = 0;
    for (const std::string& seed : reader.seeds())
      write_file(folder / reader.name / fmt::format("seed-{}", ++number), seed);
    fmt::print("{}\n", reader.name);
  }
}

Reader& chosen_reader() {
  static Reader reader;
  return reader;
}

}  // namespace
}  // namespace ctlab::testing

// NOLINTBEGIN(readability-identifier-naming, concurrency-mt-unsafe)
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  using namespace ctlab::testing;
  if (const char* folder = std::getenv("CTLAB_SEEDS")) {
    write_seeds(folder);
    std::exit(0);
  }
  const char* name = std::getenv("CTLAB_READER");
  for (const Reader& reader : all_readers()) {
    if (name != nullptr && reader.name == name) chosen_reader() = reader;
  }
  if (chosen_reader().read) return 0;
  fmt::print(stderr, "There is no reader of that name; tests/fuzz/readers lists them.\n");
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace ctlab::testing;
  accepts(chosen_reader(), {reinterpret_cast<const char*>(bytes), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming, concurrency-mt-unsafe)
