// The numbers that Gal, Grosz, Pfeffer, Shieber and Allain published.
#pragma once

#include "analysis/report/report.hpp"
#include "analysis/results/design_summary.hpp"

namespace ctlab {

struct PublishedCondition {
  /// The paper's denominators differ from table to table, and it does not give them.
  struct Count {
    int count = 0;
    int percent = 0;
  };

  BySide<double> offered;
  Count accepted;
  BySide<Count> ahead;
  BySide<double> accepted_benefit;
  Count equilibrium;
  std::array<double, 3> weights{};  ///< Selfishness, helpfulness and competitiveness.
  double own_loss = 0;              ///< Trained and tested here.
  double other_loss = 0;            ///< Trained here, and tested in the other condition.
};

inline constexpr PublishedCondition published_task{
    {82.3, 47.6}, {62, 77}, {{26, 27}, {51, 60}}, {79.5, 56.4}, {13, 15}, {5.2, 3.2, 0.4}, 0.144, 1.2};
inline constexpr PublishedCondition published_table{
    {98, 36}, {69, 77}, {{60, 62}, {24, 28}}, {85.6, 40.7}, {57, 59}, {8.2, 1.3, 8}, 0.220, 1.2};

/// Null unless the design matches and `condition` stands for one of the paper's.
[[nodiscard]] inline const PublishedCondition* published_for(const PublishedMatch& match,
                                                             const std::string& condition) {
  if (!match.matches) return nullptr;
  if (condition == match.task) return &published_task;
  return condition == match.table ? &published_table : nullptr;
}

/// Adds a row that is set apart from the user's own, filled up with empty cells.
inline void add_published_row(Table& table, const std::string& condition,
                              const std::vector<TableCell>& cells) {
  auto& row = table.rows.emplace_back(1, condition + ", as published");
  row.insert(row.end(), cells.begin(), cells.end());
  row.resize(table.headings.size());
  for (TableCell& cell : row) cell.quiet = true;
}

}  // namespace ctlab
