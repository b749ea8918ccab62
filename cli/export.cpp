// ctlab export
#include "analysis/data/export.hpp"

#include <fmt/format.h>

#include "cli/command.hpp"
#include "formats/files/file.hpp"

namespace ctlab::cli {

namespace {

struct ExportArguments {
  std::string file;
  std::string out;
};

int run_export(const ExportArguments& arguments) {
  const StoredSession stored = read_session(arguments.file);
  const SessionRecords records = records_of(stored.session);
  for (const auto& [name, bytes] : export_files(stored, records)) {
    const std::filesystem::path file = std::filesystem::path(arguments.out) / name;
    write_file(file, bytes);
    fmt::print("{}\n", file.string());
  }
  fmt::print(stderr, "Exported {} rounds of a {} session{}.\n", records.rounds.size(), name_of(stored.kind()),
             records.complete ? "" : " that is not complete");
  return 0;
}

}  // namespace

Command export_command() {
  const auto arguments = std::make_shared<ExportArguments>();
  return {.name = "export",
          .summary = "Write a session's rounds and games as CSV and JSON lines",
          .example = "ctlab export session.db --out data",
          .arguments = {{"FILE", &arguments->file, "A session file; it may still be in play", required},
                        {"--out", &arguments->out, "The folder to write to", required}},
          .run = [arguments] { return run_export(*arguments); }};
}

}  // namespace ctlab::cli
