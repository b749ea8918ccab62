// Whether a session file is whole, and its figures follow from its games and its study's rules.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/names.hpp"

namespace ctlab {

struct Discrepancy {
  enum class Kind { file, log, study, move, score, cell_order, payment, withdrawal };
  Kind kind = Kind::file;
  std::optional<std::int64_t> event;  ///< Its number in the log.
  std::string text;
};
constexpr auto names(Discrepancy::Kind /*unused*/) {
  return words("file", "log", "study", "move", "score", "cell-order", "payment", "withdrawal");
}

struct Verification {
  std::string session;  ///< Empty if the file is too damaged to say, as is the next.
  std::string study_hash;
  bool complete = false;
  std::int64_t events = 0;
  int rounds = 0;  ///< That have ended.
  int moves = 0;
  int payments = 0;
  std::vector<Discrepancy> discrepancies;
};

/// It only reads, so the session may be in play. Throws InputError if there is no such file.
[[nodiscard]] Verification verify_session(const std::filesystem::path& path);

[[nodiscard]] std::string verdict_as_text(const Verification& verdict);
[[nodiscard]] std::string verdict_as_json(const Verification& verdict);

}  // namespace ctlab
