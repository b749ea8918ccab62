// A session as files that any program can read. docs/data.md describes every column.
#pragma once

#include <map>
#include <string>

#include "experiments/store/session_file.hpp"

namespace ctlab {

/// The bytes of each file, by name. They depend on nothing but the session.
[[nodiscard]] std::map<std::string, std::string> export_files(const StoredSession& stored,
                                                              const SessionRecords& records);

}  // namespace ctlab
