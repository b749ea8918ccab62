#include "analysis/data/study_design.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "experiments/dialogue/parser_entry.hpp"
#include "experiments/study/study_agents.hpp"
#include "experiments/study/toml_table.hpp"

namespace ctlab {

namespace {

constexpr int design_format = 2;
/// Older versions of ctlab still read a design without negotiations.
constexpr int one_shot_design_format = 1;
constexpr int any_count = std::numeric_limits<int>::max();
constexpr double any_amount = 1e18;

PayTerms pay_terms_of(const PaymentRules& rules) {
  const double unit = std::pow(10, rules.currency.decimals);
  return {.currency = rules.currency.name,
          .decimals = rules.currency.decimals,
          .show_up_fee = static_cast<double>(rules.show_up_fee) / unit,
          .starting_points = static_cast<double>(rules.starting_points),
          .per_point = static_cast<double>(rules.rate) / (unit * PaymentRules::million * rules.rate_points),
          .drawn_periods = rules.drawn_periods};
}

std::string toml_text(std::string_view text) {
  std::string quoted = "\"";
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if (byte == '"' || byte == '\\') quoted += '\\';
    quoted += code < ' ' || code == 0x7f ? fmt::format("\\u{:04x}", code) : std::string(1, byte);
  }
  return quoted + '"';
}

std::string toml_list(std::vector<std::string> texts) {
  for (std::string& text : texts) text = toml_text(text);
  return fmt::format("[{}]", fmt::join(texts, ", "));
}

std::string format_plan_block(const AnalysisPlan& plan) {
  std::vector<std::string> primary;
  primary.reserve(plan.primary.size());
  for (const MeasureId measure : plan.primary) primary.push_back(name_of(measure));
  std::string text = primary.empty() ? "" : fmt::format("\n[analysis]\nprimary = {}\n", toml_list(primary));
  for (const EquivalenceClaim& claim : plan.equivalence) {
    text += fmt::format("\n[[analysis.equivalence]]\nmeasures = {}\nmargin = {}\n",
                        toml_list({name_of(claim.measure)}), claim.margin);
    if (!claim.conditions.empty()) text += fmt::format("conditions = {}\n", toml_list(claim.conditions));
  }
  return text;
}

std::string format_condition_design(const ConditionDesign& condition) {
  return fmt::format(
      "\n[[conditions]]\nname = {}\nview = \"{}\"\nseats = {}\nsimulated_seats = {}\n"
      "time = {{ propose = {}, respond = {} }}\nfeedback = {{ fate = {}, own_score = {}, other_score = {} "
      "}}\n",
      toml_text(condition.name), name_of(condition.view), condition.seats, condition.simulated_seats,
      condition.seconds.proposer, condition.seconds.responder, condition.feedback.fate,
      condition.feedback.own_score, condition.feedback.other_score);
}

std::string format_protocol_design(const ConditionDesign& condition) {
  const Procedure& procedure = condition.procedure;
  if (procedure.one_shot()) return "";
  return fmt::format(
      "protocol = {{ kind = \"{}\", turns = {}, milliseconds = {}{}{} }}\nprivate = {}\n"
      "adviser = {{ proposer = {}, responder = {} }}\n",
      name_of(procedure.kind), procedure.turns, procedure.time_limit,
      procedure.discount ? fmt::format(", discount = {}", *procedure.discount) : "",
      procedure.truthful ? "" : ", truthful = false", condition.secret, condition.adviser.proposer,
      condition.adviser.responder);
}

std::string format_aids_design(const ConditionDesign& condition) {
  const auto sides = [](std::string_view key, BySide<bool> has) {
    return has == BySide<bool>{}
               ? ""
               : fmt::format("{} = {{ proposer = {}, responder = {} }}\n", key, has.proposer, has.responder);
  };
  std::string text = sides("elicitation", condition.elicitation) + sides("delegate", condition.delegate) +
                     sides("support", condition.support);
  if (condition.delegate != BySide<bool>{})
    text += fmt::format("question_cost = {}\nmost_questions = {}\n", condition.question_cost,
                        condition.most_questions);
  if (const auto& chat = condition.chat) {
    text += fmt::format("chat = {{ length = {}, per_minute = {}, parser_simulated = {} }}\n", chat->length,
                        chat->per_minute, condition.parser_simulated);
  }
  if (condition.likeness) text += "human_likeness = true\n";
  return text + (condition.mood ? "mood = true\n" : "") + (condition.signals ? "signals = true\n" : "");
}

Procedure parse_protocol_design(const TomlTable& table) {
  Procedure procedure{.kind = table.choice<ProtocolKind>("kind", ProtocolKind::one_shot),
                      .turns = table.integer("turns", 0, any_count, 0),
                      .time_limit = table.integer("milliseconds", 0, any_count, 0),
                      .truthful = table.flag("truthful", true)};
  if (table.has("discount")) procedure.discount = table.number("discount", 0, 1);
  return procedure;
}

ConditionDesign parse_condition_design(const TomlTable& entry) {
  const TomlTable time = entry.table("time");
  const TomlTable feedback = entry.table("feedback");
  const TomlTable chat = entry.table("chat");
  std::optional<ChatLimits> limits;
  if (entry.has("chat"))
    limits = ChatLimits{chat.integer("length", 0, any_count), chat.integer("per_minute", 0, any_count)};
  const auto sides = [&](const std::string& key) {
    const TomlTable table = entry.table(key);
    return BySide<bool>{table.flag("proposer", false), table.flag("responder", false)};
  };
  return {.name = entry.text("name"),
          .view = entry.choice<ViewKind>("view"),
          .seats = entry.integer("seats", 0, any_count),
          .simulated_seats = entry.integer("simulated_seats", 0, any_count),
          .seconds = {time.number("propose", 0, any_amount), time.number("respond", 0, any_amount)},
          .feedback = {feedback.flag("fate"), feedback.flag("own_score"), feedback.flag("other_score")},
          .procedure = parse_protocol_design(entry.table("protocol")),
          .secret = entry.flag("private", false),
          .adviser = sides("adviser"),
          .elicitation = sides("elicitation"),
          .delegate = sides("delegate"),
          .question_cost = entry.has("question_cost") ? entry.number("question_cost", 0, any_amount) : 0,
          .most_questions = entry.integer("most_questions", 0, any_count, 0),
          .mood = entry.flag("mood", false),
          .signals = entry.flag("signals", false),
          .support = sides("support"),
          .chat = limits,
          .parser_simulated = chat.flag("parser_simulated", false),
          .likeness = entry.flag("human_likeness", false)};
}

PayTerms parse_pay_terms(const TomlTable& table) {
  return {.currency = table.text("currency"),
          .decimals = table.integer("decimals", 0, 18),
          .show_up_fee = table.number("show_up_fee", 0, any_amount),
          .starting_points = table.number("starting_points", -any_amount, any_amount),
          .per_point = table.number("per_point", 0, any_amount),
          .drawn_periods = table.integer("drawn_periods", 0, any_count)};
}

}  // namespace

