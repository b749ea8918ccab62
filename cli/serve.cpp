#include "lab-server/serve.hpp"

#include <memory>

#include "cli/command.hpp"

namespace ctlab::cli {

Command serve_command() {
  const auto options = std::make_shared<ServeOptions>();
  return {
      .name = "serve",
      .summary = "Start a session, or resume the one in the session file",
      .example = "ctlab serve my-study/study.toml --db monday.db --listen 0.0.0.0",
      .arguments = {{"STUDY", &options->study, "The study file", required},
                    {"--db", &options->db, "The session file; never overwritten", required},
                    {"--port", &options->port, "The port; 0 takes a free one"},
                    {"--listen", &options->listen, "The address to listen on; 0.0.0.0 admits other PCs"},
                    {"--public-url", &options->public_url,
                     "Where a reverse proxy offers it, such as https://lab.example.org/study/"},
                    {"--code", &options->code, "What participants join with; random unless given"},
                    {"--secret", &options->secret,
                     "What opens the console; random unless given. Those of earlier runs still do"},
                    {"--backup", &options->backup,
                     "The folder for a running copy, best on another disk; else backups/ beside the file"},
                    {"--seed", &options->seed,
                     "Fixes assignment, matching and cell order; fresh unless given"},
                    {"--pilot", &options->pilot, "Mark the session as a pilot"},
                    {"--auto-start", &options->auto_start, "Begin when every seat is filled"},
                    {"--exit-when-done", &options->exit_when_done, "Stop when the session is complete"}},
      .run = [options] {
        if (options->port < 0 || options->port > 65535) throw UsageError("--port must be from 0 to 65535");
        if (!options->secret.empty() && options->secret == options->code)
          throw UsageError("--secret must differ from --code, which participants know");
        serve(*options);
        return 0;
      }};
}

}  // namespace ctlab::cli
