// What an analysis needs to know of a study. An export carries it as design.toml.
#pragma once

#include "experiments/study/analysis_plan.hpp"
#include "experiments/study/review.hpp"

namespace ctlab {

struct ConditionDesign {
  std::string name;
  ViewKind view = ViewKind::task;
  int seats = 0;
  int simulated_seats = 0;
  BySide<double> seconds;  ///< Allowed for a decision; zero is no limit.
  Feedback feedback;
  Procedure procedure;
  bool secret = false;  ///< Preferences are private.
  BySide<bool> adviser;
  BySide<bool> elicitation;
  BySide<bool> delegate;
  double question_cost = 0;  ///< Zero without a delegate, as is the next.
  int most_questions = 0;
  bool mood = false;
  bool signals = false;
  BySide<bool> support;
  std::optional<ChatLimits> chat;
  bool parser_simulated = false;  ///< What labels the chat learned from simulated dialogues.
  bool likeness = false;
  bool operator==(const ConditionDesign&) const = default;
};

/// Sums are in whole units of the currency, such as euros.
struct PayTerms {
  std::string currency;
  int decimals = 2;
  double show_up_fee = 0;
  double starting_points = 0;
  double per_point = 0;
  int drawn_periods = 0;  ///< Zero means that all count.
  bool operator==(const PayTerms&) const = default;
};

struct StudyDesign {
  int periods = 0;           ///< Paid, in each condition that a person plays.
  int practice_periods = 0;  ///< Before them.
  Assignment::Design subjects = Assignment::Design::between;
  Assignment::By assigned_by = Assignment::By::person;
  Matching::Rule matching = Matching::Rule::perfect_stranger;
  Matching::Roles roles = Matching::Roles::balanced;
  int group_size = 0;  ///< Zero makes one group of each condition.
  bool written_schedule = false;
  bool generated_games = false;
  Dropouts::Rule dropouts = Dropouts::Rule::no_deal;
  std::optional<PayTerms> payment;  ///< None if the study pays nothing.
  std::vector<ConditionDesign> conditions;
  std::vector<Difference> differences;  ///< Other than the view, as `ctlab check` lists them.
  AnalysisPlan plan;
  bool deception = false;
  bool domains = false;  ///< Or listings, in place of games of Colored Trails.
  bool operator==(const StudyDesign&) const = default;
};

[[nodiscard]] StudyDesign design_of(const Study& study);

/// The text of design.toml.
[[nodiscard]] std::string format_design(const StudyDesign& design, const std::string& study_hash);

/// The design, and the hash of its study. Throws InputError, naming `file_name` and the line.
[[nodiscard]] std::pair<StudyDesign, std::string> parse_design(std::string_view text,
                                                               const std::string& file_name);

}  // namespace ctlab
