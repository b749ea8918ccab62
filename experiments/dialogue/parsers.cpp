#include "experiments/dialogue/parsers.hpp"

#include <fmt/format.h>

#include "experiments/dialogue/program_parser.hpp"
#include "formats/files/file.hpp"
#include "formats/wire/json.hpp"
#include "models/dialogue/model_file.hpp"
#include "models/dialogue/rule_parser.hpp"

namespace ctlab::dialogue {

void check_transformer_folder(const std::filesystem::path& folder) {
  constexpr int transformer_folder_version = 1;
  const std::filesystem::path file = folder / transformer_description;
  try {
    const json::Value marker = json::parse(read_file(file, megabyte));
    int version = 0;
    json::FieldReader{marker}("version", version);
    if (version != transformer_folder_version)
      throw InputError(
          fmt::format("version {}, but this ctlab reads {}", version, transformer_folder_version));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} is not a folder that ctlab-transformer train wrote: {}", folder.string(),
                                 error.what()));
  }
}

std::shared_ptr<const Parser> open_transformer(const std::filesystem::path& folder, Waiting waiting) {
  ParserProgram program{.command = {"ctlab-transformer", "serve", "--", folder},
                        .cure =
                            "run pip install './python[transformer]' in ctlab's source folder, and keep its "
                            "commands on the PATH"};
  if (waiting == Waiting::patient) {
    program.patience.reset();
    program.answer_limit = program.start_limit;
    program.restarts = 0;
  }
  return std::make_shared<ProgramParser>(program);
}

OpenParser open_parser(const std::filesystem::path& name, Waiting waiting) {
  if (name == "rules") return {std::make_shared<RuleParser>(), "rules"};
  std::error_code unreadable;
  if (std::filesystem::is_directory(name, unreadable)) {
    check_transformer_folder(name);
    return {open_transformer(name, waiting), "transformer", true};
  }
  return {std::make_shared<LinearParser>(parse_dialogue_model(read_file(name), name).parser), "linear"};
}

}  // namespace ctlab::dialogue
