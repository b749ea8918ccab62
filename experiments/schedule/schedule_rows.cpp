#include "experiments/schedule/schedule_rows.hpp"

#include <fmt/format.h>

#include <cmath>

#include "experiments/study/spelling.hpp"
#include "formats/files/csv.hpp"

namespace ctlab {

namespace {

constexpr std::size_t max_name_bytes = 100;

std::vector<std::string> required_schedule_columns(const Study& study) {
  std::vector<std::string> columns{"period", "proposer", "responder"};
  if (study.conditions.size() > 1) columns.emplace_back("condition");
  return columns;
}

class ScheduleRowReader {
 public:
  ScheduleRowReader(std::string_view text, const std::string& file_name, const Study& study)
      : csv_(text, file_name, required_schedule_columns(study)), study_(study) {
    refuse_misspelt_columns();
    for (int game = 0; game < study.game_count(); ++game) games_.emplace(study.game_id(game), game);
  }

  std::vector<ScheduleRow> read_all() {
    std::vector<ScheduleRow> rows;
    while (csv_.next()) {
      if (std::ssize(rows) == Study::max_rounds)
        throw csv_.error(fmt::format("the schedule has more rows than the limit of {}", Study::max_rounds));
      ScheduleRow& row = rows.emplace_back(ScheduleRow{.line = csv_.line()});
      row.group = read_group();
      row.practice = practice_ && !csv_.missing(*practice_) && csv_.flag(*practice_);
      row.period = read_period(row.practice);
      row.condition = read_condition();
      row.names = read_names();
      row.game = read_game(row.practice);
    }
    if (rows.empty()) throw csv_.error("the schedule has no rows; add one for each pair and period");
    return rows;
  }

 private:
  /// Other columns are the author's notes, but one such as "practise" must not pass for a note.
  void refuse_misspelt_columns() const {
    std::vector<std::string_view> absent;
    for (const std::string_view name : {"group", "practice", "game"}) {
      if (!csv_.find(name)) absent.push_back(name);
    }
    for (const std::string& heading : csv_.header()) {
      if (const auto meant = nearest_word(csv_keyword(heading), absent)) {
        throw csv_.error(fmt::format(R"(unknown column "{}"; did you mean "{}"? If not, call it "note")",
                                     heading, *meant));
      }
    }
  }

  [[nodiscard]] std::string cell(int column) const {
    const std::string_view text = csv_trim(csv_.text(column));
    if (text.size() > max_name_bytes)
      throw csv_.expected(column, fmt::format("a name of at most {} bytes", max_name_bytes));
    return std::string(text);
  }

  [[nodiscard]] std::string read_group() const {
    if (group_ && csv_.missing(*group_))
      throw csv_.error("the group is empty; fill it in, or delete the column");
    return group_ ? lower_case(cell(*group_)) : "";
  }

  [[nodiscard]] int read_period(bool practice) const {
    const double number = csv_.number(period_);
    if (number < 1 || number != std::floor(number)) throw csv_.expected(period_, "a whole number from 1");
    const int most = practice ? study_.practice_games() : study_.paid_periods();
    if (number > most) {
      throw csv_.error(fmt::format("this is {} period {}, and the study has {}; raise {} in the study file",
                                   practice ? "practice" : "paid", number, most,
                                   practice ? "practice.periods" : "periods"));
    }
    return static_cast<int>(number);
  }

  [[nodiscard]] int read_condition() const {
    if (!condition_) return 0;
    const std::string written = lower_case(cell(*condition_));
    std::vector<std::string_view> known;
    for (const Condition& condition : study_.conditions) {
      if (lower_case(condition.name) == written) return static_cast<int>(known.size());
      known.emplace_back(condition.name);
    }
    throw csv_.expected(*condition_, fmt::format("one of the study's (\"{}\")", fmt::join(known, "\", \"")));
  }

  [[nodiscard]] std::vector<std::string> read_names() const {
    std::vector<std::string> found;
    for (const Side side : both_sides) {
      if (!csv_.missing(names_[side]) && lower_case(cell(names_[side])) != "bye")
        found.push_back(cell(names_[side]));
    }
    if (found.empty()) throw csv_.error("the row names nobody; give its proposer and responder");
    return found;
  }

  [[nodiscard]] int read_game(bool practice) const {
    if (!game_ || csv_.missing(*game_)) return undealt;
    const std::string id(csv_trim(csv_.text(*game_)));
    auto found = games_.find(id);
    if (found == games_.end()) found = games_.find(lower_case(id));
    if (found == games_.end()) {
      throw csv_.expected(*game_, fmt::format("empty or the id of a game, such as \"{}\"",
                                              study_.game_id(practice ? study_.game_count() - 1 : 0)));
    }
    if (practice != (found->second >= study_.paid_games())) {
      throw csv_.error(
          fmt::format("\"{}\" is a {} game, and this period is {}; choose another, or leave it empty", id,
                      practice ? "paid" : "practice", practice ? "practice" : "paid"));
    }
    return found->second;
  }

  CsvReader csv_;
  const Study& study_;
  std::map<std::string, int> games_;
  int period_ = csv_.column("period");
  BySide<int> names_{csv_.column("proposer"), csv_.column("responder")};
  std::optional<int> group_ = csv_.find("group");
  std::optional<int> practice_ = csv_.find("practice");
  std::optional<int> condition_ = csv_.find("condition");
  std::optional<int> game_ = csv_.find("game");
};

}  // namespace

std::vector<ScheduleRow> read_schedule_rows(std::string_view text, const std::string& file_name,
                                            const Study& study) {
  return ScheduleRowReader(text, file_name, study).read_all();
}

}  // namespace ctlab