StudyDesign design_of(const Study& study) {
  StudyDesign design{.periods = study.periods,
                     .practice_periods = study.practice_periods,
                     .subjects = study.assignment.design,
                     .assigned_by = study.assignment.by,
                     .matching = study.matching.rule,
                     .roles = study.matching.roles,
                     .group_size = study.matching.group_size,
                     .written_schedule = study.written.has_value(),
                     .generated_games = study.games_file.empty() && study.domains.empty(),
                     .dropouts = study.dropouts.rule,
                     .differences = differences_in(study),
                     .plan = analysis_plan_of(study),
                     .deception = study.deception,
                     .domains = !study.domains.empty()};
  if (std::ranges::all_of(study.conditions, fixes_roles)) design.roles = Matching::Roles::fixed;
  if (study.payment) design.payment = pay_terms_of(*study.payment);
  for (const Condition& each : study.conditions) {
    const BySide<double> seconds{static_cast<double>(each.time.propose) / 1000,
                                 static_cast<double>(each.time.respond) / 1000};
    const DelegateSettings asking =
        each.delegate != BySide<bool>{} ? each.delegation : DelegateSettings{0, 0};
    design.conditions.push_back({each.name, each.view, each.seats, each.simulated_seats, seconds,
                                 each.feedback, each.procedure, each.secret, each.adviser, each.elicitation,
                                 each.delegate, asking.question_cost, asking.most_questions, each.affect.mood,
                                 each.affect.signals, each.affect.support, each.chat,
                                 each.chat && each.parser && each.parser->simulated, each.likeness});
  }
  return design;
}

