#include <CLI/CLI.hpp>
#include <iostream>

#include "cli/command.hpp"
#include "experiments/study/spelling.hpp"
#include "game/overloaded.hpp"

namespace ctlab::cli {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_usage = 2;

void add_argument(CLI::App& app, const Argument& argument) {
  const auto flag = [&](bool* target) { return app.add_flag(argument.name, *target, argument.help); };
  const auto option = [&]<class Value>(Value* target) {
    CLI::Option* added = app.add_option(argument.name, *target, argument.help);
    if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
      if (!argument.required) added->capture_default_str();
    }
    // CLI11 2.1 would wrap a negative number around.
    if constexpr (std::is_same_v<Value, std::uint64_t> ||
                  std::is_same_v<Value, std::optional<std::uint64_t>>) {
      added->check([](const std::string& typed) -> std::string {
        return typed.starts_with('-') ? "it cannot be negative" : "";
      });
    }
    return added;
  };
  std::visit(Overloaded{flag, option}, argument.target)->required(argument.required);
}

void add_command(CLI::App& parent, const Command& command, const Command*& chosen) {
  CLI::App& app = *parent.add_subcommand(command.name, command.summary);
  app.footer("Example:\n  " + command.example);
  for (const Argument& argument : command.arguments) add_argument(app, argument);
  for (const Command& subcommand : command.subcommands) add_command(app, subcommand, chosen);
  if (command.run) {
    app.callback([&] { chosen = &command; });
  } else {
    app.require_subcommand(1);
  }
}

void check_spelling(const std::string& word, const std::vector<Command>& commands) {
  std::vector<std::string_view> known;
  for (const Command& command : commands) {
    if (command.name == word) return;
    known.emplace_back(command.name);
  }
  const std::optional<std::string> meant = nearest_word(word, known);
  throw UsageError("there is no command \"" + word + "\"; " +
                   (meant ? "did you mean " + *meant + "?" : "ctlab --help lists them"));
}

int run(int argc, char** argv) {
  const std::vector<Command> commands{
      new_command(),      check_command(),      serve_command(),  console_command(), bots_command(),
      simulate_command(), payments_command(),   backup_command(), verify_command(),  export_command(),
      analyze_command(),  fit_command(),        power_command(),  train_command(),   predict_command(),
      merge_command(),    tournament_command(), games_command(),  domain_command(),  frames_command(),
      dialogue_command()};
  if (argc > 1 && argv[1][0] != '-') check_spelling(argv[1], commands);
  CLI::App app("A lab for experiments on how people bargain.", "ctlab");
  app.set_version_flag("--version", "ctlab " CTLAB_VERSION);
  app.footer("Example:\n  ctlab new my-study && ctlab check my-study/study.toml");
  app.require_subcommand(0, 1);
  const Command* chosen = nullptr;
  for (const Command& command : commands) add_command(app, command, chosen);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : exit_usage;
  }
  if (chosen == nullptr) {
    std::cerr << app.help();
    return exit_usage;
  }
  const int status = chosen->run();
  if (std::fflush(stdout) != 0 || !std::cout.flush()) throw std::runtime_error("cannot write the output");
  return status;
}

}  // namespace
}  // namespace ctlab::cli

int main(int argc, char** argv) {
  try {
    return ctlab::cli::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "ctlab: " << error.what() << "\n";
    const bool usage = dynamic_cast<const ctlab::cli::UsageError*>(&error) != nullptr;
    return usage ? ctlab::cli::exit_usage : ctlab::cli::exit_failure;
  }
}
