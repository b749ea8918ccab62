#include "analysis/power/power_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "analysis/results/factors.hpp"
#include "experiments/schedule/layout.hpp"
#include "experiments/session/rehearsal.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

void insist_within(std::string_view flag, double value, double least, double most) {
  if (value >= least && value <= most) return;
  throw InputError(fmt::format("{} is {}; it must be from {} to {}", flag, value, least, most));
}

void check_request(const Study& study, const PowerRequest& request) {
  if (study.conditions.size() < 2)
    throw InputError("the study has one condition, so there is no difference to find; add a second");
  insist_within("--studies", request.studies, 1, PowerRequest::max_studies);
  insist_within("--target", request.target, 0.1, 0.999);
  insist_within("--scale-effect", request.scale, 0, 10);
  insist_within("--group-spread", request.group_spread, 0, 10);
  insist_within("the number of values of --participants", static_cast<double>(request.participants.size()), 0,
                PowerRequest::max_sizes);
  for (const int count : request.sessions) insist_within("--sessions", count, 1, PowerRequest::max_sessions);
  for (const int count : request.participants) insist_within("--participants", count, 2, Study::max_seats);
  if (request.pilot && (request.populations || request.group_spread != 0))
    throw InputError("a pilot takes the place of populations; leave out --populations and --group-spread");
}

SessionSize size_with(const Study& study, int present) {
  const Schedule schedule = make_schedule(study, trial_labels(present), 0);
  SessionSize size{.groups = static_cast<int>(schedule.groups.size())};
  for (const Slot& slot : schedule.slots) size.participants += slot.label.empty() ? 0 : 1;
  for (const Group& group : schedule.groups) {
    int periods = 0;
    for (const Period& period : group.periods) {
      if (period.practice) continue;
      ++periods;
      size.rounds += static_cast<int>(period.pairs.size());
    }
    size.periods = std::max(size.periods, periods);
  }
  return size;
}

/// By default the plan, and a turnout that is a quarter short.
void choose_sizes(PowerPlan& plan, const std::vector<int>& asked) {
  Study& study = plan.study;
  const int planned = study.open_seats();
  std::set<int> wanted(asked.begin(), asked.end());
  if (asked.empty())
    wanted = {study.written ? planned : std::max(least_present(study), planned * 3 / 4), planned};
  study.attendance.least = 1;
  study.attendance.most = *wanted.rbegin();
  for (const int present : wanted) {
    if (const int least = study.written ? planned : least_present(study); present < least) {
      throw InputError(
          fmt::format("a session of this study needs at least {} participants; raise --participants from {}",
                      least, present));
    }
    const SessionSize size = size_with(study, present);
    if (size.participants != present && !asked.empty()) {
      plan.notes.push_back(fmt::format("Of {} who come to a session, the study's matching has places for {}.",
                                       present, size.participants));
    }
    if (plan.sizes.empty() || plan.sizes.back().participants != size.participants) plan.sizes.push_back(size);
  }
}

void check_work(const PowerPlan& plan) {
  // Of the largest shard, so that all are refused or none.
  const auto most_studies = static_cast<double>(Shard{1, plan.shard.count}.share_of(plan.studies));
  double rounds = 0;
  for (const SessionSize& size : plan.sizes) {
    const double of_study = static_cast<double>(size.rounds) * plan.sessions.back();
    if (of_study > Study::max_rounds) {
      throw InputError(
          fmt::format("one study would have {} rounds, and the limit is {}; ask for fewer --sessions",
                      of_study, Study::max_rounds));
    }
    rounds += of_study * most_studies;
  }
  if (rounds <= PowerRequest::max_rounds) return;
  throw InputError(
      fmt::format("this would simulate {:.0f} rounds, and the limit is {:.0f}; ask for fewer --studies, or "
                  "spread them over more shards with --shard",
                  rounds, PowerRequest::max_rounds));
}

/// Each population's distance from the first is multiplied by `scale`.
void scale_populations(Crowd& crowd, double scale) {
  const Population first = crowd.populations.front();
  for (Population& population : crowd.populations) {
    for (const auto trait : {&Population::precision, &Population::kindness, &Population::willingness,
                             &Population::sensitivity}) {
      population.*trait = {std::lerp((first.*trait).mean, (population.*trait).mean, scale),
                           std::max(0.0, std::lerp((first.*trait).sd, (population.*trait).sd, scale))};
    }
    if (population.precision.mean <= 0 || population.sensitivity.mean <= 0)
      throw InputError("--scale-effect takes a mean precision or sensitivity to 0 or below; make it smaller");
  }
}

