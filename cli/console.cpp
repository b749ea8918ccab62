// ctlab console TARGET VERB
#include <fmt/format.h>

#include <charconv>
#include <cstdlib>
#include <memory>

#include "cli/command.hpp"
#include "experiments/session/orders.hpp"
#include "experiments/session/overview.hpp"
#include "experiments/store/amend.hpp"
#include "experiments/store/session_file.hpp"
#include "formats/wire/console_words.hpp"
#include "game/error.hpp"
#include "lab-server/remote/remote.hpp"
#include "lab-server/remote/terminal.hpp"

namespace ctlab::cli {

namespace {

using OrderKind = wire::Order::Kind;

struct ConsoleArguments {
  std::string target;
  std::string secret;
  int patience_s = 5;
  bool json = false;
  bool follow = false;
  bool all = false;
  std::string seconds;
  wire::Order order;
};

/// None if the target is a file.
std::optional<Remote> remote_of(const ConsoleArguments& given) {
  if (given.target.empty()) throw UsageError("name a server, as ws://HOST:PORT, or a session file");
  if (given.target.find("://") == std::string::npos) {
    if (std::filesystem::exists(given.target)) return std::nullopt;
    throw InputError(given.target + ": there is no such session file; name a server as ws://HOST:PORT");
  }
  const char* variable = std::getenv("CTLAB_SECRET");
  const std::string secret = given.secret.empty() && variable != nullptr ? variable : given.secret;
  if (secret.empty())
    throw UsageError("give the secret that ctlab serve printed, with --secret or in CTLAB_SECRET");
  if (given.patience_s < 2) throw UsageError("--patience must be at least 2 seconds");
  return Remote{given.target, secret, Millis{given.patience_s} * 1000};
}

void print_status(ConsoleArguments& given) {
  wire::Overview overview;
  if (const std::optional<Remote> remote = remote_of(given)) {
    overview = remote->overview();
  } else {
    const StoredSession stored = read_session(given.target);
    overview = overview_of(stored.session, stored.clock);
    overview.code = stored.info.code;
  }
  fmt::print("{}", given.json ? terminal_json(overview) + '\n' : status_text(overview));
}

void print_mirror(ConsoleArguments& given) {
  if (given.json && given.follow) throw UsageError("--json prints one screen, so it cannot --follow");
  if (given.order.seat.empty()) throw UsageError("name a seat");
  const auto show = [&](const wire::Mirror& mirror) {
    fmt::print("{}{}", given.json ? terminal_json(mirror) : mirror_text(mirror),
               given.json || given.follow ? "\n" : "");
    const bool written = std::fflush(stdout) == 0;
    return written && given.follow && !std::holds_alternative<wire::EndPage>(mirror.screen.page);
  };
  if (const std::optional<Remote> remote = remote_of(given)) return remote->watch(given.order.seat, show);
  if (given.follow) throw UsageError("--follow needs a running server");
  const StoredSession stored = read_session(given.target);
  const std::optional<PersonId> person = find_person(stored.session, given.order.seat);
  if (!person) throw InputError(fmt::format(R"(no seat or participant is called "{}")", given.order.seat));
  show(mirror_of(stored.session, *person, stored.clock));
}

/// Nothing goes to everybody by mistake. Without a seat, the first word is the `value`.
void settle_audience(ConsoleArguments& given, std::string* value) {
  wire::Order& order = given.order;
  const int crowds = (given.all ? 1 : 0) + (order.condition.empty() ? 0 : 1);
  if (crowds > 0 && value != nullptr && value->empty()) std::swap(*value, order.seat);
  if (crowds + (order.seat.empty() ? 0 : 1) != 1 || (value != nullptr && value->empty())) {
    const std::string_view rest = value == nullptr          ? ""
                                  : value == &given.seconds ? ", and then the seconds"
                                                            : ", and then the text in quotes";
    throw UsageError(
        fmt::format("{} takes one of a seat, --condition NAME or --all{}", name_of(order.kind), rest));
  }
}

void give_order(ConsoleArguments& given) {
  wire::Order& order = given.order;
  if (order.kind == OrderKind::move_on) settle_audience(given, nullptr);
  if (order.kind == OrderKind::message) settle_audience(given, &order.text);
  if (order.kind == OrderKind::add_time) {
    settle_audience(given, &given.seconds);
    const char* const end = given.seconds.data() + given.seconds.size();
    if (const auto read = std::from_chars(given.seconds.data(), end, order.seconds);
        read.ec != std::errc() || read.ptr != end) {
      throw UsageError(fmt::format(R"(expected whole seconds, found "{}")", terminal_line(given.seconds)));
    }
  }
  if (const std::optional<Remote> remote = remote_of(given)) {
    remote->give(order);
  } else {
    amend_session(given.target, order);
  }
  fmt::print("{}\n", terminal_line(describe(order)));
}

/// Builds the verbs' commands over one set of arguments.
struct Verbs {
  std::shared_ptr<ConsoleArguments> given = std::make_shared<ConsoleArguments>();

