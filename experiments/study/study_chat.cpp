#include "experiments/study/study_chat.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/dialogue/named_parsers.hpp"

namespace ctlab {

namespace {

/// Room for a short sentence with a price.
constexpr int least_message_length = 20;

/// Changes only what `owner` sets, and returns whether it asks for chat.
bool change_chat(const TomlTable& owner, StudyFolder& folder, ChatLimits& limits, Condition& condition) {
  if (owner.has_text("chat"))
    owner.fail("chat",
               R"(write chat = true, or choose among { length = 300, per_minute = 12, parser = "rules" })");
  if (!owner.has_table("chat")) return owner.flag("chat");
  const TomlTable table = owner.table("chat");
  table.allow_only({"length", "per_minute", "parser"});
  limits.length = table.integer("length", least_message_length, ChatLimits::max_length, limits.length);
  limits.per_minute = table.integer("per_minute", 1, ChatLimits::max_per_minute, limits.per_minute);
  if (table.has("parser")) condition.parser = read_parser(table, folder);
  return true;
}

}  // namespace

void read_chat(const SettingLayers& layers, StudyFolder& folder, Condition& condition) {
  ChatLimits limits;
  bool chats = condition.haggles();
  condition.likeness = condition.haggles();
  for (const TomlTable& layer : layers) {
    if (layer.has("chat")) chats = change_chat(layer, folder, limits, condition);
    condition.likeness = layer.flag("human_likeness", condition.likeness);
  }
  if (!chats && condition.haggles())
    layer_with(layers, "chat")
        .fail("chat", "people haggle by chat, so it cannot be turned off; remove chat = false");
  if (chats) {
    condition.chat = limits;
  } else {
    condition.parser.reset();
  }
}

bool has_chat(const Study& study) {
  return std::ranges::any_of(study.conditions, [](const Condition& each) { return each.chat.has_value(); });
}

std::string chat_in_words(const Condition& condition) {
  if (!condition.chat) return "none";
  return fmt::format("{} characters, {} message{} a minute", condition.chat->length,
                     condition.chat->per_minute, condition.chat->per_minute == 1 ? "" : "s");
}

std::string chat_parser_in_words(const Condition& condition) {
  return condition.chat ? parser_in_words(condition.parser) : "none";
}

}  // namespace ctlab
