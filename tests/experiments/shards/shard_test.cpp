#include "experiments/shards/shard.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace ctlab::testing {
namespace {

namespace fs = std::filesystem;

const ShardedRun some_run{"power", "abc", std::string("a\n\0\xff plan", 9)};

void run_shard(const std::string& folder, Shard shard, const ShardedRun& run = some_run) {
  start_shard(folder, run, shard);
  finish_shard(folder, run, shard, "result\n" + std::to_string(shard.number));
}

std::string with_replaced(std::string text, const std::string& old_part, const std::string& new_part) {
  return text.replace(text.find(old_part), old_part.size(), new_part);
}

TEST_CASE("every unit is in exactly one shard, however many shards there are") {
  const auto units = GENERATE(as<std::size_t>{}, 0, 1, 5, 12);
  const int count = GENERATE(1, 2, 5, 13);
  std::vector<int> times(units);
  for (int number = 1; number <= count; ++number) {
    const Shard shard{number, count};
    CHECK(shard.share_of(units) <= units / count + 1);
    for (std::size_t position = 0; position < shard.share_of(units); ++position) {
      ++times.at(shard.unit(position));
      CHECK(shard.holds(shard.unit(position)));
      CHECK(shard.holds(shard.unit(position) + 1) == (count == 1));
    }
  }
  CHECK(times == std::vector<int>(units, 1));
}

TEST_CASE("a shard is typed as I/N, from 1") {
  CHECK(parse_shard("3/8") == Shard{3, 8});
  CHECK(parse_shard("008 / 8") == Shard{8, 8});
  for (const char* typed : {"0/8", "9/8", "-1/8"})
    CHECK_THROWS_WITH(parse_shard(typed), Mentions("1/8 to 8/8"));
  for (const char* typed : {"3", "/8", "3/", "{}/8", "1/2/3", "1.5/2", "1/99999999999"})
    CHECK_THROWS_WITH(parse_shard(typed), Mentions("write I/N"));
  for (const char* typed : {"1/0", "1/100001"})
    CHECK_THROWS_WITH(parse_shard(typed), Mentions("1 to 100000"));
}

TEST_CASE("shards are gathered in order, from folders, their parents or files") {
  const Scratch scratch;
  run_shard(scratch.path("z"), {1, 3});
  run_shard(scratch.path("a/b"), {2, 3});
  run_shard(scratch.path("z"), {3, 3});
  scratch.write("z/._power-1-of-3.shard", "a Mac's twin");
  scratch.write("z/power-1-of-3.shard.77.part", "a killed writer's");
  start_shard(scratch.path("first-try"), some_run, {2, 3});
  for (const std::vector<fs::path>& places : std::vector<std::vector<fs::path>>{
           {scratch.path()},
           {scratch.path("a/b/power-2-of-3.shard"), scratch.path("z"), scratch.path("a/../z/")}}) {
    const GatheredShards gathered = gather_shards(places);
    CHECK(gathered.run == some_run);
    CHECK(gathered.results == std::vector<std::string>{"result\n1", "result\n2", "result\n3"});
  }
}

TEST_CASE("one refusal names the missing, unfinished and doubled shards") {
  const Scratch scratch;
  CHECK_THROWS_WITH(gather_shards({scratch.path()}), Mentions("found no shard"));
  for (const int number : {1, 3, 8}) run_shard(scratch.path("a"), {number, 9});
  start_shard(scratch.path("a"), some_run, {4, 9});
  run_shard(scratch.path("b"), {3, 9});
  CHECK_THROWS_WITH(gather_shards({scratch.path("a"), scratch.path("b"), scratch.path("c")}),
                    Mentions("missing: shards 2,5-7,9;") && Mentions("unfinished: shard 4;") &&
                        Mentions("doubled: shard 3") && Mentions("b/power-3-of-9.shard") &&
                        Mentions("c does not exist"));
}

TEST_CASE("a shard that does not belong is named, with the reason") {
  const Scratch scratch;
  for (const int number : {1, 2, 3}) run_shard(scratch.path(), {number, 3});
  const std::string name = "power-1-of-3.shard";
  const std::string sound = contents_of(scratch.path(name));
  std::string expected;
  SECTION("other inputs") {
    run_shard(scratch.path(), {1, 3}, {"power", "other", ""});
    expected = name + ": from other input files or options, unlike " + scratch.path("power-2-of-3.shard");
  }
  SECTION("a new run that has not yet replaced the old") {
    start_shard(scratch.path(), {"power", "other", ""}, {1, 3});
    expected = "power-1-of-3.started";
  }
  SECTION("another count") {
    run_shard(scratch.path(), {1, 2});
    expected = "from a run of 2 shards";
  }
  SECTION("another command") {
    run_shard(scratch.path(), {1, 3}, {"tournament", "abc", ""});
    expected = "from ctlab tournament";
  }
  SECTION("another version") {
    scratch.write(name, with_replaced(sound, R"("version":")", R"("version":"99.)"));
    expected = "from ctlab 99.";
  }
  SECTION("a newer format") {
    scratch.write(name, "{\"format\":2}\n");
    expected = name + " has format 2";
  }
  SECTION("damage") {
    scratch.write(name,
                  GENERATE_COPY(as<std::string>{}, sound.substr(0, sound.size() - 1), sound.substr(0, 20),
                                std::string(), with_replaced(sound, "result", "resolt"),
                                with_replaced(sound, R"("shard":1)", R"("shard":2)")));
    expected = name + " is damaged";
  }
  CHECK_THROWS_WITH(gather_shards({scratch.path()}), Mentions(expected));
}

TEST_CASE("shards are merged only by the version that wrote them") {
  const Scratch scratch;
  run_shard(scratch.path(), {1, 1});
  const std::string name = "power-1-of-1.shard";
  scratch.write(name, with_replaced(contents_of(scratch.path(name)), R"("version":")", R"("version":"99.)"));
  CHECK_THROWS_WITH(gather_shards({scratch.path()}), Mentions("merge with the ctlab that wrote them"));
}

}  // namespace
}  // namespace ctlab::testing
