#include "experiments/store/session_file.hpp"

#include "experiments/session/rehearsal.hpp"
#include "experiments/study/study_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace ctlab::testing {
namespace {

/// Plays the published study into `file`.
SessionRecords store_rehearsal(SessionFile& file) {
  const auto study =
      std::make_shared<Study>(load_study(source_path("experiments/studies/task-vs-table/study.toml")));
  file.create({.id = "s1", .seed = ~Seed{0}, .code = "C"}, *study);
  Session session(study, ~Seed{0});
  std::vector<Entry> log;
  rehearse(session,
           [&](const std::vector<Entry>& entries) { log.insert(log.end(), entries.begin(), entries.end()); });
  file.append(log, 1234);
  return records_of(session);
}

TEST_CASE("a session file stands alone, and can be read while it is open") {
  const Scratch scratch;
  SessionFile file(scratch.path("a.db"));
  const SessionRecords live = store_rehearsal(file);
  const StoredSession stored = read_session(scratch.path("a.db"));
  const SessionRecords replayed = records_of(stored.session);

  CHECK(stored.info.seed == ~Seed{0});
  CHECK(stored.info.study_hash == stored.session.study().hash);
  CHECK(stored.clock == 1234);
  CHECK(stored.kind() == SessionKind::simulated);
  REQUIRE(replayed.rounds.size() == 192 + 32);
  for (std::size_t i = 0; i < live.rounds.size(); ++i) {
    REQUIRE(replayed.rounds[i].scores == live.rounds[i].scores);
    REQUIRE(replayed.rounds[i].cell_order == live.rounds[i].cell_order);
  }
}

TEST_CASE("a session file holds a study of domains, which has no games") {
  const Scratch scratch;
  const Study study = load_study(source_path("experiments/studies/adviser/study.toml"));
  SessionFile file(scratch.path("a.db"));
  file.create({.id = "s1"}, study);
  const StoredSession stored = file.read();
  CHECK(stored.session.study().hash == study.hash);
  CHECK(stored.session.study().game_id(1) == "shop-lease");
}

TEST_CASE("after a checkpoint, a copy of the main file alone has every round") {
  const Scratch scratch;
  SessionFile file(scratch.path("a.db"));
  store_rehearsal(file);
  file.checkpoint();
  std::filesystem::copy_file(scratch.path("a.db"), scratch.path("copy.db"));
  CHECK(records_of(read_session(scratch.path("copy.db")).session).rounds.size() == 192 + 32);
}

TEST_CASE("a session file has one writer, is never overwritten, and ends as one file") {
  const Scratch scratch;
  {
    SessionFile file(scratch.path("a.db"));
    store_rehearsal(file);
    CHECK_THROWS_WITH(SessionFile(scratch.path("a.db")), Mentions("another ctlab is writing"));
  }
  CHECK_FALSE(std::filesystem::exists(scratch.path("a.db-wal")));
  const std::string before = contents_of(scratch.path("a.db"));
  {
    SessionFile again(scratch.path("a.db"));
    CHECK_THROWS_WITH(store_rehearsal(again), Mentions("never overwritten"));
  }
  CHECK((contents_of(scratch.path("a.db")) == before));
}

TEST_CASE("other files, and files of a newer format, are refused untouched") {
  const Scratch scratch;
  const std::string notes = scratch.write("notes.db", std::string(200, 'x'));
  CHECK_THROWS_WITH(SessionFile(notes), Mentions("notes.db: file is not a database"));
  CHECK(contents_of(notes) == std::string(200, 'x'));
  CHECK_THROWS_WITH(read_session(scratch.path("none.db")), Mentions("no such session file"));

  {
    SessionFile file(scratch.path("a.db"));
    store_rehearsal(file);
  }
  std::string bytes = contents_of(scratch.path("a.db"));
  constexpr int last_byte_of_user_version = 63;
  bytes[last_byte_of_user_version] = SessionFile::format + 1;
  CHECK_THROWS_WITH(read_session(scratch.write("newer.db", bytes)), Mentions("from a newer ctlab"));
}

}  // namespace
}  // namespace ctlab::testing
