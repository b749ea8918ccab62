// A methods paragraph. It says only what the study and the data show.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analysis/report/dialogue_words.hpp"
#include "analysis/report/negotiation_methods.hpp"
#include "analysis/report/section_builder.hpp"
#include "analysis/report/sections.hpp"

namespace ctlab {

namespace {

using Sentences = std::vector<std::string>;

std::string view_in_words(ViewKind view) {
  if (view == ViewKind::table) return "only a table of both players' payoffs";
  return view == ViewKind::task ? "the board and the chips, but no payoffs"
                                : "the board, the chips and the payoffs";
}

std::string matching_in_words(const StudyDesign& study, bool partners_repeat) {
  if (study.written_schedule) return "Partners and roles followed a schedule written in advance.";
  std::string partners = "Partners were drawn anew each period within a group";
  if (study.matching == Matching::Rule::partner) partners = "Participants kept their partners";
  if (study.matching == Matching::Rule::perfect_stranger) {
    partners = partners_repeat ? "Partners changed each period, though some pairs met again"
                               : "No two participants met twice";
  }
  if (std::ranges::count(study.differences, "agent_role", &Difference::setting) > 0)
    return partners + ", and how roles were given depended on the condition.";
  return partners + (study.roles == Matching::Roles::fixed ? ", and roles were fixed."
                                                           : ", and participants took both roles.");
}

std::string terms_in_words(const ConditionDesign& condition) {
  Sentences told;
  const bool one_shot = condition.procedure.one_shot();
  if (condition.feedback.fate)
    told.emplace_back(one_shot ? "whether the offer was accepted" : "how it had ended");
  if (condition.feedback.own_score) told.emplace_back("their own score");
  if (condition.feedback.other_score) told.emplace_back("their partner's score");
  const auto limit = [](double seconds) {
    return seconds == 0 ? "unlimited time" : fmt::format("{:g} s", seconds);
  };
  const auto [propose, respond] = condition.seconds;
  return fmt::format("participants had {} to {}, and after each round learned {}", limit(propose),
                     propose == respond ? "decide"
                     : one_shot         ? fmt::format("propose and {} to respond", limit(respond))
                                        : fmt::format("open and {} for each later turn", limit(respond)),
                     told.empty() ? "nothing of its outcome" : listed(told));
}

void describe_study(Sentences& text, const StudyDesign& study, const Results& results) {
  if (study.subjects == Assignment::Design::within && study.conditions.size() > 1) {
    text.emplace_back("The design was within subjects.");
  } else if (study.conditions.size() > 1) {
    text.push_back(
        study.assigned_by == Assignment::By::label
            ? "Conditions were assigned by seat."
            : fmt::format("Conditions were assigned between subjects, by {}.", name_of(study.assigned_by)));
  }
  const bool alike = std::ranges::all_of(study.conditions, [&](const ConditionDesign& condition) {
    return terms_in_words(condition) == terms_in_words(study.conditions[0]);
  });
  for (const ConditionDesign& condition : study.conditions) {
    text.push_back(fmt::format("The {} condition showed {}{}.", condition.name,
                               condition.procedure.one_shot()
                                   ? view_in_words(condition.view)
                                   : negotiation_screen_in_words(condition, study.domains),
                               alike ? "" : "; " + terms_in_words(condition)));
  }
  if (alike && !study.conditions.empty())
    text.push_back(capitalised(terms_in_words(study.conditions[0])) + '.');
  text.push_back(fmt::format(
      "The study had {}{}{}.", counted(study.periods, "period"),
      study.subjects == Assignment::Design::within ? " in each condition" : "",
      study.practice_periods == 0 ? "" : ", after " + counted(study.practice_periods, "practice period")));
  if (results.design.periods != study.periods)
    text.push_back(
        fmt::format("The most that anybody played in a condition was {}.", results.design.periods));
  text.push_back(matching_in_words(study, results.design.partners_repeat));
  if (const auto& pay = study.payment) {
    text.push_back(
        fmt::format("Payment was set at {:.{}f} {} for showing up, and {:g} {} for each point {}{}.",
                    pay->show_up_fee, pay->decimals, pay->currency, pay->per_point, pay->currency,
                    pay->drawn_periods == 0 ? "of all periods"
                                            : "of " + counted(pay->drawn_periods, "period") + " drawn by lot",
                    pay->starting_points == 0
                        ? ""
                        : fmt::format(", counted from a start of {:g} points", pay->starting_points)));
  }
}

Sentences names_of_both_kinds(const Results& results) {
  Sentences found = condition_names(results);
  found.reserve(found.size() + results.negotiated.size());
  for (const NegotiationSummary& summary : results.negotiated) found.push_back(summary.name);
  return found;
}

/// Rounds facing an agent are analysed apart, but nobody is assigned to them.
Sentences assigned_conditions(const Results& results) {
  Sentences found;
  for (std::string name : names_of_both_kinds(results)) {
    if (name.ends_with(facing_an_agent)) name.resize(name.size() - facing_an_agent.size());
    if (std::ranges::count(found, name) == 0) found.push_back(std::move(name));
  }
  return found;
}

void describe_agents(Sentences& text, const Results& results) {
  const auto faces_one = [](const std::string& name) { return name.ends_with(facing_an_agent); };
  if (std::ranges::none_of(names_of_both_kinds(results), faces_one)) return;
  text.emplace_back(
      "In rounds facing an agent, which were analysed apart, a computer program played the other side; its "
      "moves were never counted as participants'.");
  Sentences agents;
  agents.reserve(results.agents.size());
  for (const auto& [name, rounds] : results.agents) {
    agents.push_back(
        fmt::format("\"{}\" ({}{})", name, counted(rounds.played, "round"),
                    rounds.forfeited == 0 ? "" : fmt::format(", {} forfeited", rounds.forfeited)));
  }
  if (!agents.empty())
    text.push_back(
        fmt::format("The {} {}.", agents.size() == 1 ? "agent was" : "agents were", listed(agents)));
  if (!results.design.study) return;
  text.emplace_back(results.design.study->deception
                        ? "Participants were deceived about this until the debriefing."
                        : "Participants were told that they might face a computer.");
}

/// `round` is the kind of round, and `bargaining` what the players could do in it.
void describe_trails(Sentences& text, const CommonRules& common, std::string_view round,
                     std::string_view bargaining) {
  text.push_back(fmt::format(
      "In each {} of Colored Trails{}{}, {}.", round,
      common.rows && common.columns
          ? fmt::format(", on a board of {} by {} squares", *common.rows, *common.columns)
          : "",
      common.chips ? fmt::format(" with {} in each hand", counted(*common.chips, "chip")) : "", bargaining));
  if (common.rules) {
    const Scoring& scoring = common.rules->scoring;
    std::string scored = fmt::format(
        "Players were then moved {}, and scored {} points for reaching the goal and {} for each chip left, "
        "less {} for each square still to go.",
        common.rules->movement == Movement::closest
            ? "as near to the goal as their chips allowed"
            : "to the square with the best score that their chips allowed",
        scoring.goal, scoring.chip, scoring.distance);
    if (std::ranges::count(text, scored) > 0) scored = "Movement and scoring were the same.";
    text.push_back(std::move(scored));
  }
  // Where the games differ in this, some have them.
  if (common.separate_goals.value_or(true)) {
    text.emplace_back(common.separate_goals.has_value()
                          ? "The two players had separate goals."
                          : "In some games, the two players had separate goals.");
  }
}

void describe_games(Sentences& text, const Results& results) {
  const DesignSummary& design = results.design;
  describe_trails(text, design.common, results.negotiated.empty() ? "round" : "one-shot round",
                  "a proposer could offer one exchange of chips, which a responder accepted or rejected");
  text.push_back(fmt::format(
      "The data hold {} on {}{}.", counted(design.rounds, "round"), counted(design.games, "different game"),
      results.conditions.size() > 1
          ? fmt::format(", {} of them played in every condition", design.games_in_all_conditions)
          : ""));
}

void describe_exclusions(Sentences& text, const RoundAccount& account) {
  Sentences reasons;
  for (const auto& [reason, count] : account.reasons)
    reasons.push_back(fmt::format("{} because {}", count.wholly + count.partly, exclusion_in_words(reason)));
  if (reasons.empty()) {
    text.emplace_back("No round was excluded.");
    return;
  }
  text.push_back(fmt::format(
      "Of {} recorded, we excluded {}{}{}.", counted(account.rounds.size(), "round"), account.excluded,
      account.partly == 0 ? "" : fmt::format(" wholly and {} in part", account.partly),
      reasons.size() == 1
          ? fmt::format(", each because {}", exclusion_in_words(account.reasons.begin()->first))
          : ": " + listed(reasons)));
}

void describe_tests(Sentences& text, const Results& results) {
  std::set<TestKind> kinds;
  for (const Comparison& comparison : results.comparisons) {
    for (const Contrast& contrast : comparison.contrasts) {
      if (contrast.leading.p_value) kinds.insert(contrast.leading.kind);
    }
  }
  if (kinds.empty()) return;
  Sentences tests;
  if (kinds.contains(TestKind::groups)) tests.emplace_back("permutation tests with matching groups as units");
  if (kinds.contains(TestKind::within_game))
    tests.emplace_back("t-tests of differences within games, clustered on both conditions' deciding players");
  if (kinds.contains(TestKind::by_participant)) tests.emplace_back("t-tests clustered by participant");
  text.push_back(fmt::format("Conditions were compared, two-sided at the 5% level, by {}.", listed(tests)));
  if (std::ranges::any_of(results.comparisons, adjusts_for_games)) {
    text.emplace_back(
        "Where groups had been dealt different games, each game's effect was first taken out by least "
        "squares.");
  }
  if (kinds != std::set{TestKind::groups})
    text.emplace_back("The t-tests are exploratory, as groups were too few to serve as units.");
  Sentences primary;
  for (const MeasureId id : results.plan.primary) primary.push_back(measure_in_words(measure_of(id)));
  text.push_back(primary.empty()
                     ? "No primary measure was named, and no p-value is corrected."
                     : fmt::format("Primary, as named {}, {} {}, with Holm's correction over {}; other "
                                   "measures are exploratory.",
                                   results.plan.source == PlanSource::study ? "in the study file"
                                                                            : "at the time of analysis",
                                   primary.size() == 1 ? "was" : "were", listed(primary),
                                   counted(results.plan.family, "test")));
  if (!results.plan.equivalence.empty())
    text.emplace_back("Equivalence within the stated margins was judged by two one-sided tests.");
  if (const auto& factorial = results.factorial) {
    text.push_back(fmt::format(
        "The main effects of {} and {} and their interaction were explored, without correction, as linear "
        "contrasts of the matching groups' unadjusted means with Welch-Satterthwaite t-tests.",
        factorial->factors[0], factorial->factors[1]));
  }
}

void describe_models(Sentences& text, const Results& results) {
  const auto& models = results.models.conditions;
  if (std::ranges::any_of(models, [](const auto& one) { return one.likelihood.own.estimate.has_value(); })) {
    text.emplace_back(
        "Proposers' choices among all exchanges were fitted by conditional logit, with standard errors "
        "clustered by proposer.");
  }
  int folds = 0;
  for (const ConditionModels& condition : models) folds = std::max(folds, condition.proposers.folds);
  if (folds == 0) return;
  text.push_back(fmt::format(
      "Models were compared by cross-validation in up to {} folds, each sharing neither participants nor "
      "games with its training data, with a light ridge penalty; the chosen model was scored by nested "
      "cross-validation.",
      folds));
}

}  // namespace

Section methods_section(const Results& results) {
  const DesignSummary& design = results.design;
  const std::string mark = simulation_mark(results);
  const Sentences conditions = assigned_conditions(results);
  Sentences text{
      fmt::format("The data come from {} in {} and {}, in the condition{} {}.",
                  counted(design.participants, mark == "simulated" ? "simulated participant" : "participant"),
                  counted(design.sessions, "session"), counted(design.groups, "matching group"),
                  conditions.size() == 1 ? "" : "s", listed(conditions))};
  if (!mark.empty() && mark != "simulated") text.emplace_back("Some of the participants were simulated.");
  if (std::ranges::count(results.sessions, SessionKind::pilot, &SourceSession::kind) > 0)
    text.emplace_back("The data include pilot sessions.");
  if (design.study) describe_study(text, *design.study, results);
  describe_agents(text, results);
  if (!results.conditions.empty()) describe_games(text, results);
  if (design.common_negotiated) {
    describe_trails(text, *design.common_negotiated, "negotiated round",
                    "the players could agree on one exchange of chips");
  }
  if (results.any_negotiated(false)) text.push_back(negotiations_method(results));
  if (results.any_negotiated(true)) text.push_back(haggling_method(results));
  if (std::string talk = talk_method(results); !talk.empty()) text.push_back(std::move(talk));
  describe_exclusions(text, results.account);
  describe_tests(text, results);
  describe_models(text, results);
  text.emplace_back("The analysis was made with ctlab " CTLAB_VERSION ".");

  SectionBuilder out("Methods", results);
  out.section.blocks.emplace_back(Paragraph{fmt::to_string(fmt::join(text, " ")), false, "methods"});
  Bullets sessions{.title = "Sessions", .in_terminal = false};
  for (const SourceSession& session : results.sessions) {
    sessions.items.push_back(
        {fmt::format("{} ({}){}", session.id, name_of(session.kind),
                     session.study_hash.empty() ? "" : ", study hash " + session.study_hash)});
  }
  out.section.blocks.emplace_back(sessions);
  return out.section;
}

}  // namespace ctlab
