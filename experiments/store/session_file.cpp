#include "experiments/store/session_file.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <chrono>
#include <cstring>

#include "experiments/study/study_file.hpp"
#include "formats/files/game_file.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

constexpr int application_id = 0x43544c42;  // "CTLB"
constexpr int busy_timeout_ms = 5000;

constexpr auto tables = R"(
  CREATE TABLE session (
    id TEXT NOT NULL, seed TEXT NOT NULL, code TEXT NOT NULL, pilot INTEGER NOT NULL, study_hash TEXT NOT NULL,
    created TEXT NOT NULL, program TEXT NOT NULL, games TEXT NOT NULL);
  CREATE TABLE clock (running_ms INTEGER NOT NULL);
  CREATE TABLE files (path TEXT PRIMARY KEY, bytes BLOB NOT NULL);
  CREATE TABLE events (
    number INTEGER PRIMARY KEY, running_ms INTEGER NOT NULL, unix_ms INTEGER NOT NULL,
    person INTEGER, sequence INTEGER, event TEXT NOT NULL);
  INSERT INTO clock VALUES (0);
)";

/// Runs `work`, and puts the file's name before the cause of any failure.
template <class Work>
auto about(const std::filesystem::path& path, const Work& work) {
  try {
    return work();
  } catch (const std::exception& error) {
    throw InputError(fmt::format("{}: {}", path.string(), error.what()));
  }
}

/// False for an empty database, which is what a server killed while making its file leaves.
bool has_session(SQLite::Database& database) {
  if (database.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0) return false;
  if (database.execAndGet("PRAGMA application_id").getInt() != application_id) {
    throw InputError("it is a database, but not a ctlab session file");
  }
  const int format = database.execAndGet("PRAGMA user_version").getInt();
  if (format > SessionFile::format) {
    throw InputError(fmt::format("it has format {}, from a newer ctlab; this one reads up to format {}",
                                 format, SessionFile::format));
  }
  return true;
}

Study stored_study(SQLite::Database& database, const std::string& games) {
  StudyFiles files;
  for (SQLite::Statement row(database, "SELECT path, bytes FROM files"); row.executeStep();) {
    files[row.getColumn(0).getString()] = row.getColumn(1).getString();
  }
  // A study of domains has no games: its files say everything.
  return parse_study(files, games.empty() ? std::vector<Game>() : parse_games(games, "the stored games"));
}

void replay(SQLite::Database& database, Session& session) {
  SQLite::Statement row(database,
                        "SELECT number, running_ms, person, sequence, event FROM events ORDER BY number");
  for (std::int64_t number = 1; row.executeStep(); ++number) {
    try {
      if (row.getColumn(0).getInt64() != number) throw InputError("it is missing");
      Entry entry{row.getColumn(1).getInt64(), decode_event(row.getColumn(4).getText())};
      if (!row.isColumnNull(2)) entry.stamp = Stamp{row.getColumn(2).getInt(), row.getColumn(3).getInt64()};
      session.apply(entry);
    } catch (const std::exception& error) {
      throw InputError(fmt::format("event {} of the log cannot be replayed: {}", number, error.what()));
    }
  }
}

StoredSession snapshot(SQLite::Database& database) {
  const SQLite::Transaction reading(database);
  if (!has_session(database)) throw InputError("it holds no session");
  SQLite::Statement row(database, "SELECT * FROM session, clock");
  row.executeStep();
  const auto text = [&](const char* column) { return row.getColumn(column).getString(); };
  const SessionInfo info{.id = text("id"),
                         .seed = std::stoull(text("seed")),
                         .code = text("code"),
                         .pilot = row.getColumn("pilot").getInt() != 0,
                         .study_hash = text("study_hash"),
                         .created = text("created"),
                         .program = text("program")};
  StoredSession stored{info,
                       Session(std::make_shared<Study>(stored_study(database, text("games"))), info.seed),
                       row.getColumn("running_ms").getInt64()};
  replay(database, stored.session);
  return stored;
}

void erase_answers(SQLite::Database& database, PersonId person) {
  SQLite::Statement erase(database, R"(
    UPDATE events SET event = json_remove(json_set(event, '$.answers', json('{}')), '$.flaws')
    WHERE person = ? AND json_extract(event, '$.type') = 'answered')");
  erase.bind(1, person);
  erase.exec();
}

/// Moods, the tips that betray them, and rated interests. The events stay, since steps are counted by them.
void erase_self_reports(SQLite::Database& database, PersonId person) {
  SQLite::Statement erase(database, R"(
    UPDATE events SET event = CASE json_extract(event, '$.remark.type')
      WHEN 'mood' THEN
        json_set(event, '$.remark.pleasure', 0, '$.remark.arousal', 0, '$.remark.style', 'compromising')
      WHEN 'coaching' THEN json_set(event, '$.remark.tips', json('[]'))
      WHEN 'message' THEN json_set(event, '$.remark.text', '')
      ELSE json_remove(event, '$.remark.interests') END
    WHERE json_extract(event, '$.remark.type') IN ('mood', 'coaching', 'message', 'elicited')
      AND (json_extract(event, '$.round'), json_extract(event, '$.by')) IN (
        SELECT json_extract(event, '$.round'),
               CASE json_extract(event, '$.persons[0]') WHEN ?1 THEN 'proposer' ELSE 'responder' END
        FROM events WHERE json_extract(event, '$.type') = 'round-opened'
          AND ?1 IN (json_extract(event, '$.persons[0]'), json_extract(event, '$.persons[1]'))))");
  erase.bind(1, person);
  erase.exec();
}

}  // namespace

