#include "experiments/study/study_design.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/schedule/layout.hpp"
#include "experiments/schedule/schedule_file.hpp"
#include "experiments/schedule/tally.hpp"
#include "experiments/study/study_agents.hpp"
#include "experiments/study/study_zones.hpp"

namespace ctlab {

namespace {

constexpr std::size_t max_schedule_size = 64 * megabyte;
constexpr int max_practice_periods = 20;

void refuse_beside_file(const TomlTable& section, std::string_view name) {
  for (const std::string& key : section.keys()) {
    if (key == "file") continue;
    section.fail(key,
                 fmt::format("{}.{} is for a drawn schedule, but this one comes from a file; remove one of "
                             "{} and matching.file",
                             name, key, key));
  }
}

void read_matching(const TomlTable& section, Study& study) {
  section.allow_only({"rule", "roles", "group_size", "byes", "file"});
  if (section.has("file")) {
    refuse_beside_file(section, "matching");
    study.written.emplace();
    return;
  }
  Matching& matching = study.matching;
  matching = {.rule = section.choice<Matching::Rule>("rule", matching.rule),
              .roles = section.choice<Matching::Roles>("roles", matching.roles),
              .group_size = section.integer("group_size", 0, Study::max_seats, matching.group_size),
              .byes = section.flag("byes", matching.byes)};
  if (matching.group_size == 1 || (matching.group_size % 2 != 0 && !matching.byes)) {
    section.fail("group_size",
                 fmt::format("matching.group_size is {}; pairs need an even number{}", matching.group_size,
                             matching.group_size == 1 ? "" : ", or set byes = true"));
  }
  if (matching.byes &&
      (matching.rule == Matching::Rule::partner || matching.roles == Matching::Roles::fixed)) {
    section.fail("byes", fmt::format("with {}, the same people would get all the byes; remove one of the two",
                                     matching.rule == Matching::Rule::partner ? R"(rule = "partner")"
                                                                              : R"(roles = "fixed")"));
  }
}

void read_assignment(const TomlTable& section, Study& study) {
  using By = Assignment::By;
  section.allow_only({"design", "by", "zones", "unzoned"});
  Assignment& assignment = study.assignment;
  assignment.design = section.choice<Assignment::Design>("design", assignment.design);
  assignment.by = section.choice<By>("by", assignment.by);
  if (assignment.by == By::label && !study.written) {
    section.fail("by", R"(by = "label" needs a schedule that names the seats; set matching.file)");
  }
  if ((assignment.by == By::zone || assignment.by == By::session) && (study.written || study.within())) {
    section.fail("by",
                 fmt::format(R"(by = "{}" draws one condition for many people, but {}; set by = "person")",
                             name_of(assignment.by),
                             study.written ? "the schedule file gives the conditions"
                                           : "within subjects everybody plays every condition"));
  }
  for (const char* key : {"zones", "unzoned"}) {
    if (section.has(key) && assignment.by != By::zone)
      section.fail(
          key, fmt::format(R"(assignment.{} has no effect unless by = "zone"; set that, or remove it)", key));
  }
}

void check_planned_seats(const std::vector<TomlTable>& entries, const Study& study) {
  const Condition& first = study.conditions.front();
  const bool alike = study.within() || study.assignment.by != Assignment::By::person;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Condition& condition = study.conditions[i];
    if (alike && (condition.seats != first.seats || condition.server_seats() != first.server_seats())) {
      const char* server_key =
          condition.simulated_seats != first.simulated_seats ? "simulated_seats" : "agent_seats";
      const char* key = condition.seats != first.seats ? "seats" : server_key;
      entries[i].fail(key, fmt::format(R"({}, so "{}" needs as many {} as "{}"; make them equal)",
                                       study.within() ? "the same people play every condition"
                                                      : fmt::format("any {} may get any condition",
                                                                    name_of(study.assignment.by)),
                                       condition.name, key, first.name));
    }
  }
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (const auto obstacle = matching_obstacle(study, study.conditions[i]))
      entries[i].fail("seats", *obstacle);
  }
}

