// Who is paid what, by seat: for the terminal, for scripts and for paper. It is not research data.
#pragma once

#include "experiments/store/session_file.hpp"

namespace ctlab {

struct PaySheet {
  struct Line : PaymentRecord {
    bool substitute = false;

    [[nodiscard]] bool simulated() const { return kind != PersonKind::human; }
    /// Such as "finished" or "provisional, substitute, simulated".
    [[nodiscard]] std::string status() const;
    /// Show-up fee, earned, top-up, adjustments and total.
    [[nodiscard]] std::vector<std::string> sums() const;
  };

  std::string study;
  std::string session;
  SessionKind kind = SessionKind::main;
  std::string date;  ///< On which the session file was made, in UTC.
  bool complete = false;
  Currency currency;
  std::vector<Line> lines;
  /// Of all lines, except that simulated ones do not count beside people's.
  Line total;

  /// What somebody must know before paying from it.
  [[nodiscard]] std::vector<std::string> warnings() const;
};

/// Throws InputError if the study pays nothing.
[[nodiscard]] PaySheet pay_sheet_of(const StoredSession& stored, const SessionRecords& records);

[[nodiscard]] std::string sheet_as_text(const PaySheet& sheet);
[[nodiscard]] std::string sheet_as_json(const PaySheet& sheet);

/// People sign these two, so they leave out the ids that the research data use.
[[nodiscard]] std::string sheet_as_page(const PaySheet& sheet);
[[nodiscard]] std::string receipts_as_page(const PaySheet& sheet);

}  // namespace ctlab
