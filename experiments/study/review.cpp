#include "experiments/study/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "experiments/domains/domain_review.hpp"
#include "experiments/study/combination_review.hpp"
#include "experiments/study/content_review.hpp"
#include "experiments/study/study_agents.hpp"
#include "experiments/study/study_assistance.hpp"
#include "experiments/study/study_chat.hpp"
#include "experiments/study/study_listings.hpp"
#include "experiments/study/study_negotiation.hpp"
#include "experiments/study/study_practice.hpp"
#include "experiments/study/study_texts.hpp"
#include "formats/wire/texts.hpp"
#include "game/payoffs.hpp"

namespace ctlab {

namespace {

/// Twice the most that a default game has, and already several screens of cells.
constexpr int most_readable_cells = 162;

GamesPlayed survey_games(const Study& study, const std::vector<int>& rounds) {
  GamesPlayed played;
  for (std::size_t game = 0; game < rounds.size(); ++game) {
    if (rounds[game] == 0) continue;
    ++played.count;
    played.most_rounds = std::max(played.most_rounds, rounds[game]);
    if (!study.domains.empty()) {
      played.most_exchanges = std::max(played.most_exchanges, study.domains[game].scenario->outcome_count());
      continue;
    }
    const Payoffs payoffs = solve(study.games[game]);
    ++played.dependencies.at(static_cast<std::size_t>(payoffs.dependency));
    for (const Side side : both_sides)
      played.equilibrium_mean[side] += payoffs.benefit(payoffs.equilibrium)[side];
    played.most_exchanges = std::max(played.most_exchanges, static_cast<int>(payoffs.scores.size()));
  }
  for (const Side side : both_sides) played.equilibrium_mean[side] /= played.count;
  return played;
}

std::string limit_in_words(Millis limit) {
  return limit == 0 ? "no limit" : fmt::format("{} s", static_cast<double>(limit) / 1000);
}

std::vector<std::pair<std::string, std::string>> settings_in_words(const Condition& condition) {
  return {{"seats", fmt::to_string(condition.seats)},
          {"simulated_seats", fmt::to_string(condition.simulated_seats)},
          {"agent_seats", agent_seats_in_words(condition.agent_seats)},
          {"agent_role", name_of(condition.agent_role)},
          {"protocol", procedure_in_words(condition.procedure)},
          {"preferences", condition.secret ? "private" : "open"},
          {"adviser", adviser_in_words(condition.adviser)},
          {"elicitation", adviser_in_words(condition.elicitation)},
          {"delegate", adviser_in_words(condition.delegate)},
          {"affect.mood", fmt::to_string(condition.affect.mood)},
          {"affect.signals", fmt::to_string(condition.affect.signals)},
          {"affect.support", adviser_in_words(condition.affect.support)},
          {"chat", chat_in_words(condition)},
          {"human_likeness", fmt::to_string(condition.likeness)},
          {"time.propose", limit_in_words(condition.time.propose)},
          {"time.respond", limit_in_words(condition.time.respond)},
          {"time.phase", limit_in_words(condition.time.phase)},
          {"time.result", limit_in_words(condition.time.result)},
          {"time.instructions", limit_in_words(condition.time.instructions)},
          {"time.quiz", limit_in_words(condition.time.quiz)},
          {"time.questionnaire", limit_in_words(condition.time.questionnaire)},
          {"feedback.fate", fmt::to_string(condition.feedback.fate)},
          {"feedback.own_score", fmt::to_string(condition.feedback.own_score)},
          {"feedback.other_score", fmt::to_string(condition.feedback.other_score)},
          {"confirm", fmt::to_string(condition.confirm)},
          {"history", fmt::to_string(condition.history)},
          {"populations", condition.populations_file.empty() ? "built in" : condition.populations_file}};
}

std::vector<Difference> different_settings(const Study& study) {
  std::vector<Difference> found;
  for (const Condition& condition : study.conditions) {
    const auto settings = settings_in_words(condition);
    found.resize(settings.size());
    for (std::size_t i = 0; i < settings.size(); ++i) {
      found[i].setting = settings[i].first;
      found[i].values.push_back(settings[i].second);
    }
  }
  std::erase_if(found, [](const Difference& setting) {
    return std::ranges::adjacent_find(setting.values, std::not_equal_to{}) == setting.values.end();
  });
  return found;
}

/// A setting that a condition has no use for goes with the difference that switches it on, and does not
/// count.
void add_if_users_differ(const Study& study, const std::string& name,
                         std::string (*in_words)(const Condition&), std::vector<Difference>& found) {
  Difference setting{.setting = name};
  std::set<std::string> used;
  for (const Condition& condition : study.conditions)
    used.insert(setting.values.emplace_back(in_words(condition)));
  used.erase("none");
  if (used.size() > 1) found.push_back(std::move(setting));
}

/// A text that a view never gets is part of the view's own difference, and does not count.
void add_different_texts(const Study& study, std::vector<Difference>& found) {
  for (const auto& [key, standard] : wire::default_texts()) {
    Difference text{.setting = "texts." + key};
    std::set<std::string_view> wordings;
    for (const Condition& condition : study.conditions) {
      if (condition.view == ViewKind::table && wire::is_task_text(key)) {
        text.values.emplace_back(Difference::not_shown);
        continue;
      }
      const auto changed = condition.texts.find(key);
      const std::string& wording = changed == condition.texts.end() ? standard : changed->second;
      wordings.insert(wording);
      text.values.push_back(fmt::format("{:?}", wording));
    }
    if (wordings.size() > 1) found.push_back(std::move(text));
  }
}

void warn_of_texts(const Condition& condition, std::vector<std::string>& warnings) {
  for (const auto& [key, text] : condition.texts) {
    const auto word = condition.view == ViewKind::table ? word_of_the_game(text) : std::nullopt;
    if (word) {
      warnings.push_back(fmt::format(
          R"(text "{}" says "{}" to condition "{}", whose table view must not hint at the game; reword it)",
          key, *word, condition.name));
    }
    const std::set<std::string> kept = placeholders_in(text);
    for (const std::string& placeholder : placeholders_in(wire::default_texts().at(key))) {
      if (kept.contains(placeholder)) continue;
      warnings.push_back(fmt::format(R"(text "{}" leaves out {}, so condition "{}" will not see that value)",
                                     key, placeholder, condition.name));
    }
  }
}

void warn_of_feedback(const Condition& condition, std::vector<std::string>& warnings) {
  const Feedback& told = condition.feedback;
  if (told.fate || !(told.own_score || told.other_score)) return;
  warnings.push_back(fmt::format(
      "condition \"{}\" hides an offer's fate but shows scores, which give it away; set feedback.own_score "
      "and feedback.other_score to false too",
      condition.name));
}

void warn_of_games(const Study& study, const GamesPlayed& games, std::vector<std::string>& warnings) {
  for (const Condition& condition : study.conditions) {
    if (condition.view == ViewKind::table && games.most_exchanges > most_readable_cells) {
      warnings.push_back(fmt::format(
          "condition \"{}\" will see a table of {} cells; fewer {} would shorten it", condition.name,
          games.most_exchanges, study.domains.empty() ? "chips or colours" : "issues or values"));
    }
    if (condition.secret && condition.view != ViewKind::table && study.domains.empty() &&
        std::ranges::none_of(study.games, has_own_goals)) {
      warnings.push_back(
          fmt::format("condition \"{}\" has private preferences, but both players have the same "
                      "goal in every game; set games.private_goals = true",
                      condition.name));
    }
  }
}

}  // namespace

std::vector<Difference> differences_in(const Study& study) {
  std::vector<Difference> found = different_settings(study);
  add_if_users_differ(study, "delegation", delegation_in_words, found);
  add_if_users_differ(study, "affect.tips", tips_in_words, found);
  add_if_users_differ(study, "chat.parser", chat_parser_in_words, found);
  add_different_texts(study, found);
  add_content_differences(study, found);
  return found;
}

Review review_study(const Study& study) {
  Review review{.design = review_design(study), .differences = differences_in(study)};
  review.games = survey_games(study, review.design.rounds_by_game);
  review.warnings = review.design.warnings;
  warn_of_games(study, review.games, review.warnings);
  for (const Condition& condition : study.conditions) {
    warn_of_texts(condition, review.warnings);
    warn_of_feedback(condition, review.warnings);
  }
  std::ranges::move(is_haggling(study) ? listing_warnings(study) : domain_warnings(study),
                    std::back_inserter(review.warnings));
  std::ranges::move(combination_warnings(study), std::back_inserter(review.warnings));
  std::ranges::move(agent_warnings(study), std::back_inserter(review.warnings));
  review_content(study, review);
  return review;
}

}  // namespace ctlab
