#include "analysis/training/train.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analysis/results/model_decisions.hpp"
#include "game/error.hpp"
#include "models/agents/human_like.hpp"
#include "models/behaviour/selection.hpp"

namespace ctlab {

namespace {

int decision_count(const Arm& arm) {
  return static_cast<int>(std::ranges::count_if(arm.plays, &Play::decided) +
                          std::ranges::count_if(arm.plays, &Play::answered));
}

/// Those of the wanted condition in which somebody decided something.
std::vector<Arm> arms_to_train_on(const Rounds& data, const std::string& wanted) {
  const bool named_negotiations = std::ranges::count(data.negotiations, wanted, &Negotiation::condition) > 0;
  if (!data.negotiations.empty() && (data.rounds.empty() || named_negotiations)) {
    throw InputError(fmt::format(
        "{} only negotiations, and the models are of one offer and its answer; train on one-shot rounds",
        data.rounds.empty() ? "the data hold" : "that condition has"));
  }
  std::vector<Arm> arms = split_into_arms(data);
  std::set<std::string> known;
  for (const Arm& arm : arms) known.insert(arm.condition);
  if (!wanted.empty() && !known.contains(wanted)) {
    throw InputError(
        fmt::format("the data have no condition \"{}\"; name one of {}", wanted, fmt::join(known, ", ")));
  }
  std::erase_if(arms, [&](const Arm& arm) {
    return decision_count(arm) == 0 || (!wanted.empty() && arm.condition != wanted);
  });
  if (arms.empty()) {
    throw InputError("there is nothing to train on: no participant made a decision in a paid round" +
                     std::string(wanted.empty() ? "" : " of that condition"));
  }
  return arms;
}

int decisions_in_company(const std::vector<Arm>& arms, Company company) {
  int count = 0;
  for (const Arm& arm : arms) count += arm.company == company ? decision_count(arm) : 0;
  return count;
}

/// People may treat a computer otherwise than each other, so the two are pooled only if that is asked for.
void keep_company(std::vector<Arm>& arms, std::optional<Facing> asked, Provenance& provenance) {
  const int with_people = decisions_in_company(arms, Company::participants);
  const int with_agents = decisions_in_company(arms, Company::facing_agent);
  if (with_people + with_agents == 0 && asked != Facing::agents) return;  // Only simulated seats decided.
  const Facing facing = provenance.facing = asked.value_or(with_people > 0 ? Facing::people : Facing::agents);
  if (!asked && facing == Facing::agents) {
    provenance.notes.emplace_back(
        "Every decision was made facing an agent. People may treat each other otherwise.");
  } else if (!asked && with_agents > 0) {
    provenance.notes.push_back(fmt::format(
        "Decisions made facing an agent are left out ({}); --facing agents or --facing both uses them.",
        with_agents));
  }
  std::erase_if(arms, [&](const Arm& arm) {
    return arm.company == Company::simulated ||
           (facing != Facing::both && (arm.company == Company::facing_agent) != (facing == Facing::agents));
  });
  if (arms.empty())
    throw InputError(fmt::format("no decision was made facing {}; leave out --facing", name_of(facing)));
}

/// In the order of the data.
Arm merge_arms(const std::vector<Arm>& arms) {
  Arm all;
  for (const Arm& arm : arms) {
    std::ranges::copy_if(arm.plays, std::back_inserter(all.plays),
                         [](const Play& play) { return play.decided() || play.answered(); });
  }
  std::ranges::sort(all.plays, {}, &Play::round);
  return all;
}

std::optional<ViewKind> view_in_session(const SourceSession& session, const std::string& condition) {
  if (!session.design) return std::nullopt;
  const auto found = std::ranges::find(session.design->conditions, condition, &ConditionDesign::name);
  return found == session.design->conditions.end() ? std::nullopt : std::optional(found->view);
}

void record_sources(const Rounds& data, const Arm& all, Provenance& provenance) {
  std::set<int> sessions;
  std::vector<TrainingCondition>& conditions = provenance.conditions;
  for (const Play& play : all.plays) {
    const Round& round = *play.round;
    const SourceSession& session = data.sessions[round.session];
    if (sessions.insert(round.session).second) {
      provenance.sessions.push_back({session.content_hash.empty() ? session.id : "", name_of(session.kind),
                                     session.study, session.study_hash});
    }
    provenance.simulated |= session.kind == SessionKind::simulated || round.both_simulated();
    const std::optional<ViewKind> view = view_in_session(session, round.condition);
    const auto found = std::ranges::find_if(conditions, [&](const TrainingCondition& known) {
      return known.name == round.condition && known.view == view;
    });
    ++(found == conditions.end() ? conditions.emplace_back(TrainingCondition{round.condition, view}) : *found)
          .rounds;
  }
}

void note_pooled_conditions(Provenance& provenance) {
  std::set<std::string> pooled;
  for (const TrainingCondition& condition : provenance.conditions) pooled.insert(condition.name);
  if (pooled.size() < 2) return;
  provenance.notes.push_back(
      fmt::format("The conditions {} are pooled. People decide differently in different contexts: name the "
                  "one in which the agent will play with --condition.",
                  fmt::join(pooled, ", ")));
}

std::vector<ModelSpec> requested_specs(Side side, const ModelRequest& request, const Decisions& data) {
  if (request.kind != nullptr) {
    if (!request.kind->anticipates.empty() && data.responder.empty()) {
      throw InputError(fmt::format("the {} model needs answers to offers, and there are none; name another",
                                   request.kind->name));
    }
    return {{request.kind, request.types.value_or(1), request.lapses}};
  }
  const bool few_people = std::ssize(deciders(data[side])) < least_people_for_types;
  std::vector<ModelSpec> specs;
  for (ModelSpec spec : default_specs(side)) {
    if (!spec.kind->anticipates.empty() && data.responder.empty()) continue;
    spec.types = request.types.value_or(few_people ? 1 : spec.types);
    spec.lapses = spec.lapses || request.lapses;
    if (std::ranges::count(specs, spec.name(), &ModelSpec::name) == 0) specs.push_back(spec);
  }
  return specs;
}

std::optional<HeldOutScore> held_out_score(const TrainedSide& trained) {
  if (trained.candidates.empty()) return std::nullopt;
  const double least = std::ranges::min(trained.candidates, {}, &CandidateLoss::loss).loss;
  HeldOutScore score{trained.held_out_loss.value_or(least), trained.chance_loss, trained.folds,
                     !trained.held_out_loss};
  score.candidates.reserve(trained.candidates.size());
  for (const CandidateLoss& candidate : trained.candidates)
    score.candidates.push_back({candidate.spec.name(), candidate.loss});
  return score;
}

ModelledSide model_side(Side side, const Decisions& data, const TrainOptions& options,
                        std::vector<std::string>& notes) {
  const std::string who = name_of(side);
  if (data[side].empty()) {
    notes.push_back(fmt::format("No participant made a decision as {0}, so the model has no {0}s.", who));
    return {};
  }
  const ModelRequest& request = options.models[side];
  const TrainedSide trained = train_side(
      side, data,
      {.specs = requested_specs(side, request, data), .seed = options.seed, .threads = options.threads});
  ModelledSide modelled{std::make_shared<const BehaviourModel>(trained.model),
                        static_cast<int>(data[side].size()), static_cast<int>(deciders(data[side]).size()),
                        held_out_score(trained)};
  if (!modelled.held_out) {
    notes.push_back(
        fmt::format("There are too few {}s or games to hold any out, so their model is untested.", who));
  } else if (modelled.held_out->loss >= modelled.held_out->chance) {
    notes.push_back(fmt::format("The model predicts held-out {}s no better than chance.", who));
  }
  if (request.types > trained.spec.types) {
    notes.push_back(fmt::format("Of the {} types of {} that were asked for, the data tell {} apart.",
                                request.types.value_or(1), who, trained.spec.types));
  }
  return modelled;
}

void note_one_sided_answers(const std::vector<MenuChoice>& answers, std::vector<std::string>& notes) {
  const auto accepted = std::ranges::count(answers, 1, &MenuChoice::option);
  if (answers.empty() || (accepted > 0 && accepted < std::ssize(answers))) return;
  notes.push_back(fmt::format("Every offer was {}, so the data cannot show where responders draw the line.",
                              accepted > 0 ? "accepted" : "refused"));
}

}  // namespace

TrainedModel train_on_rounds(const Rounds& data, const TrainOptions& options) {
  Provenance provenance{.program = "ctlab " CTLAB_VERSION, .seed = options.seed};
  std::vector<Arm> arms = arms_to_train_on(data, options.condition);
  if (!data.negotiations.empty() && options.condition.empty())
    provenance.notes.push_back(fmt::format("Negotiations are left out ({}).", data.negotiations.size()));
  keep_company(arms, options.facing, provenance);
  const Arm all = merge_arms(arms);
  record_sources(data, all, provenance);
  note_pooled_conditions(provenance);

  const Decisions decisions = decisions_of(all);
  TrainedModel model{.answered = answered_offers(decisions.responder)};
  for (const Side side : both_sides)
    model.sides[side] = model_side(side, decisions, options, provenance.notes);
  note_one_sided_answers(decisions.responder, provenance.notes);
  model.type_pairs = count_type_pairs(model, decisions);
  model.provenance = std::move(provenance);
  return model;
}

}  // namespace ctlab
