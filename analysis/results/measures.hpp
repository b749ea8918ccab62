// What is measured in each round, and in which rounds.
#pragma once

#include <span>

#include "analysis/inference/sample.hpp"
#include "analysis/results/arms.hpp"

namespace ctlab {

struct MeasureUnit {
  std::string_view name = "points";  ///< Follows a difference; may be empty.
  int decimals = 1;
};

/// The measures of negotiations that share a table.
struct MeasureTopic {
  std::string_view title;
  std::string_view file;
  std::string_view note;
};

struct Measure {
  MeasureId id = MeasureId::offer_proposer;
  std::string_view name;  ///< As in results.json.
  std::string_view label;
  std::string_view in_words;  ///< Such as "the share of offers accepted".
  bool (Play::*included)() const = nullptr;
  double (*value)(const Play& play) = nullptr;
  bool is_share = false;  ///< Values run from 0 to 1, and are shown as percentages.
  Side decider = Side::proposer;
  MeasureUnit unit;

  // A measure of negotiations has these in place of `included` and `value`, and one of the three functions.
  const MeasureTopic* topic = nullptr;
  std::optional<double> (*of_pair)(const NegotiationPlay& play) = nullptr;
  std::optional<double> (*of_side)(const Negotiation& round, Side side) = nullptr;
  std::optional<double> (*of_talk)(const Talk& talk, Side side) = nullptr;  ///< Also of one-shot rounds.
  bool with_unfinished = false;  ///< Also of negotiations that were not played out.
  bool in_haggling = false;
  bool once_a_round = false;  ///< `of_talk` gives the same for both sides.

  /// Every value is 0 or 1.
  [[nodiscard]] bool is_binary() const { return is_share && of_side == nullptr; }
  [[nodiscard]] std::string_view plain_label() const { return label.substr(0, label.find(", %")); }
  [[nodiscard]] double scale() const { return is_share ? 100 : 1; }
};

/// Those of one-shot rounds, in the order of MeasureId.
[[nodiscard]] std::span<const Measure> all_measures();
/// Of either kind.
[[nodiscard]] const Measure& measure_of(MeasureId id);

[[nodiscard]] Observation observation_of(const Play& play, double value, Side decider);
[[nodiscard]] Sample sample_of(const Arm& arm, const Measure& measure);

}  // namespace ctlab
