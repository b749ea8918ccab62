#include "formats/wire/json.hpp"

#include <string>

#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

std::string in_lists(int depth, const std::string& inner) {
  return std::string(depth, '[') + inner + std::string(depth, ']');
}

TEST_CASE("JSON may nest up to the limit, and brackets in texts do not count") {
  const std::string brackets = R"("[{\"[{")";
  const std::string backslash_and_list = R"("]\\", [1])";
  CHECK(json::parse(in_lists(json::max_depth, brackets)).is_array());
  CHECK_THROWS_WITH(json::parse(in_lists(json::max_depth, backslash_and_list)), Mentions("nested deeper"));
}

TEST_CASE("a list of very many objects is read without delay") {
  constexpr int count = 200'000;
  std::string objects = "{}";
  for (int i = 1; i < count; ++i) objects += ",{}";
  CHECK(static_cast<int>(json::parse(in_lists(1, objects)).size()) == count);
}

}  // namespace
}  // namespace ctlab
