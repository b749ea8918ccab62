// How a subcommand describes itself. Only main.cpp includes CLI11, which takes ten seconds to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace ctlab::cli {

/// Wrong usage that the parser cannot see; exit status 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A flag such as "--seed", or a positional argument such as "FILE". Help shows the target's value as
/// default.
struct Argument {
  std::string name;
  std::variant<bool*, int*, double*, std::uint64_t*, std::string*, std::vector<std::string>*,
               std::optional<int>*, std::optional<std::uint64_t>*>
      target;
  std::string help;
  bool required = false;
};

constexpr bool required = true;

struct Command {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<Argument> arguments;
  /// Returns the exit status; an exception prints its message and exits with 1. It owns the arguments'
  /// targets.
  std::function<int()> run;
  std::vector<Command> subcommands;
};

Command analyze_command();
Command backup_command();
Command bots_command();
Command check_command();
Command console_command();
Command dialogue_command();
Command domain_command();
Command export_command();
Command fit_command();
Command frames_command();
Command games_command();
Command merge_command();
Command new_command();
Command payments_command();
Command power_command();
Command predict_command();
Command serve_command();
Command simulate_command();
Command tournament_command();
Command train_command();
Command verify_command();

}  // namespace ctlab::cli
