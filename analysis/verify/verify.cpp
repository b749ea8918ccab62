#include "analysis/verify/verify.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "analysis/verify/audit.hpp"
#include "experiments/store/session_file.hpp"
#include "formats/wire/json.hpp"

namespace ctlab {

namespace {

constexpr int wait_for_server_ms = 5000;

void check_integrity(SQLite::Database& database, Verification& verdict) {
  for (SQLite::Statement row(database, "PRAGMA integrity_check"); row.executeStep();) {
    if (const std::string finding = row.getColumn(0).getString(); finding != "ok")
      verdict.discrepancies.push_back(
          {Discrepancy::Kind::file, {}, "SQLite's integrity check says: " + finding});
  }
}

void check_study(const StoredSession& stored, Verification& verdict) {
  verdict.session = stored.info.id;
  verdict.study_hash = stored.info.study_hash;
  const std::string& hash = stored.session.study().hash;
  if (hash == stored.info.study_hash) return;
  verdict.discrepancies.push_back(
      {Discrepancy::Kind::study,
       {},
       fmt::format("the stored study and games have the hash {}, but the session began with {}", hash,
                   stored.info.study_hash)});
}

/// One statement reads one snapshot, however far a server has got since `stored` was read.
void audit_log(SQLite::Database& database, const StoredSession& stored, Verification& verdict) {
  Audit audit(std::make_shared<Study>(stored.session.study()), stored.info.seed, verdict);
  SQLite::Statement row(database, "SELECT running_ms, person, sequence, event FROM events ORDER BY number");
  while (row.executeStep()) {
    Entry entry{row.getColumn(0).getInt64(), decode_event(row.getColumn(3).getText())};
    if (!row.isColumnNull(1)) entry.stamp = Stamp{row.getColumn(1).getInt(), row.getColumn(2).getInt64()};
    audit.take(entry);
  }
  audit.finish();
}

}  // namespace

Verification verify_session(const std::filesystem::path& path) {
  if (!std::filesystem::is_regular_file(path))
    throw InputError(path.string() + ": there is no such session file");
  Verification verdict;
  auto at_fault = Discrepancy::Kind::file;
  try {
    SQLite::Database database(path.string(), SQLite::OPEN_READONLY, wait_for_server_ms);
    check_integrity(database, verdict);
    at_fault = Discrepancy::Kind::log;
    const StoredSession stored = read_session(path);
    check_study(stored, verdict);
    audit_log(database, stored, verdict);
  } catch (const std::exception& error) {
    verdict.discrepancies.push_back({at_fault,
                                     verdict.events > 0 ? std::optional(verdict.events) : std::nullopt,
                                     fmt::format("{}; nothing further can be checked", error.what())});
  }
  return verdict;
}

std::string verdict_as_text(const Verification& verdict) {
  std::string text;
  for (const auto& [kind, event, cause] : verdict.discrepancies)
    text += fmt::format("{}{}: {}\n", name_of(kind), event ? fmt::format(", event {}", *event) : "", cause);
  if (!verdict.session.empty()) {
    text += fmt::format(
        "Session {}, {}: checked {} events, {} rounds, {} moves and {} payments.\nStudy hash: {}\n",
        verdict.session, verdict.complete ? "complete" : "not complete", verdict.events, verdict.rounds,
        verdict.moves, verdict.payments, verdict.study_hash);
  }
  const std::size_t count = verdict.discrepancies.size();
  if (count == 0) return text + "OK: no discrepancies.\n";
  return text + fmt::format("FAILED: {} {}.\n", count, count == 1 ? "discrepancy" : "discrepancies");
}

std::string verdict_as_json(const Verification& verdict) {
  json::Value value{{"ok", verdict.discrepancies.empty()},
                    {"session", verdict.session},
                    {"study_hash", verdict.study_hash},
                    {"complete", verdict.complete},
                    {"events", verdict.events},
                    {"rounds", verdict.rounds},
                    {"moves", verdict.moves},
                    {"payments", verdict.payments},
                    {"discrepancies", json::Value::array()}};
  for (const auto& [kind, event, cause] : verdict.discrepancies) {
    value["discrepancies"].push_back(
        {{"kind", name_of(kind)}, {"event", event ? json::Value(*event) : json::Value()}, {"text", cause}});
  }
  return json::print(value) + '\n';
}

}  // namespace ctlab
