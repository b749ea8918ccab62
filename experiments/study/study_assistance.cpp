#include "experiments/study/study_assistance.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "experiments/affect/tip_book.hpp"

namespace ctlab {

namespace {

constexpr int max_delegate_questions = 200;
constexpr double max_delegate_pause = 60;

void change_delegation(const TomlTable& owner, Condition& condition) {
  const TomlTable table = owner.table("delegation");
  table.allow_only({"question_cost", "most_questions", "pause"});
  DelegateSettings& settings = condition.delegation;
  settings.question_cost = table.number("question_cost", 0, 1, settings.question_cost);
  settings.most_questions =
      table.integer("most_questions", 0, max_delegate_questions, settings.most_questions);
  if (table.has("pause"))
    condition.delegate_pause = std::llround(1000 * table.number("pause", 0, max_delegate_pause));
}

void change_affect(const TomlTable& owner, StudyFolder& folder, Affect& affect) {
  if (!owner.has("affect")) return;
  if (owner.has_text("affect"))
    owner.fail("affect",
               "write affect = true, or choose among { mood = true, signals = true, support = true }");
  if (!owner.has_table("affect")) {
    const bool all = owner.flag("affect");
    affect = {all, all, {all, all}, affect.tips};
    return;
  }
  const TomlTable table = owner.table("affect");
  table.allow_only({"mood", "signals", "support", "tips"});
  affect.mood = table.flag("mood", affect.mood);
  affect.signals = table.flag("signals", affect.signals);
  affect.support = read_sides(table, "support", affect.support);
  if (table.has("tips")) {
    const NamedFile file = folder.read(table, "tips", max_toml_size);
    affect.tips = std::make_shared<const TipBook>(file.bytes, file.shown);
  }
}

void refuse_senseless_assistance(const SettingLayers& layers, const Condition& condition) {
  const auto refuse_if = [&](bool senseless, std::string_view key, std::string_view cause) {
    if (!senseless) return;
    layer_with(layers, key)
        .fail(key, fmt::format(R"(in condition "{}", {} {}, or set {} = false there)", condition.name, key,
                               cause, key));
  };
  const bool elicits = either_side(condition.elicitation);
  const bool delegates = either_side(condition.delegate);
  const Affect& affect = condition.affect;
  for (const auto& [key, used] : {std::pair{"elicitation", elicits},
                                  {"delegate", delegates},
                                  {"affect", affect.mood || affect.signals || either_side(affect.support)}}) {
    refuse_if(used && condition.procedure.one_shot(), key,
              R"(needs alternating offers; set protocol = { kind = "alternating", turns = 20 })");
  }
  refuse_if(elicits && !layers.front().has("domains"), "elicitation",
            "needs issues to rate, which Colored Trails lacks; list [[domains]]");
  constexpr auto needs_task = R"(needs outcomes that mean something, which a table hides; set view = "task")";
  refuse_if(elicits && condition.view == ViewKind::table, "elicitation", needs_task);
  refuse_if(delegates && condition.view == ViewKind::table, "delegate", needs_task);
  refuse_if(
      delegates && condition.procedure.kind == ProtocolKind::reasons, "delegate",
      R"(cannot give reasons, since it does not see its owner's aims; set protocol.kind = "alternating")");
  for (const Side side : both_sides) {
    refuse_if(condition.delegate[side] && condition.adviser[side], "delegate",
              fmt::format("bids for the {}, whose adviser would have nobody to advise; take the adviser from "
                          "that side",
                          name_of(side)));
  }
}

}  // namespace

void read_assistance(const SettingLayers& layers, StudyFolder& folder, Condition& condition) {
  for (const TomlTable& layer : layers) {
    condition.elicitation = read_sides(layer, "elicitation", condition.elicitation);
    condition.delegate = read_sides(layer, "delegate", condition.delegate);
    change_delegation(layer, condition);
    change_affect(layer, folder, condition.affect);
  }
  if (!either_side(condition.affect.support)) {
    condition.affect.tips.reset();
  } else if (!condition.affect.tips) {
    condition.affect.tips = default_tips();
  }
  refuse_senseless_assistance(layers, condition);
}

void refuse_idle_assistance(const TomlTable& owner, std::span<const Condition> conditions) {
  if (owner.has("delegation") && std::ranges::none_of(conditions, either_side, &Condition::delegate))
    owner.fail("delegation",
               "delegation has no effect without a delegate; set delegate = true, or remove it");
  const auto supported = [](const Condition& each) { return either_side(each.affect.support); };
  if (owner.has_table("affect") && owner.table("affect").has("tips") &&
      std::ranges::none_of(conditions, supported))
    owner.table("affect").fail("tips",
                               "nobody is shown these tips; set affect.support = true, or remove them");
}

std::string delegation_in_words(const Condition& condition) {
  if (!either_side(condition.delegate)) return "none";
  return fmt::format("a question costs {}, at most {}, pause {} s", condition.delegation.question_cost,
                     condition.delegation.most_questions,
                     static_cast<double>(condition.delegate_pause) / 1000);
}

std::string affect_in_words(const Condition& condition) {
  const Affect& affect = condition.affect;
  std::vector<std::string> parts;
  if (affect.mood) parts.emplace_back("mood");
  if (affect.signals) parts.emplace_back("signals");
  if (either_side(affect.support)) parts.push_back("support for " + adviser_in_words(affect.support));
  return parts.empty() ? "none" : fmt::to_string(fmt::join(parts, ", "));
}

std::string tips_in_words(const Condition& condition) {
  const Affect& affect = condition.affect;
  if (!affect.tips) return "none";
  return fmt::format("{} tips, {}", affect.tips->entries().size(), affect.tips->digest().substr(0, 6));
}

}  // namespace ctlab