  [[nodiscard]] std::vector<Argument> with_connection(std::vector<Argument> arguments) const {
    arguments.push_back({"--secret", &given->secret, "The console's secret; else that in CTLAB_SECRET"});
    arguments.push_back({"--patience", &given->patience_s, "Seconds to wait for the server"});
    return arguments;
  }

  [[nodiscard]] std::vector<Argument> with_audience(std::vector<Argument> arguments) const {
    arguments.insert(arguments.begin(),
                     {"SEAT", &given->order.seat, "A seat's label, or a participant's id"});
    arguments.push_back({"--condition", &given->order.condition, "Everybody in it, in place of a seat"});
    arguments.push_back({"--all", &given->all, "Everybody, in place of a seat"});
    return arguments;
  }

  [[nodiscard]] Command verb(const std::string& name, std::string summary, const std::string& example,
                             std::vector<Argument> arguments, void (*run)(ConsoleArguments&)) const {
    return {.name = name,
            .summary = std::move(summary),
            .example = "ctlab console ws://127.0.0.1:8080 " + name + (example.empty() ? "" : " ") + example,
            .arguments = with_connection(std::move(arguments)),
            .run = [typed = given, name, run] {
              typed->order.kind = from_name<OrderKind>(name).value_or(OrderKind{});
              try {
                run(*typed);
              } catch (const InputError& error) {
                throw InputError(terminal_line(error.what()));  // Refusals quote labels.
              }
              return 0;
            }};
  }

  [[nodiscard]] Command order(OrderKind kind, std::string summary, const std::string& example = "",
                              std::vector<Argument> arguments = {}) const {
    return verb(name_of(kind), std::move(summary), example, std::move(arguments), give_order);
  }
};

std::vector<Command> console_verbs(const Verbs& verbs) {
  ConsoleArguments& given = *verbs.given;
  wire::Order& order = given.order;
  const Argument seat{"SEAT", &order.seat, "A seat's label, or a participant's id", required};
  const Argument json{"--json", &given.json, "Print one JSON value"};
  return {
      verbs.verb("status", "Show the session, every seat and the interventions", "--secret S", {json},
                 print_status),
      verbs.verb("watch", "Show a participant's screen as text", "A3 --follow",
                 {seat, json, {"--follow", &given.follow, "Show each change, up to their last screen"}},
                 print_mirror),
      verbs.order(OrderKind::start, "Start with those who are ready"),
      verbs.order(OrderKind::pause, "Stop every clock, and hide every screen"),
      verbs.order(OrderKind::resume, "Go on after a pause"),
      verbs.order(OrderKind::add_time, "Lengthen the countdowns that are running", "--all 60",
                  verbs.with_audience({{"SECONDS", &given.seconds, "How many to add"}})),
      verbs.order(OrderKind::move_on, "Skip what they are at; an open decision becomes a timeout", "A3",
                  verbs.with_audience({})),
      verbs.order(OrderKind::message, "Show a message until it is dismissed",
                  "--condition table \"Two more rounds.\"",
                  verbs.with_audience({{"TEXT", &order.text, "The message, in quotes"}})),
      verbs.order(OrderKind::helped, "End a call for help", "A3", {seat}),
      verbs.order(OrderKind::move, "Let a participant go on at another PC", "A3 B1",
                  {seat, {"SPARE", &order.other, "A seat that has joined, and is not in use", required}}),
      verbs.order(OrderKind::drop, "Take a participant out for good, with the pay so far", "A3", {seat}),
      verbs.order(OrderKind::substitute, "Drop a participant, and give their place to a new one", "A3 B1",
                  {seat, {"SPARE", &order.other, "Where the substitute sits; else at the same PC"}}),
      verbs.order(OrderKind::adjust, "Add to a participant's pay, or take from it", "A3 2.50 \"PC froze\"",
                  {seat,
                   {"AMOUNT", &order.amount, "In the study's currency; may be negative", required},
                   {"REASON", &order.text, "For the log, in quotes", required}}),
      verbs.order(OrderKind::withdraw, "Erase a participant's answers for good, and flag their rounds", "P07",
                  {seat}),
      verbs.order(OrderKind::end, "End the session for good; open decisions become timeouts",
                  "--questionnaire",
                  {{"--questionnaire", &order.questionnaire, "Ask the questionnaire before the payment"}})};
}

}  // namespace

Command console_command() {
  const Verbs verbs;
  Command command{
      .name = "console",
      .summary = "See and steer a session without a display: ctlab console TARGET VERB",
      .example = "ctlab console monday.db withdraw P07",
      // Not required of the parser, which would then take the verb in `console VERB --help` for it.
      .arguments = verbs.with_connection(
          {{"TARGET", &verbs.given->target,
            "ws://HOST:PORT; or a session file, for status, watch, adjust, withdraw, drop and end"}}),
      .subcommands = console_verbs(verbs)};
  std::string examples;
  for (const Command& verb : command.subcommands) examples += verb.example + "\n  ";
  command.example = examples + command.example;
  return command;
}

}  // namespace ctlab::cli
