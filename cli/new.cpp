#include <fmt/format.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "experiments/study/templates.hpp"
#include "formats/files/file.hpp"
#include "game/error.hpp"

namespace ctlab::cli {

namespace {

struct NewOptions {
  std::string folder;
  std::string template_name = published_template;
  bool list = false;
  bool json = false;
};

int list_templates(const NewOptions& options) {
  nlohmann::json listed;
  for (const auto& [name, summary] : study_templates()) {
    listed.push_back({{"name", name}, {"summary", summary}});
    if (!options.json) fmt::print("{:<19} {}\n", name, summary);
  }
  if (options.json) fmt::print("{}\n", listed.dump());
  return 0;
}

int write_new_study(const NewOptions& options) {
  if (options.folder.empty()) throw UsageError("name a folder for the study, as in: ctlab new my-study");
  const std::filesystem::path folder = options.folder;
  const StudyFiles files = template_files(options.template_name);
  for (const auto& [name, bytes] : files) {
    std::error_code absent;
    if (std::filesystem::exists(std::filesystem::symlink_status(folder / name, absent))) {
      throw InputError(fmt::format("{} already exists, so nothing was written; choose another folder",
                                   (folder / name).string()));
    }
  }
  std::vector<std::string> written;
  for (const auto& [name, bytes] : files) {
    write_file(folder / name, bytes);
    written.push_back(folder / name);
  }
  if (options.json) {
    const nlohmann::json result{{"files", written}};
    fmt::print("{}\n", result.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  } else {
    fmt::print("{}\n", fmt::join(written, "\n"));
  }
  fmt::print(stderr, "Edit the study file, then run: ctlab check {}\n", (folder / "study.toml").string());
  return 0;
}

}  // namespace

Command new_command() {
  const auto options = std::make_shared<NewOptions>();
  return {.name = "new",
          .summary = "Start a study from a template; by default the published study",
          .example = "ctlab new my-study --template three-views",
          .arguments = {{"DIR", &options->folder, "The folder to write; no file in it is overwritten"},
                        {"--template", &options->template_name, "The study to start from"},
                        {"--list", &options->list, "List the templates"},
                        {"--json", &options->json, "Print one JSON value"}},
          .run = [options] { return options->list ? list_templates(*options) : write_new_study(*options); }};
}

}  // namespace ctlab::cli
