#include "models/choice_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ctlab {

namespace {

constexpr int most_file_features = 500;

std::unique_ptr<CsvReader> open_choice_csv(std::string_view text, const std::string& file_name,
                                           const ChoiceColumns& columns) {
  try {
    return std::make_unique<CsvReader>(text, file_name,
                                       std::vector{columns.subject, columns.set, columns.chosen});
  } catch (const InputError& error) {
    if (std::string_view(error.what()).find("header") == std::string_view::npos) throw;
    throw InputError(
        fmt::format("{}\nEvery alternative needs a row of its own, whether it was chosen or not:\n"
                    "  subject,set,chosen,own,other\n  ann,1,0,90,10\n  ann,1,1,50,50\n"
                    "If the columns have other names, give them with --subject, --set and --chosen.\n"
                    "With no subjects, give the set's column to --subject too.",
                    error.what()));
  }
}

/// As R and pandas head the row names that they write, and that they have read back.
bool is_row_names_heading(std::string_view heading) {
  return heading.empty() || heading.starts_with("Unnamed: ") || heading.starts_with("...");
}

// These two run for every row, where the general calls cost more than the work.

bool same_short_text(std::string_view one, std::string_view other) {
  return one.size() == other.size() &&
         std::mismatch(one.begin(), one.end(), other.begin()).first == one.end();
}

bool read_small_integer(std::string_view cell, int& value) {
  const bool negative = cell.starts_with('-');
  cell.remove_prefix(negative ? 1 : 0);
  if (cell.empty() || cell.size() > 9) return false;
  for (const char digit : cell) {
    if (digit < '0' || digit > '9') return false;
    value = 10 * value + (digit - '0');
  }
  value = negative ? -value : value;
  return true;
}

}  // namespace

std::string name_choice_set(std::string_view subject, std::string_view set) {
  return fmt::format("set {:?} of subject {:?}", set, subject);
}

ChoiceTable::ChoiceTable(std::string_view text, const std::string& file_name, const ChoiceColumns& columns)
    : csv_(open_choice_csv(text, file_name, columns)),
      file_name_(file_name),
      subject_(csv_->column(columns.subject)),
      set_(csv_->column(columns.set)),
      chosen_(csv_->column(columns.chosen)),
      alt_(columns.alt.empty() ? csv_->find("alt") : csv_->column(columns.alt)) {
  for (const std::string& feature : columns.features) add_feature(feature, factors_of(feature));
  if (columns.features.empty()) find_other_columns();
  if (features_.empty()) {
    throw InputError(fmt::format(
        "{}: there are no features; add a column for each property of an alternative", file_name));
  }
}

void ChoiceTable::find_other_columns() {
  for (int column = 0; column < std::ssize(csv_->header()); ++column) {
    const std::string heading(csv_trim(csv_->header()[column]));
    if (column == subject_ || column == set_ || column == chosen_ || column == alt_) continue;
    if (!is_row_names_heading(heading)) {
      add_feature(heading, {column});
    } else if (heading.empty() && column > 0) {
      unnamed_.push_back(column);
    }
  }
}

void ChoiceTable::add_feature(const std::string& name, std::vector<int> factors) {
  if (std::ranges::find(features_, name) != features_.end()) {
    throw InputError(fmt::format("{}: two features are called {:?}; rename or drop one", file_name_, name));
  }
  if (features_.size() == most_file_features) {
    throw InputError(
        fmt::format("{}: there are more features than the limit of {}; name fewer with --features",
                    file_name_, most_file_features));
  }
  features_.push_back(name);
  factors_.push_back(std::move(factors));
}

std::vector<int> ChoiceTable::factors_of(const std::string& feature) const {
  const std::vector<std::string>& header = csv_->header();
  // The exact name tells "x" from "X".
  if (std::ranges::count(header, feature) == 1) {
    return {static_cast<int>(std::ranges::find(header, feature) - header.begin())};
  }
  if (const auto column = csv_->find(feature)) return {*column};
  std::vector<int> factors;
  for (std::size_t start = 0, end = 0; start <= feature.size(); start = end + 1) {
    end = std::min(feature.find(':', start), feature.size());
    factors.push_back(csv_->column(feature.substr(start, end - start)));
  }
  return factors;
}

bool ChoiceTable::next() {
  if (!csv_->next()) return false;
  cells_ = csv_->cells();
  ids_changed_ = set_id_.empty() || !same_short_text(cells_[set_], set_id_) ||
                 !same_short_text(cells_[subject_], subject_id_);
  if (ids_changed_) {
    subject_id_ = id(subject_);
    set_id_ = id(set_);
  }
  std::erase_if(unnamed_, [&](int column) {
    if (csv_->text(column).empty()) return false;
    warnings_.push_back(fmt::format("column {} has no heading, and is left out", column + 1));
    return true;
  });
  return true;
}

std::string_view ChoiceTable::id(int column) const {
  const std::string_view cell = csv_trim(csv_->text(column));
  // Fewer words than `missing` knows, since Nan is a name.
  if (cell.empty() || cell == "NA" || cell == ".") throw csv_->expected(column, "an id in every row");
  return cell;
}

bool ChoiceTable::chosen() const {
  if (cells_[chosen_] == "0") return false;
  if (const auto flag = csv_->as_flag(chosen_)) return *flag;
  throw bad_cell(chosen_, "0 or 1", "put 1 in the row of the chosen alternative, and 0 in the others");
}

void ChoiceTable::append_features(std::vector<double>& values) const {
  for (const std::vector<int>& factors : factors_) {
    double product = 1;
    for (const int column : factors) {
      int whole = 0;
      product *= read_small_integer(cells_[column], whole) ? whole : any_value(column);
    }
    if (!std::isfinite(product)) throw csv_->error("a product of features is too large; rescale them");
    values.push_back(product);
  }
}

double ChoiceTable::any_value(int column) const {
  if (const auto number = csv_->as_number(column)) return *number;
  if (const auto flag = csv_->as_flag(column)) return *flag ? 1 : 0;
  throw bad_cell(column, "a number",
                 csv_->missing(column) ? "fill it in, or remove the set"
                                       : "if the column is no feature, name those that are with --features");
}

InputError ChoiceTable::bad_cell(int column, std::string_view what, std::string_view cure) const {
  return InputError(fmt::format("{}, in {}; {}", csv_->expected(column, what).what(),
                                name_choice_set(subject_id_, set_id_), cure));
}

}  // namespace ctlab
