#include "analysis/results/results.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "models/parallel.hpp"

namespace ctlab {

namespace {

/// Two arms, by their places.
struct ArmPair {
  std::size_t first = 0;
  std::size_t second = 0;
  std::optional<Factors> factors;
};

bool comparable(const Arm& one, const Arm& other) {
  return one.company == other.company && one.negotiated == other.negotiated && !one.empty() && !other.empty();
}

std::vector<std::string> conditions_played_like(const Arm& model, const std::vector<Arm>& arms) {
  std::vector<std::string> played;
  for (const Arm& arm : arms) {
    if (comparable(arm, model)) played.push_back(arm.condition);
  }
  return played;
}

/// Those to contrast. The others go into `results`.
std::vector<ArmPair> choose_pairs(const std::vector<Arm>& arms, Results& results) {
  const std::optional<StudyDesign>& study = results.design.study;
  std::vector<ArmPair> pairs;
  for (std::size_t i = 0; i < arms.size(); ++i) {
    const Arm& first = arms[i];
    const std::vector<std::string> played = conditions_played_like(first, arms);
    for (std::size_t j = i + 1; j < arms.size(); ++j) {
      const Arm& second = arms[j];
      if (!comparable(first, second)) continue;
      const auto factors = study ? factors_between(*study, first.condition, second.condition) : std::nullopt;
      if (study && factors &&
          !is_contrasted(*study, results.plan, first.condition, second.condition, played)) {
        results.not_contrasted.push_back({first.name, second.name, *factors});
      } else {
        pairs.push_back({i, j, factors});
      }
    }
  }
  if (!study && !pairs.empty()) {
    results.notes.emplace_back(
        "Without one study file for all the data, it is not known what the conditions differ in, so every "
        "two "
        "are contrasted.");
  }
  return pairs;
}

std::vector<ConditionResults> summarise_arms(const std::vector<Arm>& arms, int threads) {
  std::vector<ConditionResults> conditions(arms.size());
  parallel_for(static_cast<int>(arms.size()), threads, [&](int i) { conditions[i] = summarise(arms[i]); });
  return conditions;
}

std::vector<Comparison> compare_pairs(const std::vector<Arm>& arms, const std::vector<ArmPair>& pairs,
                                      const AnalysisPlan& plan, const AnalysisOptions& options) {
  std::vector<Comparison> comparisons(pairs.size());
  parallel_for(static_cast<int>(pairs.size()), options.threads, [&](int i) {
    comparisons[i] = compare(arms[pairs[i].first], arms[pairs[i].second], options.seed, plan);
    comparisons[i].factors = pairs[i].factors;
  });
  return comparisons;
}

/// A plan is about people among themselves, unless nobody played so; a few rounds against a stand-in must not
/// enlarge its family.
std::vector<Comparison*> planned_comparisons(std::vector<Comparison>& comparisons,
                                             const std::vector<Arm>& arms,
                                             const std::vector<ArmPair>& pairs) {
  std::map<Company, std::vector<Comparison*>> by_company;
  for (std::size_t i = 0; i < pairs.size(); ++i)
    by_company[arms[pairs[i].first].company].push_back(&comparisons[i]);
  return by_company.empty() ? std::vector<Comparison*>{} : by_company.begin()->second;
}

DependencyResults analyze_dependency(Dependency dependency, std::vector<Arm> arms, std::vector<ArmPair> pairs,
                                     const AnalysisOptions& options) {
  for (Arm& arm : arms) {
    std::erase_if(arm.plays, [&](const Play& play) { return play.payoffs->dependency != dependency; });
    arm.practice_rounds = arm.withdrawn_rounds = 0;
  }
  std::erase_if(pairs, [&](const ArmPair& pair) {
    return arms[pair.first].plays.empty() || arms[pair.second].plays.empty();
  });
  DependencyResults results{.dependency = dependency, .comparisons = compare_pairs(arms, pairs, {}, options)};
  std::erase_if(arms, [](const Arm& arm) { return arm.plays.empty(); });
  results.conditions = summarise_arms(arms, options.threads);
  return results;
}

void note_untested_claims(Results& results, const std::vector<Arm>& arms) {
  for (const EquivalenceClaim& claim : results.plan.equivalence) {
    for (const std::string& name : claim.conditions) {
      const auto played = [&](const Arm& arm) { return arm.condition == name && !arm.empty(); };
      const std::string note =
          fmt::format("The plan's equivalence cannot be tested without rounds of \"{}\".", name);
      if (std::ranges::none_of(arms, played) && std::ranges::count(results.notes, note) == 0)
        results.notes.push_back(note);
    }
  }
}

void count_agents(Results& results, const Rounds& data) {
  const auto count = [&](const auto& round) {
    for (const Side side : both_sides) {
      if (round.left_out() || round.agents[side].empty()) continue;
      AgentRounds& agent = results.agents[round.agents[side]];
      ++agent.played;
      agent.forfeited += round.forfeited_by == side ? 1 : 0;
    }
  };
  std::ranges::for_each(data.rounds, count);
  std::ranges::for_each(data.negotiations, count);
  for (const auto& [name, rounds] : results.agents) {
    if (rounds.forfeited == 0) continue;
    results.notes.push_back(
        fmt::format("The agent \"{}\" failed, and forfeited {} of {} rounds. Its partners got no deal in "
                    "those, and may have played differently afterwards.",
                    name, rounds.forfeited, rounds.played));
  }
}

void note_kinds_of_arm(Results& results, const std::vector<Arm>& arms) {
  const auto facing_agent = [&](bool negotiated) {
    return std::ranges::any_of(arms, [&](const Arm& arm) {
      return arm.company == Company::facing_agent && arm.negotiated == negotiated && !arm.haggling();
    });
  };
  if (facing_agent(false)) {
    results.notes.emplace_back(
        "Facing an agent, the offers are those that participants made to it, and the accepted ones are its "
        "offers that participants accepted.");
  }
  if (facing_agent(true)) {
    results.notes.emplace_back(
        "Facing an agent, a role's utility and its moves are those of participants alone; agreement, joint "
        "utility and distances are the pair's.");
  }
  if (!arms.empty() && arms.front().negotiated != arms.back().negotiated) {
    results.notes.emplace_back(
        "One-shot rounds and negotiations have different measures, so conditions are contrasted only with "
        "those of their own kind. Alternating offers with turns = 2 is a single offer that can be contrasted "
        "with longer negotiations.");
  }
}

}  // namespace

Results analyze(const Rounds& data, const AnalysisOptions& options) {
  const std::vector<Arm> arms = arms_of_both_kinds(data);
  const std::vector<Arm> one_shot(arms.begin(), std::ranges::find_if(arms, &Arm::negotiated));
  Results results{.sessions = data.sessions, .notes = data.notes};
  results.simulated = std::ranges::any_of(arms, &Arm::simulated) ||
                      std::ranges::count(data.sessions, SessionKind::simulated, &SourceSession::kind) > 0;
  results.plan = choose_plan(data, options.plan, results.notes);
  note_untested_claims(results, arms);
  note_kinds_of_arm(results, arms);
  count_agents(results, data);
  results.design = summarise_design(data, arms);
  results.account = account_for_rounds(data, arms);
  results.conditions = summarise_arms(one_shot, options.threads);
  for (const Arm& arm : arms) {
    if (arm.negotiated) results.negotiated.push_back(summarise_negotiations(arm));
  }

  const std::vector<ArmPair> pairs = choose_pairs(arms, results);
  results.comparisons = compare_pairs(arms, pairs, results.plan, options);
  results.plan.family = correct_primary(planned_comparisons(results.comparisons, arms, pairs), results.plan);
  results.factorial = analyze_factorial(arms, results.design, results.plan);
  // Without conditions to contrast, a plan can only be about agents.
  const std::vector<MeasureId> of_agents = pairs.empty() ? results.plan.primary : std::vector<MeasureId>();
  for (const Arm& arm : arms) {
    if (auto talk = summarise_talk(arm, of_agents, options.seed)) results.talk.push_back(std::move(*talk));
  }
  for (std::size_t i = 0; i < results.design.games_by_dependency.size(); ++i) {
    if (results.design.games_by_dependency.at(i) > 0)
      results.by_dependency.push_back(analyze_dependency(static_cast<Dependency>(i), arms, pairs, options));
  }
  results.models =
      fit_models(one_shot, {.seed = options.seed, .quick = options.quick, .threads = options.threads});
  return results;
}

}  // namespace ctlab