void read_attendance(const TomlTable& section, Study& study) {
  section.allow_only({"least", "most", "small_groups"});
  const int planned = study.open_seats();
  Attendance& attendance = study.attendance;
  attendance = {
      .least = section.integer("least", 1, planned, attendance.least),
      .most = section.integer("most", planned, 2 * planned, attendance.most),
      .small_groups = section.choice<Attendance::SmallGroups>("small_groups", attendance.small_groups)};
}

/// The study file's numbers are what instructions, payments and the console go by, and catch a mistyped name.
void check_against_file(const TomlTable& top, const Study& study, const ScheduleTally& tally) {
  const std::string& file = study.written->file;
  const std::vector<TomlTable> entries = top.tables("conditions");
  int periods = 0;
  int practice = 0;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Condition& condition = study.conditions[i];
    const ConditionTally& found = tally.conditions[i];
    if (found.seats == 0) {
      entries[i].fail("name", fmt::format(R"(nobody in {} plays condition "{}"; add its rows, or remove it)",
                                          file, condition.name));
    }
    const auto insist_on = [&](const char* key, int stated, int counted) {
      if (stated == counted) return;
      entries[i].fail(key,
                      fmt::format(R"({} is {}, but {} has {} in condition "{}"; correct it, or look there )"
                                  "for a mistyped name",
                                  key, stated, file, counted, condition.name));
    };
    insist_on("seats", condition.seats, found.seats);
    insist_on("simulated_seats", condition.simulated_seats, found.simulated_seats);
    if (condition.agent_seats != found.agent_seats) {
      entries[i].fail(
          "agent_seats",
          fmt::format(R"(agent_seats has {}, but {} has {} in condition "{}"; correct one of them)",
                      agent_seats_in_words(condition.agent_seats), file,
                      agent_seats_in_words(found.agent_seats), condition.name));
    }
    periods = std::max(periods, found.periods);
    practice = std::max(practice, found.practice_periods);
  }
  if (periods != study.periods) {
    top.fail("periods",
             fmt::format("periods is {}, but the most that a group in {} plays in one condition is {}; "
                         "correct one of them",
                         study.periods, file, periods));
  }
  if (practice != study.practice_periods) {
    top.table("practice")
        .fail("periods", fmt::format("practice.periods is {}, but the most that a group in {} "
                                     "practises in one condition is {}; correct one of them",
                                     study.practice_periods, file, practice));
  }
}

}  // namespace

void read_design(const TomlTable& top, Study& study) {
  const TomlTable practice = top.table("practice");
  practice.allow_only({"periods", "file", "domains"});
  if (top.has("practice")) study.practice_periods = practice.integer("periods", 0, max_practice_periods);
  read_matching(top.table("matching"), study);
  read_assignment(top.table("assignment"), study);
  if (study.paid_periods() > Study::max_periods) {
    top.fail("periods", fmt::format("{} periods in each of {} conditions make {}; the limit is {}",
                                    study.periods, study.blocks(), study.paid_periods(), Study::max_periods));
  }
  if (study.written) {
    top.table("attendance").allow_only({"least", "most", "small_groups"});
    return refuse_beside_file(top.table("attendance"), "attendance");
  }
  check_planned_seats(top.tables("conditions"), study);
  if (study.assignment.by == Assignment::By::zone) read_zones(top.table("assignment"), study);
  read_attendance(top.table("attendance"), study);
}

void read_written_schedule(const TomlTable& top, StudyFolder& folder, Study& study) {
  if (!study.written) return;
  const NamedFile file = folder.read(top.table("matching"), "file", max_schedule_size);
  const auto places = std::make_shared<const Schedule>(parse_schedule(file.bytes, file.shown, study));
  const auto people =
      std::ranges::count_if(places->slots, [](const Slot& slot) { return !slot.label.empty(); });
  study.written = {file.path, static_cast<int>(people), places};
  const ScheduleTally tally = tally_of(*places, study);
  check_against_file(top, study, tally);
  study.matching = tally.matching;
}

}  // namespace ctlab
