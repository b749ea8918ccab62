#include "experiments/study/study_conditions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "experiments/study/spelling.hpp"
#include "experiments/study/study_agents.hpp"
#include "experiments/study/study_assistance.hpp"
#include "experiments/study/study_chat.hpp"
#include "experiments/study/study_content.hpp"
#include "experiments/study/study_negotiation.hpp"
#include "experiments/study/study_payment.hpp"
#include "experiments/study/study_texts.hpp"
#include "formats/wire/texts.hpp"

namespace ctlab {

namespace {

constexpr std::size_t max_condition_name = 60;

/// Changes only what `table` sets.
void read_settings(const TomlTable& table, StudyFolder& folder, Condition& condition) {
  const TomlTable time = table.table("time");
  time.allow_only({"propose", "respond", "result", "instructions", "quiz", "questionnaire", "phase"});
  condition.time = {.propose = read_limit(time, "propose", condition.time.propose),
                    .respond = read_limit(time, "respond", condition.time.respond),
                    .result = read_limit(time, "result", condition.time.result),
                    .instructions = read_limit(time, "instructions", condition.time.instructions),
                    .quiz = read_limit(time, "quiz", condition.time.quiz),
                    .questionnaire = read_limit(time, "questionnaire", condition.time.questionnaire),
                    .phase = read_limit(time, "phase", condition.time.phase)};

  const TomlTable feedback = table.table("feedback");
  feedback.allow_only({"fate", "own_score", "other_score"});
  condition.feedback = {.fate = feedback.flag("fate", condition.feedback.fate),
                        .own_score = feedback.flag("own_score", condition.feedback.own_score),
                        .other_score = feedback.flag("other_score", condition.feedback.other_score)};

  condition.confirm = table.flag("confirm", condition.confirm);
  condition.history = table.flag("history", condition.history);
  if (table.has("populations")) {
    const NamedFile file = folder.read(table, "populations", max_toml_size);
    condition.populations = parse_populations(file.bytes, file.shown);
    condition.populations_file = file.path;
  }
  read_texts(table, folder, condition);
  read_content(table, folder, condition.content);
}

Condition read_condition(const TomlTable& entry, StudyFolder& folder, Condition condition) {
  for (const char* key :
       {"format", "seed", "payment", "dropouts", "periods", "games", "domains", "practice", "matching",
        "assignment", "attendance", "analysis", "guests", "deception", "listings"}) {
    if (!entry.has(key)) continue;
    entry.fail(key, fmt::format("{} is the same for all conditions; set it at the top of the file", key));
  }
  entry.allow_only(
      with_setting_keys({"name", "view", "seats", "simulated_seats", "agent_seats", "agent_role"}));
  condition.name = read_name(entry, max_condition_name);
  condition.view = entry.choice<ViewKind>("view");
  condition.seats = entry.integer("seats", 2, Study::max_seats);
  condition.simulated_seats = entry.integer("simulated_seats", 0, condition.seats, 0);
  read_agent_seats(entry, condition);
  read_settings(entry, folder, condition);
  if (condition.view == ViewKind::table) {
    std::erase_if(condition.texts, [](const auto& text) { return wire::is_task_text(text.first); });
  }
  return condition;
}

void refuse_mixed_haggling(const TomlTable& entry, const Condition& condition, const Condition& first) {
  if (condition.haggles() == first.haggles()) return;
  entry.fail(
      "protocol",
      fmt::format(R"(only one of "{}" and "{}" haggles, but all conditions play the same scenarios; set )"
                  R"(protocol = "haggling" at the top of the file, or make two studies)",
                  first.name, condition.name));
}

}  // namespace

std::string read_name(const TomlTable& table, std::size_t most) {
  std::string name = table.text("name");
  name.erase(name.find_last_not_of(' ') + 1);
  name.erase(0, name.find_first_not_of(' '));
  const bool one_line = std::none_of(name.begin(), name.end(), [](unsigned char byte) { return byte < ' '; });
  if (name.empty() || name.size() > most || !one_line) {
    table.fail("name", fmt::format("the name must be one line of 1 to {} bytes", most));
  }
  return name;
}

std::vector<std::string_view> with_setting_keys(std::vector<std::string_view> keys) {
  keys.insert(keys.end(), {"time", "feedback", "confirm", "history", "populations", "texts"});
  keys.insert(keys.end(), {"protocol", "preferences", "adviser", "elicitation", "delegate", "delegation",
                           "affect", "chat", "human_likeness"});
  keys.insert(keys.end(),
              {"consent", "instructions", "quiz", "quiz_attempts", "questionnaire", "debriefing", "font"});
  return keys;
}

std::vector<Condition> read_conditions(const TomlTable& top, StudyFolder& folder, const Study& study) {
  Condition inherited{.populations = default_populations()};
  read_settings(top, folder, inherited);

  const std::vector<TomlTable> entries = top.tables("conditions");
  if (entries.empty()) {
    top.fail("conditions",
             "the study has no conditions; add a [[conditions]] section with name, view and seats");
  }
  if (std::ssize(entries) > Study::max_conditions) {
    entries[Study::max_conditions].fail("", fmt::format("the study has {} conditions; the limit is {}",
                                                        entries.size(), Study::max_conditions));
  }

  std::vector<Condition> conditions;
  std::set<std::string> taken;
  int seats = 0;
  for (const TomlTable& entry : entries) {
    Condition& condition = conditions.emplace_back(read_condition(entry, folder, inherited));
    read_negotiation({top, entry}, condition);
    read_assistance({top, entry}, folder, condition);
    read_chat({top, entry}, folder, condition);
    refuse_mixed_haggling(entry, condition, conditions.front());
    refuse_idle_assistance(entry, {&condition, 1});
    if (!taken.insert(lower_case(condition.name)).second) {
      entry.fail("name", fmt::format("two conditions are called \"{}\"; rename one", condition.name));
    }
    seats += condition.seats;
    if (seats > Study::max_seats) {
      entry.fail("seats",
                 fmt::format("this brings the study to {} seats; the limit is {}", seats, Study::max_seats));
    }
  }
  refuse_idle_assistance(top, conditions);
  const auto has_reasons = [](const Condition& each) { return each.procedure.kind == ProtocolKind::reasons; };
  if (std::ranges::none_of(conditions, has_reasons)) refuse_idle_truthful(top);
  if (const int rounds = seats / 2 * study.periods; rounds > Study::max_rounds) {
    top.fail("periods", fmt::format("{} periods of {} pairs make {} rounds; the limit is {}", study.periods,
                                    seats / 2, rounds, Study::max_rounds));
  }
  return conditions;
}

}  // namespace ctlab
