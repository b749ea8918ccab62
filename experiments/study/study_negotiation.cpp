#include "experiments/study/study_negotiation.hpp"

#include <fmt/format.h>

#include "experiments/domains/domain_toml.hpp"
#include "experiments/study/spelling.hpp"
#include "experiments/study/study_listings.hpp"
#include "experiments/study/study_payment.hpp"

namespace ctlab {

namespace {

constexpr auto negotiation_cure = R"(set protocol = { kind = "alternating", turns = 20 })";

constexpr int usual_haggling_turns = 30;

enum class PreferencesShown { open, secret };
constexpr auto names(PreferencesShown /*unused*/) { return words("open", "private"); }

void change_procedure(const TomlTable& owner, int most_turns, Procedure& procedure) {
  if (owner.has_text("protocol")) {
    procedure.kind = owner.choice<ProtocolKind>("protocol");
    return;
  }
  const TomlTable table = owner.table("protocol");
  table.allow_only({"kind", "turns", "seconds", "discount", "truthful"});
  procedure.kind = table.choice<ProtocolKind>("kind", procedure.kind);
  procedure.turns = table.integer("turns", 0, most_turns, procedure.turns);
  if (procedure.turns == 1)
    table.fail("turns", "protocol.turns counts the moves of both sides, so an offer and its answer need 2");
  procedure.time_limit = read_limit(table, "seconds", procedure.time_limit);
  if (table.has("discount")) procedure.discount = table.number("discount", least_discount, 1);
  procedure.truthful = table.flag("truthful", procedure.truthful);
}

/// A condition that asks for one-shot rounds may leave the study's deadline unused.
void refuse_one_shot_deadline(const SettingLayers& layers) {
  for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
    if (layer->has_text("protocol")) return;
    const TomlTable table = layer->table("protocol");
    for (const std::string& key : table.keys()) {
      if (key == "kind" || key == "truthful") continue;
      table.fail(key,
                 fmt::format(R"(protocol.{} has no effect on one-shot rounds; set kind = "alternating", )"
                             "or remove it",
                             key));
    }
    if (table.has("kind")) return;
  }
}

}  // namespace

TomlTable layer_with(const SettingLayers& layers, std::string_view key) {
  return layers.back().has(key) ? layers.back() : layers.front();
}

BySide<bool> read_sides(const TomlTable& owner, std::string_view key, BySide<bool> fallback) {
  if (!owner.has(key)) return fallback;
  if (!owner.has_text(key)) {
    const bool both = owner.flag(key);
    return {both, both};
  }
  const std::string word = lower_case(owner.text(key));
  for (const BySide<bool> sides : {BySide<bool>{true, true}, {true, false}, {false, true}, {false, false}}) {
    if (word == adviser_in_words(sides)) return sides;
  }
  owner.fail(key,
             fmt::format(R"({} must be true or false without quotes, or "proposer" or "responder")", key));
}

void refuse_idle_truthful(const TomlTable& owner) {
  if (owner.has_text("protocol")) return;
  if (const TomlTable table = owner.table("protocol"); table.has("truthful"))
    table.fail("truthful",
               R"(protocol.truthful has no effect without reasons; set kind = "reasons", or remove it)");
}

Procedure read_procedure(const SettingLayers& layers, int most_turns) {
  Procedure procedure;
  for (const TomlTable& layer : layers) change_procedure(layer, most_turns, procedure);
  if (procedure.kind != ProtocolKind::reasons) {
    refuse_idle_truthful(layers.back());
    procedure.truthful = true;
  }
  if (procedure.one_shot()) {
    refuse_one_shot_deadline(layers);
    return {};
  }
  if (procedure.turns == 0 && procedure.time_limit == 0) {
    if (procedure.kind == ProtocolKind::haggling) {
      procedure.turns = usual_haggling_turns;
      return procedure;
    }
    layer_with(layers, "protocol")
        .fail("protocol", fmt::format("alternating offers need a deadline in turns, seconds or both; {}",
                                      negotiation_cure));
  }
  return procedure;
}

