#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <set>

#include "cli/check_agents.hpp"
#include "cli/check_design.hpp"
#include "cli/check_domains.hpp"
#include "cli/check_listings.hpp"
#include "cli/check_pay.hpp"
#include "experiments/study/analysis_plan.hpp"
#include "experiments/study/study_assistance.hpp"
#include "experiments/study/study_chat.hpp"
#include "experiments/study/study_listings.hpp"
#include "experiments/study/study_negotiation.hpp"
#include "game/payoffs.hpp"

namespace ctlab::cli {

namespace {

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

}  // namespace

void print_design_line(std::string_view heading, const std::string& text) {
  fmt::print("{:<14}{}\n", heading, text);
}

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

}  // namespace ctlab::cli
