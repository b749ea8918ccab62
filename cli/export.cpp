// ctlab export
#include "analysis/export/export.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "cli/command.hpp"
#include "formats/wire/json.hpp"

namespace ctlab::cli {

namespace {

struct ExportArguments {
  std::string file;
  std::string out;
  bool json = false;
};

json::Value export_as_json(const StoredSession& stored, const SessionRecords& records,
                           const std::vector<std::filesystem::path>& files) {
  json::Value value{{"session", stored.info.id},
                    {"kind", name_of(stored.kind())},
                    {"complete", records.complete},
                    {"rounds", records.rounds.size()},
                    {"participants", records.participants.size()},
                    {"files", json::Value::array()}};
  for (const std::filesystem::path& file : files) value["files"].push_back(file.string());
  return value;
}

int run_export(const ExportArguments& arguments) {
  const StoredSession stored = read_session(arguments.file);
  const SessionRecords records = records_of(stored.session);
  const auto progress = [](const std::string& name) {
    if (isatty(STDERR_FILENO) != 0) fmt::print(stderr, "{:<30}\r", name.empty() ? "" : "Writing " + name);
  };
  const auto files = export_session({stored, records}, arguments.out, progress);
  progress("");
  if (arguments.json) {
    fmt::print("{}\n", json::print(export_as_json(stored, records, files)));
  } else {
    for (const std::filesystem::path& file : files) fmt::print("{}\n", file.string());
  }
  fmt::print(stderr, "Exported {} rounds of a {} session{}.\n", records.rounds.size(), name_of(stored.kind()),
             records.complete ? "" : " that is not complete");
  if (!records.payments.empty())
    fmt::print(stderr, "payments.csv names seats: keep it out of what you share.\n");
  return 0;
}

}  // namespace

Command export_command() {
  const auto arguments = std::make_shared<ExportArguments>();
  return {.name = "export",
          .summary = "Write a session's data as CSV files and a workbook, with a codebook",
          .example = "ctlab export session.db --out data",
          .arguments = {{"FILE", &arguments->file, "A session file; it may still be in play", required},
                        {"--out", &arguments->out,
                         "The folder to write to; an earlier export there is replaced", required},
                        {"--json", &arguments->json, "Print the counts and the files' paths as JSON"}},
          .run = [arguments] { return run_export(*arguments); }};
}

}  // namespace ctlab::cli
