// Clients and servers of release 1 must go on working with this one.
#include <nlohmann/json.hpp>

#include "experiments/study/study_file.hpp"
#include "tests/lab/full_study.hpp"
#include "tests/lab/wire_script.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace ctlab::testing {
namespace {

std::vector<WireLine> released_lines() {
  return lines_of_script(contents_of(source_path("tests/released/1/wire.txt")));
}

/// Later releases may add keys.
bool says_as_much(const std::string& now, const std::string& then) {
  const nlohmann::json changes =
      nlohmann::json::diff(nlohmann::json::parse(then), nlohmann::json::parse(now));
  return std::ranges::all_of(changes, [](const nlohmann::json& change) {
    return change.at("op") == "add" && !change.at("path").get<std::string>().ends_with("/-");
  });
}

TEST_CASE("clients of release 1 are sent all that they were sent then, in that order") {
  const std::vector<WireLine> lines = released_lines();
  FakeLab lab(shared(load_study(source_path("tests/released/1/study/study.toml"))));
  const std::map<char, FakeSeat*> seats = replay_script(lab, lines);
  std::map<char, std::size_t> heard;
  for (const WireLine& line : lines) {
    if (line.from_client) continue;
    const std::vector<std::string>& received = seats.at(line.seat)->received;
    std::size_t& next = heard[line.seat];
    while (next < received.size() && !says_as_much(received[next], line.message)) ++next;
    INFO(line.seat << " < " << line.message);
    REQUIRE(next++ < received.size());
  }
  CHECK(heard.size() == 5);
  CHECK(seats.at('A')->page<wire::EndPage>().complete);
}

TEST_CASE("the client reads all that a server of release 1 sent") {
  for (const WireLine& line : released_lines()) {
    INFO(line.message);
    if (!line.from_client)
      CHECK(says_as_much(wire::encode(wire::decode_server_message(line.message)), line.message));
  }
}

TEST_CASE("a client of a newer release is told of the versions") {
  FakeLab lab(shared(visit_study()));
  const FakeSeat& seat = lab.greet({.wire = 99, .code = FakeLab::code, .token = "a-token-of-16-bytes"});
  REQUIRE(seat.goodbye);
  CHECK(seat.goodbye->reason == wire::Goodbye::Reason::wrong_version);
  CHECK_THAT(seat.goodbye->detail, Mentions("not 99"));
}

}  // namespace
}  // namespace ctlab::testing
