#include "experiments/study/combination_review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

#include "experiments/agents/roster.hpp"
#include "experiments/dialogue/parser_entry.hpp"
#include "experiments/study/analysis_plan.hpp"
#include "experiments/study/spelling.hpp"
#include "experiments/study/study_conditions.hpp"
#include "experiments/study/study_negotiation.hpp"

namespace ctlab {

namespace {

using ConditionTest = std::function<bool(const Condition&)>;

struct ConditionWarnings {
  const Study& study;
  std::vector<std::string> lines;

  /// One warning for all conditions that it concerns.
  void where(const ConditionTest& concerns, std::string_view cause) {
    std::vector<std::string> named;
    for (const Condition& condition : study.conditions) {
      if (concerns(condition)) named.push_back('"' + condition.name + '"');
    }
    if (named.empty()) return;
    lines.push_back(
        fmt::format("in condition{} {}, {}", named.size() == 1 ? "" : "s", fmt::join(named, ", "), cause));
  }

  /// Conditions inherit a setting from the top of the file, so it is enough that one of them uses it.
  void if_idle(const ConditionTest& sets, const ConditionTest& uses, std::string_view cause) {
    const auto both = [&](const Condition& each) { return sets(each) && uses(each); };
    if (std::ranges::none_of(study.conditions, both)) where(sets, cause);
  }
};

bool people_meet(const Condition& condition) {
  return condition.agent_role == AgentRole::any && condition.seats - condition.server_seats() >= 2;
}

bool asks_reasons(const Condition& condition) { return condition.procedure.kind == ProtocolKind::reasons; }
bool plays_one_shot(const Condition& condition) { return condition.procedure.one_shot(); }

bool server_takes(const Condition& condition, Side side) {
  return condition.agent_role == (side == Side::proposer ? AgentRole::proposer : AgentRole::responder);
}

/// Something is switched on for `sides`, and no open seat ever plays one of them.
bool no_person_in(const Condition& condition, BySide<bool> sides) {
  const auto reached = [&](Side side) {
    return sides[side] && condition.seats > condition.server_seats() && !server_takes(condition, side);
  };
  return either_side(sides) && std::ranges::none_of(both_sides, reached);
}

/// Nor does a simulated participant, who takes advice as a person does.
bool no_advisee_in(const Condition& condition, BySide<bool> sides) {
  const auto reached = [&](Side side) {
    return sides[side] && condition.simulated_seats > 0 && !server_takes(condition, other(side));
  };
  return no_person_in(condition, sides) && std::ranges::none_of(both_sides, reached);
}

void warn_of_chat(ConditionWarnings& warn) {
  const Study& study = warn.study;
  warn.where([](const Condition& each) { return each.chat && people_meet(each); },
             "people can tell each other who they are, and their messages are stored as typed; say so in the "
             "consent form, and read the messages before you share the data");
  warn.where(
      [](const Condition& each) { return each.chat && each.secret && !each.haggles() && people_meet(each); },
      "preferences are private, but people can tell them in the chat; set chat = false, unless you study "
      "that");
  warn.where([](const Condition& each) { return each.chat && !each.feedback.fate && people_meet(each); },
             "an offer's fate is hidden, but the responder can tell it in the chat; set chat = false, or "
             "feedback.fate = true");
  warn.where(
      [](const Condition& each) {
        return each.haggles() && people_meet(each) && each.procedure.time_limit == 0 &&
               (each.time.propose == 0 || each.time.respond == 0);
      },
      "one person can keep another waiting for ever; set protocol.seconds, or time.propose and time.respond");
  warn.where(
      [](const Condition& each) { return each.likeness && each.time.result > 0; },
      "time.result also ends the question on the partner, so the slowest give no rating; remove it, or "
      "allow for that");
  warn.where(
      [](const Condition& each) { return each.parser && each.parser->simulated; },
      "messages are labelled by a parser that was trained on simulated dialogues; train one on people's "
      "with `ctlab dialogue train`");
  warn.where(
      [&](const Condition& each) {
        const auto built_in = [&](const auto& seats) { return !study.agents.at(seats.first)->is_program; };
        return each.chat && !each.haggles() &&
               (each.simulated_seats > 0 || std::ranges::any_of(each.agent_seats, built_in)) &&
               study.deception;
      },
      "built-in agents do not read the chat, which gives the deception away; set chat = false");
}

void warn_of_protocols(ConditionWarnings& warn) {
  // The first offer, and then the five turns that the protocol keeps free for a question and what follows it.
  constexpr int fewest_turns_with_reasons = 6;
  warn.where(
      [](const Condition& each) {
        return asks_reasons(each) && each.procedure.turns > 0 &&
               each.procedure.turns < fewest_turns_with_reasons;
      },
      fmt::format("the round is too short for anybody to ask for a reason; set protocol.turns to {} or more",
                  fewest_turns_with_reasons));
  warn.where([](const Condition& each) { return asks_reasons(each) && !each.secret; },
             "preferences are open, so a reason tells nothing new; make them private, in Colored Trails with "
             "games.private_goals = true, unless this is your control");
  warn.where([](const Condition& each) { return each.haggles() && each.procedure.turns == 2; },
             "both turns go to the final offer and its answer, and none is left to haggle in; raise "
             "protocol.turns");
  warn.where([](const Condition& each) { return each.haggles() && !each.history; },
             "history = false has no effect, since haggling always shows the whole chat; remove it");
  warn.if_idle([](const Condition& each) { return !each.populations_file.empty(); }, plays_one_shot,
               "populations has no effect, since it describes one-shot rounds only; remove it");
}

void warn_of_helpers(ConditionWarnings& warn) {
  const auto cause = [](std::string_view key) {
    return fmt::format(
        "{0} is only for seats that the server plays, which have no use for it; give it to a "
        "role that people play, or set {0} = false there",
        key);
  };
  warn.where([](const Condition& each) { return no_advisee_in(each, each.adviser); }, cause("adviser"));
  warn.where([](const Condition& each) { return no_advisee_in(each, each.delegate); }, cause("delegate"));
  warn.where([](const Condition& each) { return no_person_in(each, each.elicitation); },
             cause("elicitation"));
  warn.where([](const Condition& each) { return no_person_in(each, each.affect.support); },
             cause("affect.support"));
  warn.where(
      [](const Condition& each) {
        return (each.affect.mood || (each.likeness && !each.haggles())) && each.seats == each.server_seats();
      },
      "affect.mood and human_likeness ask only people, and the server plays every seat; add seats, or set "
      "them to false there");
}

void warn_of_limits(ConditionWarnings& warn) {
  const bool guests = warn.study.guests.most > 0;
  const auto people_bid = [](const Condition& each) {
    return !(each.delegate.proposer && each.delegate.responder);
  };
  const auto has_quiz = [](const Condition& each) { return !each.content.quiz.empty(); };
  warn.where(
      [](const Condition& each) {
        const Millis whole = each.procedure.time_limit;
        return whole > 0 && std::max(each.time.propose, each.time.respond) >= whole;
      },
      "a turn may last as long as the whole round, so its limit has no effect; set time.propose and "
      "time.respond below protocol.seconds");
  warn.if_idle([](const Condition& each) { return each.time.propose > 0 || each.time.respond > 0; },
               [&](const Condition& each) { return people_bid(each) || guests || !each.agent_seats.empty(); },
               "time.propose and time.respond have no effect, since delegates take every turn; limit their "
               "questions with time.phase instead");
  warn.if_idle([](const Condition& each) { return each.confirm; }, people_bid,
               "confirm has no effect, since delegates take every turn; remove it");
  warn.if_idle(
      [](const Condition& each) { return each.time.phase > 0; },
      [](const Condition& each) {
        return each.advised() || each.affect.mood || either_side(each.elicitation) ||
               either_side(each.delegate);
      },
      "time.phase has no effect without an adviser, elicitation, a delegate or affect.mood; remove it, "
      "or limit turns with time.propose and time.respond");
  warn.if_idle([](const Condition& each) { return each.time.instructions > 0; },
               [](const Condition& each) { return !each.content.instructions.empty(); },
               "time.instructions has no effect without instructions; add them, or remove it");
  warn.if_idle([](const Condition& each) { return each.time.quiz > 0; }, has_quiz,
               "time.quiz has no effect without a quiz; add one, or remove it");
  warn.if_idle([](const Condition& each) { return each.content.quiz_attempts > 0; }, has_quiz,
               "quiz_attempts has no effect without a quiz; add one, or remove it");
  warn.if_idle([](const Condition& each) { return each.time.questionnaire > 0; },
               [](const Condition& each) { return !each.content.questionnaire.empty(); },
               "time.questionnaire has no effect without a questionnaire; add one, or remove it");
}

ConditionTest seating_of(const Study& study, const std::string& agent) {
  return [agent, stands_in = study.dropouts.agent == agent](const Condition& each) {
    return stands_in || each.agent_seats.contains(agent);
  };
}

void warn_of_agent_settings(const TomlTable& top, ConditionWarnings& warn) {
  for (const auto& agent : warn.study.agents) {
    if (agent.second->kind != "emotive") continue;
    warn.if_idle(
        seating_of(warn.study, agent.first), [](const Condition& each) { return each.affect.signals; },
        fmt::format(R"(agent "{}" can neither show nor see an emotion; set affect.signals = true, or )"
                    "choose another agent",
                    agent.first));
  }
  for (const TomlTable& entry : top.tables("agents")) {
    const std::string name = read_name(entry, std::string::npos);
    const ConditionTest seated = seating_of(warn.study, name);
    const auto needs = [&](std::string_view key, const ConditionTest& uses, std::string_view what) {
      if (!entry.has(key)) return;
      warn.if_idle(
          seated, uses,
          fmt::format(R"(the key {} of agent "{}" has no effect without {}; remove it)", key, name, what));
    };
    needs(
        "speaks", [](const Condition& each) { return each.chat && !each.haggles(); },
        "chat, nor in haggling");
    needs("reasons", asks_reasons, R"(protocol.kind = "reasons")");
    needs("populations", plays_one_shot, "one-shot rounds");
    needs("population", plays_one_shot, "one-shot rounds");
    if (lower_case(entry.text("reasons", "")) != "lying") continue;
    warn.if_idle([&](const Condition& each) { return seated(each) && asks_reasons(each); },
                 [](const Condition& each) { return !each.procedure.truthful; },
                 fmt::format(R"(agent "{}" cannot lie, since reasons must be true; set protocol.truthful = )"
                             R"(false, or its reasons = "truthful")",
                             name));
  }
}

void warn_of_study_settings(const TomlTable& top, const Study& study, std::vector<std::string>& warnings) {
  const auto warn_if = [&](bool idle, const char* cause) {
    if (idle) warnings.emplace_back(cause);
  };
  const TomlTable practice = top.table("practice");
  warn_if(
      study.practice_periods == 0 && (practice.has("file") || practice.has("domains")),
      "practice.periods is 0, so the games or domains in [practice] are never played; raise it, or remove "
      "them");
  warn_if(study.attendance.small_groups == Attendance::SmallGroups::repeat_partners &&
              study.matching.rule != Matching::Rule::perfect_stranger,
          R"(attendance.small_groups has no effect unless matching.rule is "perfect-stranger"; remove it)");
  warn_if(study.payment && study.payment->bye_points && !study.matching.byes,
          "payment.bye_points has no effect, since nobody sits out; set matching.byes = true, or remove it");
  warn_if(study.payment && study.open_seats() == 0,
          "[payment] has no effect, since the server plays every seat; add seats, or remove it");
}

/// The measures from `first` to `last` have data only where a condition has the setting.
struct MeasureNeed {
  MeasureId first;
  MeasureId last;
  bool (*met)(const Condition&);
  const char* setting;
};

void warn_of_measures(const Study& study, std::vector<std::string>& warnings) {
  const std::vector<MeasureNeed> needs{
      {MeasureId::utility_advised, MeasureId::advised_lead,
       [](const Condition& each) { return each.adviser.proposer != each.adviser.responder; },
       "an adviser for one side only"},
      {MeasureId::advice_followed, MeasureId::closing_taken,
       [](const Condition& each) { return each.advised(); }, "an adviser"},
      {MeasureId::questions, MeasureId::utility_net,
       [](const Condition& each) { return either_side(each.delegate); }, "a delegate"},
      {MeasureId::verdicts_true, MeasureId::verdicts_true,
       [](const Condition& each) { return either_side(each.delegate) || either_side(each.elicitation); },
       "a delegate or elicitation"},
      {MeasureId::accuracy_entered, MeasureId::accuracy_final,
       [](const Condition& each) { return either_side(each.elicitation); }, "elicitation"},
      {MeasureId::mood_pleasure, MeasureId::mood_arousal,
       [](const Condition& each) { return each.affect.mood; }, "affect.mood"},
      {MeasureId::signals, MeasureId::signals, [](const Condition& each) { return each.affect.signals; },
       "affect.signals"},
      {MeasureId::tips, MeasureId::tips,
       [](const Condition& each) { return either_side(each.affect.support); }, "affect.support"},
      {MeasureId::reasons_asked, MeasureId::reasons_conceded, asks_reasons, "the protocol with reasons"}};
  const AnalysisPlan plan = analysis_plan_of(study);
  std::set<MeasureId> planned(plan.primary.begin(), plan.primary.end());
  for (const EquivalenceClaim& claim : plan.equivalence) planned.insert(claim.measure);
  for (const MeasureId measure : planned) {
    for (const MeasureNeed& need : needs) {
      if (measure < need.first || measure > need.last || std::ranges::any_of(study.conditions, need.met))
        continue;
      warnings.push_back(
          fmt::format("[analysis] names {}, which needs {}, and no condition has that; add it, or "
                      "choose another measure",
                      name_of(measure), need.setting));
    }
  }
}

}  // namespace

std::vector<std::string> combination_warnings(const Study& study) {
  // A study keeps the values of its settings, and only its file says which of them were written.
  const auto file = study.files.find("study.toml");
  const TomlTable top =
      TomlTable::parse(file == study.files.end() ? std::string() : file->second, "study.toml");
  ConditionWarnings warn{study, {}};
  warn_of_chat(warn);
  warn_of_protocols(warn);
  warn_of_helpers(warn);
  warn_of_limits(warn);
  warn_of_agent_settings(top, warn);
  warn_of_study_settings(top, study, warn.lines);
  warn_of_measures(study, warn.lines);
  return std::move(warn.lines);
}

}  // namespace ctlab