std::set<MeasureId> measures_named(const std::vector<std::string>& typed) {
  std::set<MeasureId> chosen;
  for (const std::string& name : typed) {
    const std::optional<MeasureId> found = from_name<MeasureId>(name);
    if (!found)
      throw InputError(fmt::format("--measures has \"{}\"; expected {}", name, list_of_names<MeasureId>()));
    chosen.insert(*found);
  }
  return chosen;
}

bool people_meet_in(const Study& study, int index) {
  const Condition& condition = study.conditions[index];
  if (!study.written)
    return condition.agent_role == AgentRole::any && condition.seats - condition.server_seats() >= 2;
  const Schedule& schedule = *study.written->places;
  const auto of_people = [&](const Pairing& pair) {
    return !schedule.slots[pair.slots.proposer].label.empty() &&
           !schedule.slots[pair.slots.responder].label.empty();
  };
  for (const Group& group : schedule.groups) {
    for (const Period& period : group.periods) {
      if (period.condition == index && !period.practice && std::ranges::any_of(period.pairs, of_people))
        return true;
    }
  }
  return false;
}

/// Only rounds between people are simulated. Says in `notes` what that leaves out.
std::vector<std::string> conditions_among_people(const Study& study, std::vector<std::string>& notes) {
  std::vector<std::string> kept;
  std::string left_out;
  bool some_agents = false;
  for (int index = 0; index < std::ssize(study.conditions); ++index) {
    const Condition& condition = study.conditions[index];
    if (people_meet_in(study, index)) {
      kept.push_back(condition.name);
      some_agents = some_agents || !condition.agent_seats.empty();
    } else {
      left_out += fmt::format("{}\"{}\"", left_out.empty() ? "" : ", ", condition.name);
    }
  }
  if (kept.size() < 2) {
    throw InputError(
        fmt::format("power needs two conditions in which people play each other, and in {} they do not. It "
                    "simulates no agent; ctlab simulate and ctlab analyze rehearse such a study",
                    left_out));
  }
  if (!left_out.empty())
    notes.push_back(fmt::format("Left out, because people do not play each other there: {}.", left_out));
  if (some_agents)
    notes.emplace_back("Rounds against agents are left out, as in the contrasts among people.");
  if (study.guests.most > 0)
    notes.emplace_back("Every open seat is taken to hold a person; guests would lower the power.");
  return kept;
}

bool has_measure(const Condition& condition, MeasureId id) {
  // Trials of one-shot rounds draw offers and answers, and no talk.
  return can_measure(condition, id) && of_negotiations(id) != condition.procedure.one_shot();
}

/// Whether `ctlab analyze` counts a primary measure of two contrasted conditions, even if either lacks it.
bool counts_in_family(const Condition& first, const Condition& second, MeasureId id) {
  const bool one_shot = first.procedure.one_shot();
  return one_shot == second.procedure.one_shot() && (of_talk(id) || of_negotiations(id) != one_shot);
}

/// A measure that was asked for must not go missing in silence.
void check_hypotheses(const PowerPlan& plan, const PowerRequest& request) {
  for (const MeasureId id : measures_named(request.measures)) {
    if (std::ranges::count(plan.hypotheses, &measure_of(id), &Hypothesis::measure) > 0) continue;
    throw InputError(fmt::format("--measures has \"{}\", which needs two conditions with {}; leave it out",
                                 name_of(id), of_negotiations(id) ? "negotiations" : "one-shot rounds"));
  }
  if (plan.hypotheses.empty())
    throw InputError("no two conditions share a measure: one-shot rounds are not compared with negotiations");
  const auto negotiated = [&](const Hypothesis& each) {
    return !plan.study.conditions[each.first].procedure.one_shot();
  };
  if (!request.pilot && std::ranges::any_of(plan.hypotheses, negotiated)) {
    throw InputError(
        "power sizes negotiations from a pilot, not from populations; give --pilot a session file. To try it "
        "out, make one with ctlab simulate");
  }
}

