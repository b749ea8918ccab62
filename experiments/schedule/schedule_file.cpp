#include "experiments/schedule/schedule_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "experiments/schedule/schedule_rows.hpp"
#include "experiments/schedule/seat_labels.hpp"
#include "experiments/study/spelling.hpp"
#include "formats/files/csv.hpp"
#include "formats/files/csv_writer.hpp"

namespace ctlab {

namespace {

constexpr std::string_view simulated_name = "simulated";
constexpr std::string_view agent_prefix = "agent:";

/// "agent:nash" and "agent:nash:2" are two places of one agent.
Slot slot_called(const std::string& name, int group, const Study& study) {
  const std::string written = lower_case(name);
  if (!written.starts_with(agent_prefix))
    return {group, seat_key(name).starts_with(simulated_name) ? "" : name};
  std::string agent = name.substr(agent_prefix.size());
  const std::size_t last = agent.find_last_not_of("0123456789");
  if (last != std::string::npos && agent[last] == ':') agent.erase(last);
  agent = std::string(csv_trim(agent));
  for (const Condition& condition : study.conditions) {
    for (const auto& seated : condition.agent_seats) {
      if (lower_case(seated.first) == lower_case(agent)) return {group, "", seated.first};
    }
  }
  return {group, "", agent.empty() ? name : agent};
}

/// Puts "p2" before "p10".
struct ShorterFirst {
  bool operator()(const std::string& left, const std::string& right) const {
    return left.size() != right.size() ? left.size() < right.size() : left < right;
  }
};

std::string period_in_words(const ScheduleRow& row) {
  return fmt::format("{}period {}", row.practice ? "practice " : "", row.period);
}

class ScheduleBuilder {
 public:
  ScheduleBuilder(std::string_view text, std::string file_name, const Study& study)
      : file_name_(std::move(file_name)), study_(study), rows_(read_schedule_rows(text, file_name_, study)) {}

  Schedule build() {
    list_places();
    form_groups();
    std::vector<Drafts> drafts(schedule_.groups.size());
    for (const ScheduleRow& row : rows_) {
      const int group = schedule_.slots[place(row.names[0]).slot].group;
      add_row(row, drafts[group][{row.practice, row.period}]);
    }
    for (std::size_t group = 0; group < drafts.size(); ++group) {
      check_numbers(drafts[group]);
      schedule_.groups[group].periods = in_playing_order(drafts[group]);
    }
    return std::move(schedule_);
  }

 private:
  struct Place {
    std::string name;
    const ScheduleRow* first = nullptr;
    int number = 0;
    int slot = 0;
  };
  /// One group's period.
  struct Draft {
    const ScheduleRow* first = nullptr;
    std::vector<Pairing> pairs;
    std::map<int, int> line_of_slot;
  };
  using Drafts = std::map<std::pair<bool, int>, Draft>;  ///< By whether it is practice, and number.

  [[noreturn]] void fail(const ScheduleRow& row, const std::string& cause) const {
    throw InputError(fmt::format("{}:{}: {}", file_name_, row.line, cause));
  }

  Place& place(const std::string& name) { return places_.at(seat_key(name)); }
  [[nodiscard]] const std::string& condition_of(const Draft& draft) const {
    return study_.conditions[draft.first->condition].name;
  }

  void list_places() {
    for (const ScheduleRow& row : rows_) {
      for (const std::string& name : row.names) {
        const ScheduleRow& first =
            *places_.try_emplace(seat_key(name), Place{name, &row}).first->second.first;
        if (first.group != row.group) {
          fail(row,
               fmt::format(R"("{}" is in group "{}" here and in group "{}" on line {}; people stay in one )"
                           "group, so give each a name of their own, or delete the group column",
                           name, row.group, first.group, first.line));
        }
      }
      if (std::ssize(places_) > Study::max_seats)
        fail(row, fmt::format("the schedule names more people than the limit of {}", Study::max_seats));
    }
    int number = 0;
    for (auto& entry : places_) entry.second.number = number++;
  }