std::string format_design(const StudyDesign& design, const std::string& study_hash) {
  const bool one_shot =
      std::ranges::all_of(design.conditions, &Procedure::one_shot, &ConditionDesign::procedure);
  std::string text = fmt::format(
      "# The study behind rounds.csv, for ctlab analyze. Written by ctlab export; do not edit it.\n"
      "format = {}\nstudy_hash = {}\nperiods = {}\npractice_periods = {}\nsubjects = \"{}\"\n"
      "assigned_by = \"{}\"\nmatching = \"{}\"\nroles = \"{}\"\ngroup_size = {}\nwritten_schedule = {}\n"
      "generated_games = {}\ndropouts = \"{}\"\n",
      one_shot ? one_shot_design_format : design_format, toml_text(study_hash), design.periods,
      design.practice_periods, name_of(design.subjects), name_of(design.assigned_by),
      name_of(design.matching), name_of(design.roles), design.group_size, design.written_schedule,
      design.generated_games, name_of(design.dropouts));
  if (design.deception) text += "deception = true\n";
  if (design.domains) text += "domains = true\n";
  if (const auto& pay = design.payment) {
    text += fmt::format(
        "\n[payment]\ncurrency = {}\ndecimals = {}\nshow_up_fee = {}\nstarting_points = {}\nper_point = {}\n"
        "drawn_periods = {}\n",
        toml_text(pay->currency), pay->decimals, pay->show_up_fee, pay->starting_points, pay->per_point,
        pay->drawn_periods);
  }
  text += format_plan_block(design.plan);
  for (const ConditionDesign& condition : design.conditions)
    text += format_condition_design(condition) + format_protocol_design(condition) +
            format_aids_design(condition);
  for (const auto& [setting, values] : design.differences)
    text +=
        fmt::format("\n[[differences]]\nsetting = {}\nvalues = {}\n", toml_text(setting), toml_list(values));
  return text;
}

std::pair<StudyDesign, std::string> parse_design(std::string_view text, const std::string& file_name) {
  const TomlTable top = TomlTable::parse(text, file_name);
  if (top.integer("format", 1, any_count) > design_format)
    top.fail("format", "this export comes from a newer ctlab; use that one");
  StudyDesign design{.periods = top.integer("periods", 0, any_count),
                     .practice_periods = top.integer("practice_periods", 0, any_count),
                     .subjects = top.choice<Assignment::Design>("subjects"),
                     .assigned_by = top.choice<Assignment::By>("assigned_by"),
                     .matching = top.choice<Matching::Rule>("matching"),
                     .roles = top.choice<Matching::Roles>("roles"),
                     .group_size = top.integer("group_size", 0, any_count),
                     .written_schedule = top.flag("written_schedule"),
                     .generated_games = top.flag("generated_games"),
                     .dropouts = top.choice<Dropouts::Rule>("dropouts"),
                     .deception = top.flag("deception", false),
                     .domains = top.flag("domains", false)};
  if (top.has("payment")) design.payment = parse_pay_terms(top.table("payment"));
  std::vector<std::string> condition_names;
  for (const TomlTable& entry : top.tables("conditions"))
    condition_names.push_back(design.conditions.emplace_back(parse_condition_design(entry)).name);
  for (const TomlTable& entry : top.tables("differences")) {
    design.differences.push_back({entry.text("setting"), entry.texts("values", "a text for each condition")});
    if (design.differences.back().values.size() != condition_names.size())
      entry.fail("values", "there must be a value for each condition; export the session again");
  }
  design.plan = read_analysis_plan(top.table("analysis"), condition_names);
  return {design, top.text("study_hash")};
}

}  // namespace ctlab
