#include <fmt/format.h>

#include <memory>
#include <nlohmann/json.hpp>
#include <set>

#include "cli/check_agents.hpp"
#include "cli/check_domains.hpp"
#include "cli/check_listings.hpp"
#include "cli/check_pay.hpp"
#include "cli/command.hpp"
#include "experiments/schedule/attendance.hpp"
#include "experiments/schedule/schedule_file.hpp"
#include "experiments/study/analysis_plan.hpp"
#include "experiments/study/review.hpp"
#include "experiments/study/study_assistance.hpp"
#include "experiments/study/study_chat.hpp"
#include "experiments/study/study_file.hpp"
#include "experiments/study/study_listings.hpp"
#include "experiments/study/study_negotiation.hpp"
#include "game/payoffs.hpp"

namespace ctlab::cli {

namespace {

struct CheckOptions {
  std::string file;
  bool json = false;
  std::optional<int> present;
  bool schedule = false;
  std::uint64_t seed = 1;
};

void print_design_line(std::string_view heading, const std::string& text) {
  fmt::print("{:<14}{}\n", heading, text);
}

bool any_negotiates(const Study& study) {
  return std::ranges::any_of(study.conditions,
                             [](const Condition& each) { return !each.procedure.one_shot(); });
}

using SettingInWords = std::string (*)(const Condition&);

void print_setting(const Study& study, std::string_view heading, SettingInWords in_words) {
  const std::string first = in_words(study.conditions.front());
  const bool alike =
      std::ranges::all_of(study.conditions, [&](const Condition& each) { return in_words(each) == first; });
  print_design_line(heading, alike ? first : "by condition, below");
}

/// For one that only the conditions have that use it.
void print_setting_of_users(const Study& study, std::string_view heading, SettingInWords in_words) {
  std::set<std::string> used;
  for (const Condition& condition : study.conditions) used.insert(in_words(condition));
  used.erase("none");
  if (!used.empty()) print_design_line(heading, used.size() == 1 ? *used.begin() : "by condition, below");
}

void print_chat(const Study& study) {
  if (has_chat(study)) print_setting(study, "Chat", chat_in_words);
  print_setting_of_users(study, "Parser", chat_parser_in_words);
  if (std::ranges::none_of(study.conditions, &Condition::likeness)) return;
  print_setting(study, "Likeness", [](const Condition& each) -> std::string {
    return each.likeness ? "people rate their partner after each round" : "none";
  });
}

void print_negotiation(const Study& study) {
  const auto line = [&](std::string_view heading, SettingInWords in_words) {
    print_setting(study, heading, in_words);
  };
  line("Protocol", [](const Condition& each) { return procedure_in_words(each.procedure); });
  if (is_haggling(study)) return;
  line("Preferences", [](const Condition& each) -> std::string { return each.secret ? "private" : "open"; });
  line("Adviser", [](const Condition& each) { return adviser_in_words(each.adviser); });
  const auto line_if_used = [&](std::string_view heading, const auto& in_words) {
    if (std::ranges::any_of(study.conditions,
                            [&](const Condition& each) { return in_words(each) != "none"; }))
      line(heading, in_words);
  };
  line_if_used("Elicitation", [](const Condition& each) { return adviser_in_words(each.elicitation); });
  line_if_used("Delegate", [](const Condition& each) { return adviser_in_words(each.delegate); });
  line_if_used("Affect", affect_in_words);
  print_setting_of_users(study, "Delegation", delegation_in_words);
  print_setting_of_users(study, "Tips", tips_in_words);
}

void print_games_played(const Study& study, const Review& review) {
  const GamesPlayed& games = review.games;
  if (is_haggling(study)) {
    return print_design_line(
        "Listings",
        fmt::format("{} {}, {}; {} played, for up to {:g} points", study.paid_games(),
                    study.games_file.empty() ? "built in" : "from " + study.games_file,
                    name_of(study.game_order), games.count, listing_in(study.domains.front()).points));
  }
  if (!study.domains.empty()) {
    return print_design_line("Domains", fmt::format("{}, {}; {} played", study.paid_games(),
                                                    name_of(study.game_order), games.count));
  }
  const bool several = std::ranges::max(review.design.conditions, {}, &ConditionSize::groups).groups > 1;
  const char* once = several && study.same_games_in_groups && !study.written ? "the same in every group"
                                                                             : "none twice in a condition";
  print_design_line("Games", fmt::format("{} {}, {}; {} played, {}", study.paid_games(),
                                         study.games_file.empty() ? "generated" : "from " + study.games_file,
                                         name_of(study.game_order), games.count,
                                         games.most_rounds == 1 ? once : "with repeats"));
  std::vector<std::string> classes;
  for (std::size_t i = 0; i < games.dependencies.size(); ++i) {
    classes.push_back(fmt::format("{} {}", name_of(static_cast<Dependency>(i)), games.dependencies.at(i)));
  }
  print_design_line("Dependency", fmt::to_string(fmt::join(classes, ", ")));
  if (any_negotiates(study)) return;  // The equilibrium is that of one offer.
  print_design_line("Equilibrium",
                    fmt::format("mean benefit {:.1f} to the proposer, {:.1f} to the responder",
                                games.equilibrium_mean.proposer, games.equilibrium_mean.responder));
}

void print_study_conditions(const Study& study, const Review& review) {
  const std::vector<Difference>& differences = review.differences;
  std::size_t width = std::string_view("Condition").size();
  for (const Condition& condition : study.conditions) width = std::max(width, condition.name.size());
  const auto row = [&](const std::string& name, const auto&... cells) {
    fmt::print("{:<{}}  {:<17}  {:>5}  {:>9}  {:>6}  {:>6}\n", name, width, cells...);
  };
  row("Condition", "View", "Seats", "Simulated", "Groups", "Rounds");
  for (std::size_t i = 0; i < study.conditions.size(); ++i) {
    const Condition& condition = study.conditions[i];
    row(condition.name, name_of(condition.view), condition.seats, condition.simulated_seats,
        review.design.conditions[i].groups, review.design.conditions[i].rounds);
  }
  if (study.conditions.size() == 1) return;
  fmt::print("\nDifferences between conditions, other than the view:{}\n",
             differences.empty() ? " none" : "");
  for (const auto& [setting, values] : differences) {
    fmt::print("  {}\n", setting);
    for (std::size_t i = 0; i < values.size(); ++i) {
      fmt::print("    {:<{}}  {}\n", study.conditions[i].name, width, values[i]);
    }
  }
}

void print_analysis_plan(const AnalysisPlan& plan) {
  std::vector<std::string> primary;
  primary.reserve(plan.primary.size());
  for (const MeasureId measure : plan.primary) primary.push_back(name_of(measure));
  print_design_line("Primary", primary.empty() ? "no measures, so all of the analysis is exploratory"
                                               : fmt::to_string(fmt::join(primary, ", ")));
  for (const auto& [pair, measure, margin] : plan.equivalence) {
    print_design_line("Equivalence", fmt::format("{} within {}, between {}", name_of(measure), margin,
                                                 pair.empty() ? "conditions" : pair[0] + " and " + pair[1]));
  }
}

nlohmann::ordered_json analysis_as_json(const AnalysisPlan& plan) {
  using Json = nlohmann::ordered_json;
  Json value{{"primary", Json::array()}, {"equivalence", Json::array()}};
  for (const MeasureId measure : plan.primary) value["primary"].push_back(name_of(measure));
  for (const auto& [pair, measure, margin] : plan.equivalence)
    value["equivalence"].push_back({{"measure", name_of(measure)}, {"conditions", pair}, {"margin", margin}});
  return value;
}

/// `preview` is what would become of those said to be present, if any were.
void print_design(const Study& study, const Review& review, const std::string& preview) {
  print_design_line("Study", study.name);
  print_design_line("Hash", study.hash);
  print_design_line("Participants", fmt::to_string(study.open_seats()));
  print_design_line("Attendance", attendance_in_words(study));
  if (!preview.empty()) print_design_line("Preview", preview);
  print_design_line("Assignment", assignment_in_words(study));
  print_design_line("Periods", periods_in_words(study));
  print_design_line("Matching", matching_in_words(study));
  if (any_negotiates(study)) print_negotiation(study);
  print_chat(study);
  print_games_played(study, review);
  print_analysis_plan(analysis_plan_of(study));
  fmt::print("\n");
  (is_haggling(study) ? print_listings : print_domains)(study);
  print_study_conditions(study, review);
  print_agents(study);
  print_pay_estimate(study);
  std::fflush(stdout);  // Warnings come last where both streams go to one place.
  for (const std::string& warning : review.warnings) fmt::print(stderr, "warning: {}\n", warning);
}

nlohmann::ordered_json games_played_as_json(const Study& study, const GamesPlayed& played) {
  using Json = nlohmann::ordered_json;
  Json games{{"file", study.games_file.empty() ? Json() : Json(study.games_file)},
             {"order", name_of(study.game_order)},
             {"same_in_groups", study.same_games_in_groups},
             {"count", study.paid_games()},
             {"played", played.count},
             {"repeated", played.most_rounds > 1}};
  if (!study.domains.empty()) return games;
  games["equilibrium_mean"] = {{"proposer", played.equilibrium_mean.proposer},
                               {"responder", played.equilibrium_mean.responder}};
  for (std::size_t i = 0; i < played.dependencies.size(); ++i) {
    games["dependencies"][name_of(static_cast<Dependency>(i))] = played.dependencies.at(i);
  }
  return games;
}

nlohmann::ordered_json protocol_as_json(const Procedure& procedure) {
  using Json = nlohmann::ordered_json;
  return {{"kind", name_of(procedure.kind)},
          {"turns", procedure.turns},
          {"seconds", static_cast<double>(procedure.time_limit) / 1000},
          {"discount", procedure.discount ? Json(*procedure.discount) : Json()}};
}

nlohmann::ordered_json delegation_as_json(const Condition& condition) {
  if (!either_side(condition.delegate)) return nullptr;
  return {{"question_cost", condition.delegation.question_cost},
          {"most_questions", condition.delegation.most_questions},
          {"pause", static_cast<double>(condition.delegate_pause) / 1000}};
}

nlohmann::ordered_json design_as_json(const Study& study, const Review& review) {
  using Json = nlohmann::ordered_json;
  Json conditions = Json::array();
  for (const Condition& condition : study.conditions) {
    const ConditionSize& size = review.design.conditions[conditions.size()];
    conditions.push_back({{"name", condition.name},
                          {"view", name_of(condition.view)},
                          {"seats", condition.seats},
                          {"simulated_seats", condition.simulated_seats},
                          {"agent_seats", condition.agent_seats},
                          {"agent_role", name_of(condition.agent_role)},
                          {"protocol", protocol_as_json(condition.procedure)},
                          {"preferences", condition.secret ? "private" : "open"},
                          {"adviser", adviser_in_words(condition.adviser)},
                          {"elicitation", adviser_in_words(condition.elicitation)},
                          {"delegate", adviser_in_words(condition.delegate)},
                          {"delegation", delegation_as_json(condition)},
                          {"affect",
                           {{"mood", condition.affect.mood},
                            {"signals", condition.affect.signals},
                            {"support", adviser_in_words(condition.affect.support)}}},
                          {"chat", chat_as_json(condition)},
                          {"human_likeness", condition.likeness},
                          {"groups", size.groups},
                          {"rounds", size.rounds}});
  }
  Json differences = Json::array();
  for (const auto& [setting, values] : review.differences) {
    Json& difference = differences.emplace_back(Json{{"setting", setting}});
    for (std::size_t i = 0; i < values.size(); ++i)
      difference["values"][study.conditions[i].name] = values[i];
  }
  return {{"name", study.name},
          {"hash", study.hash},
          {"seed", study.seed},
          {"participants", study.open_seats()},
          {"periods", study.periods},
          {"practice_periods", study.practice_periods},
          {"assignment",
           {{"design", name_of(study.assignment.design)},
            {"by", name_of(study.assignment.by)},
            {"zones", study.assignment.zones}}},
          {"attendance",
           {{"least", review.design.least_present},
            {"most", review.design.most_playing},
            {"small_groups", name_of(study.attendance.small_groups)}}},
          {"matching",
           {{"rule", name_of(study.matching.rule)},
            {"roles", name_of(study.matching.roles)},
            {"group_size", study.matching.group_size},
            {"byes", study.matching.byes},
            {"file", study.written ? Json(study.written->file) : Json()}}},
          {"games", games_played_as_json(study, review.games)},
          {"domains", is_haggling(study) ? Json::array() : domains_as_json(study)},
          {"listings", listings_as_json(study)},
          {"conditions", conditions},
          {"agents", agents_as_json(study)},
          {"guests", study.guests.most},
          {"deception", study.deception},
          {"differences", differences},
          {"analysis", analysis_as_json(analysis_plan_of(study))},
          {"pay", pay_estimate_as_json(study)},
          {"warnings", review.warnings}};
}

nlohmann::ordered_json turnout_as_json(const Turnout& turnout, const std::string& note) {
  return {{"present", turnout.present},
          {"playing", turnout.playing},
          {"extras", turnout.present - turnout.playing},
          {"groups", turnout.groups},
          {"periods", turnout.periods},
          {"byes", turnout.byes},
          {"strangers_meet_again", turnout.strangers_until.has_value()},
          {"note", note}};
}

/// People are named by their place, not by a seat, since the file's places are dealt to seats anew.
std::string schedule_to_edit(const Study& study, const std::vector<std::string>& labels, Seed seed) {
  Schedule schedule = make_schedule(study, labels, seed);
  if (study.written) schedule.slots = study.written->places->slots;
  for (std::size_t slot = 0; slot < schedule.slots.size() && !study.written; ++slot) {
    if (!schedule.slots[slot].label.empty()) schedule.slots[slot].label = fmt::format("P{}", slot + 1);
  }
  return format_schedule(schedule, study);
}

int check_study(const CheckOptions& options) {
  if (options.schedule && options.json) throw UsageError("--schedule prints CSV; leave out --json");
  if (const int present = options.present.value_or(0); present < 0 || present > 2 * Study::max_seats)
    throw UsageError(fmt::format("--present must be from 0 to {}", 2 * Study::max_seats));
  const Study study = load_study(options.file);
  check_transformers(study, options.file);
  const std::vector<std::string> labels = rehearsal_labels(options.present.value_or(study.open_seats()));
  if (options.schedule) {
    fmt::print("{}", schedule_to_edit(study, labels, options.seed));
    return 0;
  }
  const std::string preview = options.present ? attendance_note(study, labels, options.seed) : "";
  const Review review = review_study(study);
  if (options.json) {
    nlohmann::ordered_json design = design_as_json(study, review);
    if (options.present)
      design["preview"] = turnout_as_json(turnout_of(study, labels, options.seed), preview);
    fmt::print("{}\n", design.dump(2));
  } else {
    print_design(study, review, preview);
  }
  return 0;
}

}  // namespace

Command check_command() {
  const auto options = std::make_shared<CheckOptions>();
  return {.name = "check",
          .summary = "Validate a study, and summarise its design",
          .example = "ctlab check my-study/study.toml",
          .arguments = {{"STUDY", &options->file, "The study file, or its folder", required},
                        {"--json", &options->json, "Print one JSON object, warnings included"},
                        {"--present", &options->present, "Preview a start with so many people"},
                        {"--schedule", &options->schedule,
                         "Print a drawn schedule as CSV, to edit and name in matching.file"},
                        {"--seed", &options->seed, "The session's seed, for --schedule"}},
          .run = [options] { return check_study(*options); }};
}

}  // namespace ctlab::cli
