// The SQLite file of one session. It stands alone: the study, the seeds and the whole log. See
// docs/session-file.md.
#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "experiments/session/records.hpp"
#include "experiments/session/session.hpp"

namespace SQLite {
class Database;
}

namespace ctlab {

enum class SessionKind { main, pilot, simulated };
constexpr auto names(SessionKind /*unused*/) { return words("main", "pilot", "simulated"); }

struct SessionInfo {
  std::string id;
  Seed seed = 0;
  std::string code;  ///< What participants join with.
  bool pilot = false;
  std::string study_hash;  ///< The file sets this and the next two.
  std::string created;     ///< UTC, in ISO 8601.
  std::string program;     ///< The version of ctlab that made the file.
};

/// A consistent snapshot, also of a session that is being played.
struct StoredSession {
  SessionInfo info;
  Session session;  ///< The log, replayed. `records_of` gives its rows, and `study()` the study.
  Millis clock = 0;

  [[nodiscard]] SessionKind kind() const;
};

/// Throws InputError if the file is no session file, is damaged, or comes from a newer ctlab.
[[nodiscard]] StoredSession read_session(const std::filesystem::path& path);

/// A session file open for writing, by this process alone. One thread at a time may use it.
class SessionFile {
 public:
  static constexpr int format = 1;

  /// Opens the file, or makes an empty one. Throws InputError if it is something else, or in use.
  explicit SessionFile(const std::filesystem::path& path);
  /// Leaves one file, without a write-ahead log beside it.
  ~SessionFile();
  SessionFile(const SessionFile&) = delete;
  SessionFile& operator=(const SessionFile&) = delete;

  [[nodiscard]] bool holds_session() const;
  void create(const SessionInfo& info, const Study& study);
  [[nodiscard]] StoredSession read() const;

  /// All or nothing, and on disk when it returns. Also saves the running time.
  void append(std::span<const Entry> entries, Millis clock);
  /// Writes a megabyte and deletes it again. Throws if it cannot.
  void prove_room();
  /// Moves the write-ahead log into the main file, so that a copy of that file alone has everything so far.
  void checkpoint();

 private:
  class Lock;
  std::filesystem::path path_;
  std::unique_ptr<Lock> lock_;
  std::unique_ptr<SQLite::Database> database_;
  bool logging_ahead_ = false;
};

}  // namespace ctlab