SessionKind StoredSession::kind() const {
  if (session.simulated()) return SessionKind::simulated;
  return info.pilot ? SessionKind::pilot : SessionKind::main;
}

StoredSession read_session(const std::filesystem::path& path) {
  return about(path, [&] {
    if (!std::filesystem::is_regular_file(path)) throw InputError("there is no such session file");
    SQLite::Database database(path.string(), SQLite::OPEN_READONLY, busy_timeout_ms);
    return snapshot(database);
  });
}

/// Keeps a second server off the file. SQLite's own locks would let two writers take turns.
class SessionFile::Lock {
 public:
  explicit Lock(const std::filesystem::path& path)
      : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644)) {
    if (descriptor_ < 0) throw InputError(std::string("cannot open it: ") + std::strerror(errno));
    if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
    close(descriptor_);
    throw InputError("another ctlab is writing to it; stop that one first, or name another file");
  }
  ~Lock() { close(descriptor_); }
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;

 private:
  int descriptor_;
};

SessionFile::SessionFile(const std::filesystem::path& path) : path_(path) {
  about(path_, [&] {
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path());
    lock_ = std::make_unique<Lock>(path);
    database_ = std::make_unique<SQLite::Database>(path.string(), SQLite::OPEN_READWRITE, busy_timeout_ms);
    has_session(*database_);
  });
}

SessionFile::~SessionFile() {
  // It fails while somebody reads the file; the checkpoint has then still put everything into the main file.
  database_->setBusyTimeout(200);
  database_->tryExec("PRAGMA wal_checkpoint(TRUNCATE); PRAGMA journal_mode = DELETE");
}

bool SessionFile::holds_session() const { return has_session(*database_); }

void SessionFile::create(const SessionInfo& info, const Study& study) {
  about(path_, [&] {
    if (holds_session())
      throw InputError("it already holds a session, and is never overwritten; name a new file");
    SQLite::Transaction transaction(*database_);
    database_->exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}", application_id,
                                format, tables));
    SQLite::Statement session(
        *database_, "INSERT INTO session VALUES (?, ?, ?, ?, ?, strftime('%Y-%m-%dT%H:%M:%SZ'), ?, ?)");
    session.bind(1, info.id);
    session.bind(2, std::to_string(info.seed));
    session.bind(3, info.code);
    session.bind(4, info.pilot ? 1 : 0);
    session.bind(5, study.hash);
    session.bind(6, CTLAB_VERSION);
    session.bind(7, format_games(study.games));
    session.exec();
    SQLite::Statement file(*database_, "INSERT INTO files VALUES (?, ?)");
    for (const auto& [name, bytes] : study.files) {
      file.bind(1, name);
      file.bind(2, bytes.data(), static_cast<int>(bytes.size()));
      file.exec();
      file.reset();
    }
    transaction.commit();
  });
}

StoredSession SessionFile::read() const {
  return about(path_, [&] { return snapshot(*database_); });
}

void SessionFile::append(std::span<const Entry> entries, Millis clock) {
  about(path_, [&] {
    // Set at the first write, so that a file which is opened and then refused stays as it was.
    if (!logging_ahead_)
      database_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
    logging_ahead_ = true;
    const auto wall = std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
    SQLite::Transaction transaction(*database_);
    SQLite::Statement insert(*database_, "INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?)");
    bool erased = false;
    for (const Entry& entry : entries) {
      if (const auto* withdrawn = std::get_if<event::Withdrawn>(&entry.event)) {
        erase_answers(*database_, withdrawn->person);
        erase_self_reports(*database_, withdrawn->person);
        erased = true;
      }
      insert.clearBindings();
      insert.bind(1, entry.at);
      insert.bind(2, wall);
      if (entry.stamp) {
        insert.bind(3, entry.stamp->person);
        insert.bind(4, entry.stamp->sequence);
      }
      insert.bind(5, encode_event(entry.event));
      insert.exec();
      insert.reset();
    }
    database_->exec(fmt::format("UPDATE clock SET running_ms = {}", clock));
    transaction.commit();
    // The old bytes would otherwise linger in the write-ahead log and in unused parts of pages.
    if (erased) database_->tryExec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
  });
}

void SessionFile::prove_room() {
  about(path_, [&] {
    database_->exec(R"(
      PRAGMA wal_checkpoint(PASSIVE);
      DROP TABLE IF EXISTS room; CREATE TABLE room AS SELECT zeroblob(1000000); DROP TABLE room)");
  });
}

void SessionFile::checkpoint() {
  about(path_, [&] { database_->exec("PRAGMA wal_checkpoint(PASSIVE)"); });
}

}  // namespace ctlab
