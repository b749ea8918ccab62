// ctlab verify
#include "analysis/verify/verify.hpp"

#include <fmt/format.h>

#include <memory>

#include "cli/command.hpp"

namespace ctlab::cli {

namespace {

struct VerifyArguments {
  std::string file;
  bool json = false;
};

int run_verify(const VerifyArguments& arguments) {
  const Verification verdict = verify_session(arguments.file);
  fmt::print("{}", arguments.json ? verdict_as_json(verdict) : verdict_as_text(verdict));
  return verdict.discrepancies.empty() ? 0 : 1;
}

}  // namespace

Command verify_command() {
  const auto arguments = std::make_shared<VerifyArguments>();
  return {.name = "verify",
          .summary = "Replay a session's log, and recompute every score and payment",
          .example = "ctlab verify session.db",
          .arguments = {{"FILE", &arguments->file, "A session file; it may still be in play", required},
                        {"--json", &arguments->json, "Print the findings as JSON"}},
          .run = [arguments] { return run_verify(*arguments); }};
}

}  // namespace ctlab::cli