bool read_secret(const SettingLayers& layers, const Procedure& procedure) {
  const TomlTable& top = layers.front();
  const TomlTable games = top.table("games");
  const bool usual = top.has("domains") || games.flag("private_goals", false);
  PreferencesShown shown = usual ? PreferencesShown::secret : PreferencesShown::open;
  for (const TomlTable& layer : layers) shown = layer.choice<PreferencesShown>("preferences", shown);
  if (procedure.kind == ProtocolKind::haggling) return true;
  if (!procedure.one_shot()) return shown == PreferencesShown::secret;

  const auto cause = [](std::string_view what) {
    return fmt::format(
        "{} need alternating offers, and these rounds are one-shot; {}, or turns = 2 for one "
        "offer and its answer",
        what, negotiation_cure);
  };
  if (top.has("domains")) {
    const TomlTable owner = layer_with(layers, "protocol");
    owner.fail(owner.has("protocol") ? "protocol" : "domains", cause("domains"));
  }
  if (shown == PreferencesShown::open) return false;
  if (const TomlTable owner = layer_with(layers, "preferences"); owner.has("preferences"))
    owner.fail("preferences", cause("private preferences"));
  games.fail("private_goals", cause("private goals"));
}

Feedback fitted_feedback(const SettingLayers& layers, const Procedure& procedure, bool secret,
                         Feedback read) {
  const SettingLayers sections{layers.front().table("feedback"), layers.back().table("feedback")};
  if (!read.fate && !procedure.one_shot()) {
    layer_with(sections, "fate")
        .fail("fate", "with alternating offers both sides see how a round ends; remove feedback.fate");
  }
  if (secret && !layer_with(sections, "other_score").has("other_score")) read.other_score = false;
  return read;
}

void read_negotiation(const SettingLayers& layers, Condition& condition) {
  condition.procedure = read_procedure(layers, Procedure::max_live_turns);
  check_haggling_settings(layers, condition.procedure);
  if (condition.procedure.kind == ProtocolKind::reasons && condition.view == ViewKind::table) {
    layers.back().fail(
        "view",
        fmt::format(R"(in condition "{}", reasons speak of the task, which a table hides; set view = )"
                    R"("task", or protocol.kind = "alternating" there)",
                    condition.name));
  }
  condition.secret = read_secret(layers, condition.procedure);
  condition.feedback = fitted_feedback(layers, condition.procedure, condition.secret, condition.feedback);
  for (const TomlTable& layer : layers) condition.adviser = read_sides(layer, "adviser", condition.adviser);
  if (condition.advised() && condition.procedure.one_shot()) {
    layer_with(layers, "adviser")
        .fail("adviser",
              fmt::format(R"(the adviser needs alternating offers, and condition "{}" is one-shot; {})",
                          condition.name, negotiation_cure));
  }
}

std::string procedure_in_words(const Procedure& procedure) {
  if (procedure.one_shot()) return name_of(procedure.kind);
  std::vector<std::string> deadlines;
  if (procedure.turns > 0) deadlines.push_back(fmt::format("{} turns", procedure.turns));
  if (procedure.time_limit > 0)
    deadlines.push_back(fmt::format("{} s", static_cast<double>(procedure.time_limit) / 1000));
  return fmt::format("{}, {}{}{}", name_of(procedure.kind), fmt::join(deadlines, " or "),
                     procedure.discount ? fmt::format(", discount {}", *procedure.discount) : "",
                     procedure.truthful ? "" : ", claims may be false");
}

std::string adviser_in_words(BySide<bool> adviser) {
  if (adviser.proposer == adviser.responder) return adviser.proposer ? "both" : "none";
  return name_of(adviser.proposer ? Side::proposer : Side::responder);
}

}  // namespace ctlab
