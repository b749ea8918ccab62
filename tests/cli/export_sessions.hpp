// Session files with known contents, for the tests of export, verify, payments and backup.
#pragma once

#include "tests/lab/fake_lab.hpp"
#include "tests/support/process.hpp"

namespace ctlab::testing {

inline const std::string awkward_answer = "=1+1, \"Größe\"\n谢谢 <b> _x0041_ %s";
inline const std::string awkward_reason = "=Anna's <b>taxi</b>";

/// A quiz ("sum", 7), a questionnaire ("why", "code", "height", "hand", "fun"), and payment: 5.00 EUR,
/// 100 starting points and a cent a point. `settings` come before its sections, and `payment` inside the
/// last.
std::shared_ptr<const Study> paying_study(const std::string& settings, const std::string& conditions,
                                          const std::string& payment = "");

/// Writes what the lab has logged so far into a new session file, whose path it returns.
std::string save_session(const FakeLab& lab, const std::string& path);

/// Three fixed pairs play three periods of one game, in which no deal is worth -5 and 110. Every offer is
/// worth 100 and 110, and is accepted.
class EventfulSession {
 public:
  /// Plays period 1. `reader` fails the quiz once, and `leaver` drafts an offer and asks the Path Finder.
  explicit EventfulSession(const std::string& payment = "");
  /// In period 2 `reader` loses the line, and `leaver` drafts again and is then dropped for a stand-in. In
  /// the end `reader` gets 2.50 more, and `quitter` withdraws.
  void finish();
  [[nodiscard]] std::string id_of(const FakeSeat* seat) const { return lab.visit_of(*seat).id; }

  FakeLab lab;
  FakeSeat* leaver = nullptr;   ///< A proposer.
  FakeSeat* reader = nullptr;   ///< A responder in another pair.
  FakeSeat* quitter = nullptr;  ///< The responder of the third pair.

 private:
  void play_period();
};

using CsvRow = std::map<std::string, std::string>;
std::vector<CsvRow> rows_in(const std::string& file);
/// Those that have all the `wanted` cells.
std::vector<CsvRow> rows_with(std::vector<CsvRow> rows, const CsvRow& wanted);

}  // namespace ctlab::testing
