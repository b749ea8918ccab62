#include "models/choice_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "formats/files/file_text.hpp"
#include "models/choice_table.hpp"

namespace ctlab {

namespace {

struct SetInFile {
  std::string subject;
  std::string id;
  int first_line = 0;
  int chosen_line = 0;  ///< Zero until a row is chosen.
  int chosen = 0;
  int place = 0;  ///< Among the merged sets.
  // These two are given up when the set is merged.
  std::vector<double> features;
  std::vector<std::size_t> alt_hashes;
};

/// Shorter first, which puts whole numbers in their order.
auto id_order(const SetInFile& set) {
  return std::tuple(set.subject.size(), std::string_view(set.subject), set.id.size(),
                    std::string_view(set.id));
}

/// One pass over a file.
class SetGatherer {
 public:
  SetGatherer(FileText& text, const std::string& file_name, const ChoiceColumns& columns)
      : text_(text),
        file_name_(file_name),
        table_(text.text(), file_name, columns),
        merged_(table_.features()) {}

  /// Merges each set as soon as another begins. Gives up, with false, if a set turns out to go on later.
  bool read_adjacent_sets() {
    while (next_row()) {
      if (begins_set()) {
        if (!sets_.empty()) merge(sets_.back());
        const std::size_t known = sets_.size();
        if (set_of_row() < known) return false;
        sets_.back().features.reserve(last_size_ * table_.features().size());
        sets_.back().alt_hashes.reserve(last_size_);
      }
      add_row(sets_.back());
    }
    if (!sets_.empty()) merge(sets_.back());
    return true;
  }

  void read_scattered_sets() {
    while (next_row()) {
      const std::size_t set = set_of_row();
      add_row(sets_[set]);
    }
    for (SetInFile& set : sets_) merge(set);
  }

  ChoiceFile finish() {
    check_sets();
    ChoiceFile file{Choices(table_.features()), {}, rows_, table_.warnings()};
    std::ranges::sort(sets_, {}, id_order);
    for (const SetInFile& set : sets_) {
      if (file.subjects.empty() || file.subjects.back() != set.subject) file.subjects.push_back(set.subject);
      ChoiceSet merged = merged_.set(set.place);
      merged.subject = static_cast<int>(file.subjects.size()) - 1;
      file.choices.add(std::move(merged));
    }
    if (!repeated_alt_.empty()) {
      file.warnings.push_back(fmt::format(
          "{} names an alternative twice, and both rows count; are rows duplicated?", repeated_alt_));
    }
    if (single_rows_ > 0) {
      file.warnings.push_back(
          fmt::format("{} of {} sets have a single row, which says nothing about the weights", single_rows_,
                      sets_.size()));
    }
    return file;
  }

 private:
  bool next_row() {
    if (!table_.next()) return false;
    if (++rows_ % 4096 == 0) text_.release_before(table_.csv().bytes_read());
    return true;
  }

  [[nodiscard]] bool begins_set() const {
    return table_.ids_changed() &&
           (sets_.empty() || sets_.back().id != table_.set() || sets_.back().subject != table_.subject());
  }

  std::size_t set_of_row() {
    key_.assign(table_.subject()).append(1, '\0').append(table_.set());
    const auto [found, fresh] = numbers_.try_emplace(key_, sets_.size());
    if (fresh)
      sets_.push_back({std::string(table_.subject()), std::string(table_.set()), table_.csv().line()});
    return found->second;
  }

  void add_row(SetInFile& set) {
    if (table_.chosen()) {
      if (set.chosen_line > 0) {
        throw table_.csv().error(
            fmt::format("{} has a second chosen row, after line {}; each choice needs a set of its own",
                        name_choice_set(set.subject, set.id), set.chosen_line));
      }
      set.chosen_line = table_.csv().line();
      set.chosen = static_cast<int>(set.features.size() / table_.features().size());
    }
    table_.append_features(set.features);
    if (const std::string_view alt = table_.alt(); !alt.empty()) {
      set.alt_hashes.push_back(std::hash<std::string_view>{}(alt));
    }
  }

  void merge(SetInFile& set) {
    const std::vector<double> features = std::move(set.features);
    std::vector<std::size_t> alts = std::move(set.alt_hashes);
    last_size_ = features.size() / table_.features().size();
    if (last_size_ == 1) ++single_rows_;
    if (set.chosen_line == 0) return;
    set.place = merged_.sets();
    merged_.add(0, features, set.chosen);
    // Most files name the alternatives of every set alike, and need one check.
    if (!repeated_alt_.empty() || alts == checked_alts_) return;
    checked_alts_ = alts;
    std::ranges::sort(alts);
    if (std::ranges::adjacent_find(alts) != alts.end()) repeated_alt_ = name_choice_set(set.subject, set.id);
  }

  void check_sets() const {
    if (sets_.empty()) throw InputError(fmt::format("{}: there are no rows below the header", file_name_));
    const auto unchosen = std::ranges::find(sets_, 0, &SetInFile::chosen_line);
    if (unchosen != sets_.end()) {
      throw InputError(fmt::format(
          "{}:{}: {} has no chosen row; mark one with 1, or remove the set ({} of {} sets have none)",
          file_name_, unchosen->first_line, name_choice_set(unchosen->subject, unchosen->id),
          std::ssize(sets_) - merged_.sets(), sets_.size()));
    }
    if (single_rows_ == sets_.size()) {
      throw InputError(fmt::format(
          "{}: every set has a single row; add the alternatives that were not chosen", file_name_));
    }
  }

  FileText& text_;
  const std::string& file_name_;
  ChoiceTable table_;
  Choices merged_;
  std::vector<SetInFile> sets_;
  std::unordered_map<std::string, std::size_t> numbers_;
  std::string key_;
  std::vector<std::size_t> checked_alts_;
  std::string repeated_alt_;
  std::size_t rows_ = 0;
  std::size_t single_rows_ = 0;
  std::size_t last_size_ = 0;
};

}  // namespace

ChoiceFile read_choice_file(const std::filesystem::path& file, const ChoiceColumns& columns,
                            const std::string& encoding) {
  FileText text(file, encoding);
  const std::string name = file.string();
  if (SetGatherer gatherer(text, name, columns); gatherer.read_adjacent_sets()) return gatherer.finish();
  SetGatherer gatherer(text, name, columns);
  gatherer.read_scattered_sets();
  return gatherer.finish();
}

}  // namespace ctlab
