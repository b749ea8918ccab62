// Plan and results travel as CBOR, which unlike JSON text keeps every number and byte as it is.
#include "analysis/power/power_shards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "experiments/study/sha256.hpp"
#include "game/error.hpp"

namespace ctlab {

// NOLINTBEGIN: the library's own code.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Interval, low, high)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PilotEffect, difference, game_sd, person_sd, person_correlation, round_sd,
                                   counted, people)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hypothesis, first, second, primary, shown)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SessionSize, participants, periods, groups, rounds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PowerPlan, sessions, sizes, studies, target, scale, seed, from_pilot,
                                   simulated_pilot, notes, untested)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PowerCount, studies, found, tests, difference_millionths)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PowerRow, size, sessions, counts)
// NOLINTEND

namespace {

using Packed = nlohmann::json;

std::string as_cbor(const Packed& packed) {
  std::string bytes;
  Packed::to_cbor(packed, bytes);
  return bytes;
}

Packed pack_hypothesis(const Hypothesis& hypothesis) {
  Packed packed = hypothesis;
  packed["measure"] = std::string(hypothesis.measure->name);
  if (hypothesis.margin) packed["margin"] = *hypothesis.margin;
  if (hypothesis.pilot) packed["pilot"] = *hypothesis.pilot;
  if (hypothesis.pilot && hypothesis.pilot->interval) packed["interval"] = *hypothesis.pilot->interval;
  return packed;
}

Hypothesis unpack_hypothesis(const Packed& packed) {
  auto hypothesis = packed.get<Hypothesis>();
  hypothesis.measure = &measure_of(from_name<MeasureId>(packed.at("measure").get<std::string>()).value());
  if (packed.contains("margin")) hypothesis.margin = packed.at("margin").get<double>();
  if (!packed.contains("pilot")) return hypothesis;
  hypothesis.pilot = packed.at("pilot").get<PilotEffect>();
  if (packed.contains("interval")) hypothesis.pilot->interval = packed.at("interval").get<Interval>();
  return hypothesis;
}

Packed pack_plan(const PowerPlan& plan) {
  Packed packed = plan;
  packed["study"] = plan.study.name;
  packed["study_hash"] = plan.study.hash;
  packed["group_spread"] = plan.crowd.group_spread;
  for (const Condition& condition : plan.study.conditions) packed["conditions"].push_back(condition.name);
  for (const Hypothesis& hypothesis : plan.hypotheses)
    packed["hypotheses"].push_back(pack_hypothesis(hypothesis));
  return packed;
}

bool can_be_reported(const PowerPlan& plan) {
  const auto known = [&](int condition) {
    return condition >= 0 && condition < std::ssize(plan.study.conditions);
  };
  const auto sound = [&](const Hypothesis& each) { return known(each.first) && known(each.second); };
  return std::ranges::all_of(plan.hypotheses, sound) &&
         std::ranges::any_of(plan.hypotheses, &Hypothesis::shown) && !plan.sizes.empty() &&
         !plan.sessions.empty();
}

PowerPlan unpack_plan(const Packed& packed) {
  auto plan = packed.get<PowerPlan>();
  packed.at("study").get_to(plan.study.name);
  packed.at("study_hash").get_to(plan.study.hash);
  packed.at("group_spread").get_to(plan.crowd.group_spread);
  for (const Packed& name : packed.at("conditions")) name.get_to(plan.study.conditions.emplace_back().name);
  plan.hypotheses.reserve(packed.at("hypotheses").size());
  for (const Packed& hypothesis : packed.at("hypotheses"))
    plan.hypotheses.push_back(unpack_hypothesis(hypothesis));
  if (!can_be_reported(plan)) throw InputError("the plan in shard 1 is damaged; run that shard again");
  return plan;
}

std::string hash_of_power_inputs(const PowerPlan& plan, Packed packed) {
  // Notes quote paths, and an interval's last digit follows the maths library; neither changes a count.
  packed.erase("notes");
  for (Packed& hypothesis : packed["hypotheses"]) hypothesis.erase("interval");
  std::string inputs = as_cbor(packed);
  for (const Population& population : plan.crowd.populations) {
    for (const Trait& trait :
         {population.precision, population.kindness, population.willingness, population.sensitivity})
      inputs += fmt::format(" {} {}", trait.mean, trait.sd);
  }
  return sha256(inputs);
}

}  // namespace

ShardedRun sharded_power_run(const PowerPlan& plan) {
  const Packed packed = pack_plan(plan);
  return {"power", hash_of_power_inputs(plan, packed), as_cbor(packed)};
}

std::string power_shard_results(const PowerRows& rows) { return as_cbor(rows); }

MergedPower merge_power_shards(const GatheredShards& shards) {
  MergedPower merged{unpack_plan(Packed::from_cbor(shards.run.plan)), {}};
  merged.rows = empty_power_rows(merged.plan);
  for (const std::string& results : shards.results) {
    const auto rows = Packed::from_cbor(results).get<PowerRows>();
    for (std::size_t row = 0; row < merged.rows.size(); ++row) {
      std::vector<PowerCount>& counts = merged.rows[row].counts;
      for (std::size_t i = 0; i < counts.size(); ++i) counts[i] += rows.at(row).counts.at(i);
    }
  }
  return merged;
}

}  // namespace ctlab