  /// A group is those under one name in the group column or, without it, those linked by their meetings.
  void form_groups() {
    std::vector<int> leaders(places_.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader = [&](int number) {
      while (leaders[number] != number) number = leaders[number] = leaders[leaders[number]];
      return number;
    };
    std::map<std::string, int> named;
    for (const ScheduleRow& row : rows_) {
      const int own = place(row.names[0]).number;
      const int anchor = row.group.empty() ? own : named.try_emplace(row.group, own).first->second;
      for (const std::string& name : row.names) {
        const int left = leader(anchor);
        const int right = leader(place(name).number);
        leaders[std::max(left, right)] = std::min(left, right);
      }
    }
    std::map<int, std::vector<Place*>> members;
    for (auto& entry : places_) members[leader(entry.second.number)].push_back(&entry.second);
    for (const auto& entry : members) {
      Group group;
      for (Place* member : entry.second) {
        member->slot = static_cast<int>(schedule_.slots.size());
        group.slots.push_back(member->slot);
        schedule_.slots.push_back(
            slot_called(member->name, static_cast<int>(schedule_.groups.size()), study_));
      }
      schedule_.groups.push_back(std::move(group));
    }
  }

  void add_row(const ScheduleRow& row, Draft& draft) {
    if (draft.first == nullptr) draft.first = &row;
    if (draft.first->condition != row.condition) {
      fail(row, fmt::format(R"(this group plays {} in condition "{}" on line {}; people who meet each other )"
                            "must share their condition in every period",
                            period_in_words(row), condition_of(draft), draft.first->line));
    }
    for (const std::string& name : row.names) {
      const auto [earlier, fresh] = draft.line_of_slot.emplace(place(name).slot, row.line);
      if (fresh) continue;
      fail(row, earlier->second == row.line
                    ? fmt::format("\"{}\" is both proposer and responder; change one", name)
                    : fmt::format("\"{}\" is also in {} on line {}; a person plays once in a period", name,
                                  period_in_words(row), earlier->second));
    }
    if (row.names.size() == 2)
      draft.pairs.push_back({{place(row.names[0]).slot, place(row.names[1]).slot}, row.game});
  }

  void check_numbers(const Drafts& drafts) const {
    for (const auto& [key, draft] : drafts) {
      const ScheduleRow& row = *draft.first;
      if (draft.pairs.empty()) {
        fail(row, fmt::format("the group of \"{}\" has no pair in {}; add one", row.names[0],
                              period_in_words(row)));
      }
      if (row.period > 1 && !drafts.contains({row.practice, row.period - 1})) {
        fail(row, fmt::format("the group of \"{}\" has {} but not the one before; number its periods from 1, "
                              "without gaps",
                              row.names[0], period_in_words(row)));
      }
    }
  }

  /// Practice in a condition comes just before the group's first paid period in it.
  std::vector<Period> in_playing_order(Drafts& drafts) const {
    std::vector<Period> periods;
    const auto add = [&](Draft& draft) {
      std::ranges::sort(draft.pairs, {}, [](const Pairing& pair) { return pair.slots.proposer; });
      periods.push_back({draft.first->period, draft.first->practice, draft.first->condition, draft.pairs});
    };
    const auto first_practice = drafts.lower_bound({true, 1});
    auto practice = first_practice;
    for (auto paid = drafts.begin(); paid != first_practice; ++paid) {
      const ScheduleRow& row = *paid->second.first;
      if (!study_.within() && row.condition != drafts.begin()->second.first->condition) {
        fail(row,
             fmt::format(R"("{}" changes from condition "{}" to "{}"; if that is meant, set )"
                         R"(assignment.design = "within" in the study file)",
                         row.names[0], condition_of(drafts.begin()->second), condition_of(paid->second)));
      }
      for (; practice != drafts.end() && practice->second.first->condition == row.condition; ++practice)
        add(practice->second);
      add(paid->second);
    }
    if (practice != drafts.end()) {
      fail(
          *practice->second.first,
          fmt::format(R"(no paid period in condition "{}" follows this practice; practise the conditions in )"
                      "the order in which the group plays them",
                      condition_of(practice->second)));
    }
    return periods;
  }

  std::string file_name_;
  const Study& study_;
  std::vector<ScheduleRow> rows_;
  std::map<std::string, Place, ShorterFirst> places_;  ///< By seat_key.
  Schedule schedule_;
};

}  // namespace

Schedule parse_schedule(std::string_view text, const std::string& file_name, const Study& study) {
  return ScheduleBuilder(text, file_name, study).build();
}

std::string format_schedule(const Schedule& schedule, const Study& study) {
  const auto name = [&](int slot) {
    const std::string& label = schedule.slots[slot].label;
    if (const std::string& agent = schedule.slots[slot].agent; !agent.empty())
      return fmt::format("{}{}:{}", agent_prefix, agent, slot + 1);
    return label.empty() ? fmt::format("{}-{}", simulated_name, slot + 1) : label;
  };
  std::string csv = "group,period,practice,condition,proposer,responder,game\n";
  for (std::size_t index = 0; index < schedule.groups.size(); ++index) {
    const Group& group = schedule.groups[index];
    for (const Period& period : group.periods) {
      const auto add = [&](const CsvCell& proposer, const CsvCell& responder, const CsvCell& game) {
        csv += format_csv_row({static_cast<double>(index + 1), static_cast<double>(period.number),
                               period.practice ? 1.0 : 0.0, study.conditions[period.condition].name, proposer,
                               responder, game});
      };
      std::set<int> idle(group.slots.begin(), group.slots.end());
      for (const Pairing& pair : period.pairs) {
        add(name(pair.slots.proposer), name(pair.slots.responder),
            pair.game == undealt ? CsvCell() : CsvCell(study.game_id(pair.game)));
        for (const Side side : both_sides) idle.erase(pair.slots[side]);
      }
      for (const int slot : idle) add(name(slot), std::string("bye"), {});
    }
  }
  return csv;
}

}  // namespace ctlab
