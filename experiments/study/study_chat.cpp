#include "experiments/study/study_chat.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/agents/roster.hpp"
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

/// One warning for all conditions that it concerns.
template <class Test>
void warn_of_conditions(const Study& study, const Test& concerns, std::string_view cause,
                        std::vector<std::string>& warnings) {
  std::vector<std::string> names;
  for (const Condition& condition : study.conditions) {
    if (concerns(condition)) names.push_back('"' + condition.name + '"');
  }
  if (names.empty()) return;
  warnings.push_back(
      fmt::format("in condition{} {}, {}", names.size() == 1 ? "" : "s", fmt::join(names, ", "), cause));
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

bool people_meet(const Condition& condition) {
  return condition.agent_role == AgentRole::any && condition.seats - condition.server_seats() >= 2;
}

std::vector<std::string> chat_warnings(const Study& study) {
  std::vector<std::string> warnings;
  const auto warn = [&](const auto& concerns, std::string_view cause) {
    warn_of_conditions(study, concerns, cause, warnings);
  };
  warn([](const Condition& each) { return each.chat && people_meet(each); },
       "people can tell each other who they are, and their messages are stored as typed; say so in the "
       "consent "
       "form, and read the messages before you share the data");
  warn([](const Condition& each) { return each.chat && each.secret && !each.haggles() && people_meet(each); },
       "preferences are private, but people can tell them in the chat; set chat = false, unless you study "
       "that");
  warn(
      [](const Condition& each) {
        return each.haggles() && people_meet(each) && each.procedure.time_limit == 0 &&
               (each.time.propose == 0 || each.time.respond == 0);
      },
      "one person can keep another waiting for ever; set protocol.seconds, or time.propose and time.respond");
  warn(
      [](const Condition& each) { return each.likeness && each.time.result > 0; },
      "time.result also ends the question on the partner, so the slowest give no rating; remove it, or allow "
      "for that");
  warn(
      [](const Condition& each) { return each.parser && each.parser->simulated; },
      "messages are labelled by a parser that was trained on simulated dialogues; train one on people's with "
      "`ctlab dialogue train`");
  warn(
      [&](const Condition& each) {
        const auto built_in = [&](const auto& seats) { return !study.agents.at(seats.first)->is_program; };
        return each.chat && !each.haggles() &&
               (each.simulated_seats > 0 || std::ranges::any_of(each.agent_seats, built_in)) &&
               study.deception;
      },
      "built-in agents do not read the chat, which gives the deception away; set chat = false");
  return warnings;
}

}  // namespace ctlab