void choose_hypotheses(PowerPlan& plan, const std::vector<std::string>& measures) {
  const Study& study = plan.study;
  const std::vector<std::string> played = conditions_among_people(study, plan.notes);
  const StudyDesign design = design_of(study);
  std::set<MeasureId> chosen = measures_named(measures);
  if (chosen.empty() && design.plan.empty())
    chosen = {MeasureId::offer_proposer,      MeasureId::offer_responder, MeasureId::accepted,
              MeasureId::agreement,           MeasureId::utility_joint,   MeasureId::pareto_distance,
              MeasureId::price_utility_buyer, MeasureId::fairness};
  for (int first = 0; first < std::ssize(study.conditions); ++first) {
    for (int second = first + 1; second < std::ssize(study.conditions); ++second) {
      const std::string& one = study.conditions[first].name;
      const std::string& other = study.conditions[second].name;
      if (std::ranges::count(played, one) == 0 || std::ranges::count(played, other) == 0) continue;
      if (!is_contrasted(design, design.plan, one, other, played)) continue;
      for (int index = 0; index < std::ssize(names(MeasureId{})); ++index) {
        const auto id = static_cast<MeasureId>(index);
        const bool primary = std::ranges::count(design.plan.primary, id) > 0;
        if (!has_measure(study.conditions[first], id) || !has_measure(study.conditions[second], id)) {
          if (primary && counts_in_family(study.conditions[first], study.conditions[second], id))
            ++plan.untested;
          continue;
        }
        Hypothesis hypothesis{first, second, &measure_of(id)};
        for (const EquivalenceClaim& claim : design.plan.equivalence) {
          if (claim.measure == id && claim.covers(one, other)) hypothesis.margin = claim.margin;
        }
        hypothesis.primary = primary;
        hypothesis.shown = chosen.empty() ? hypothesis.primary || hypothesis.margin : chosen.contains(id);
        if (hypothesis.primary || hypothesis.shown) plan.hypotheses.push_back(hypothesis);
      }
    }
  }
}

void learn_from_pilot(PowerPlan& plan, const Rounds& pilot) {
  const std::vector<Arm> arms = arms_of_both_kinds(pilot);
  const auto arm_of = [&](int condition) -> const Arm& {
    const std::string& name = plan.study.conditions[condition].name;
    const auto found = std::ranges::find(arms, name, &Arm::name);
    if (found != arms.end() && found->negotiated == plan.study.conditions[condition].procedure.one_shot())
      throw InputError(
          fmt::format("condition \"{}\" has another protocol in the pilot than in the study", name));
    if (found != arms.end()) return *found;
    std::string known;
    for (const Arm& arm : arms) known += fmt::format("{}\"{}\"", known.empty() ? "" : ", ", arm.name);
    throw InputError(fmt::format("the pilot has no condition \"{}\", only {}; conditions are matched by name",
                                 name, known));
  };
  for (Hypothesis& hypothesis : plan.hypotheses) {
    const Arm& first = arm_of(hypothesis.first);
    hypothesis.pilot = measure_pilot(first, arm_of(hypothesis.second), *hypothesis.measure);
  }
  plan.from_pilot = true;
  plan.simulated_pilot = std::ranges::count(pilot.sessions, SessionKind::simulated, &SourceSession::kind) > 0;
  plan.notes.insert(plan.notes.end(), pilot.notes.begin(), pilot.notes.end());
}

}  // namespace

int PowerPlan::family() const {
  return untested + static_cast<int>(std::ranges::count(hypotheses, true, &Hypothesis::primary));
}

std::vector<std::string> trial_labels(int participants) {
  std::vector<std::string> labels(participants);
  for (int i = 0; i < participants; ++i) labels[i] = bot_label(i + 1);
  return labels;
}

PowerPlan plan_power(const Study& study, const PowerRequest& request) {
  check_request(study, request);
  const std::set<int> sessions = request.sessions.empty()
                                     ? std::set{1, 2, 3, 4, 6, 7, 8}
                                     : std::set(request.sessions.begin(), request.sessions.end());
  PowerPlan plan{.study = study,
                 .sessions = {sessions.begin(), sessions.end()},
                 .studies = request.studies,
                 .target = request.target,
                 .scale = request.scale,
                 .seed = request.seed,
                 .shard = request.shard};
  choose_hypotheses(plan, request.measures);
  check_hypotheses(plan, request);
  choose_sizes(plan, request.participants);
  check_work(plan);
  if (request.pilot) {
    learn_from_pilot(plan, *request.pilot);
    return plan;
  }
  for (Condition& condition : plan.study.conditions)
    condition.populations = request.populations.value_or(condition.populations);
  plan.crowd = crowd_of(plan.study);
  plan.crowd.group_spread = request.group_spread;
  scale_populations(plan.crowd, request.scale);
  return plan;
}

}  // namespace ctlab
