// The rows of a choice file, one at a time.
#pragma once

#include "formats/files/csv.hpp"
#include "models/choice_file.hpp"

namespace ctlab {

class ChoiceTable {
 public:
  /// `text` must outlive the table.
  ChoiceTable(std::string_view text, const std::string& file_name, const ChoiceColumns& columns);

  [[nodiscard]] const std::vector<std::string>& features() const { return features_; }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
  [[nodiscard]] const CsvReader& csv() const { return *csv_; }

  bool next();
  /// False if the row surely belongs to the same set as the one before.
  [[nodiscard]] bool ids_changed() const { return ids_changed_; }
  [[nodiscard]] std::string_view subject() const { return subject_id_; }
  [[nodiscard]] std::string_view set() const { return set_id_; }
  /// Empty if the file does not name its alternatives.
  [[nodiscard]] std::string_view alt() const { return alt_ ? cells_[*alt_] : ""; }
  [[nodiscard]] bool chosen() const;
  void append_features(std::vector<double>& values) const;

 private:
  void find_other_columns();
  void add_feature(const std::string& name, std::vector<int> factors);
  [[nodiscard]] std::vector<int> factors_of(const std::string& feature) const;
  [[nodiscard]] std::string_view id(int column) const;
  [[nodiscard]] double any_value(int column) const;
  [[nodiscard]] InputError bad_cell(int column, std::string_view what, std::string_view cure) const;

  std::unique_ptr<CsvReader> csv_;
  std::string file_name_;
  int subject_;
  int set_;
  int chosen_;
  std::optional<int> alt_;
  std::vector<std::string> features_;
  std::vector<std::vector<int>> factors_;  ///< By feature, the columns whose product it is.
  std::vector<std::string> warnings_;
  std::vector<int> unnamed_;  ///< Columns with no heading, and nothing in them so far.
  std::span<const std::string_view> cells_;
  std::string subject_id_;
  std::string set_id_;
  bool ids_changed_ = true;
};

/// For messages: `set "3" of subject "ann"`.
[[nodiscard]] std::string name_choice_set(std::string_view subject, std::string_view set);

}  // namespace ctlab
