#include "experiments/dialogue/named_parsers.hpp"

#include <fmt/format.h>

#include <mutex>

#include "experiments/dialogue/parsers.hpp"
#include "experiments/study/sha256.hpp"
#include "experiments/study/spelling.hpp"
#include "game/error.hpp"
#include "models/dialogue/model_file.hpp"

namespace ctlab {

namespace {

constexpr std::size_t max_dialogue_model_size = 128 * megabyte;

/// One `Value` for each key, for as long as somebody holds it.
template <class Value, class Make>
std::shared_ptr<const Value> held_in_common(const std::string& key, const Make& make) {
  static std::mutex guard;
  static std::map<std::string, std::weak_ptr<const Value>> held;
  const std::scoped_lock lock(guard);
  std::shared_ptr<const Value> value = held[key].lock();
  if (!value) held[key] = value = make();
  return value;
}

std::shared_ptr<const ParserEntry> transformer_entry(const std::string& path) {
  struct Opened {
    std::once_flag once;
    std::shared_ptr<const dialogue::Parser> parser;
  };
  const auto open = [path, opened = std::make_shared<Opened>()](const std::filesystem::path& study_folder) {
    std::call_once(opened->once, [&] {
      const std::filesystem::path folder = (study_folder / path).lexically_normal();
      opened->parser = held_in_common<dialogue::Parser>(folder.string(),
                                                        [&] { return dialogue::open_transformer(folder); });
    });
    return opened->parser;
  };
  return std::make_shared<ParserEntry>(
      ParserEntry{.label = "transformer", .slow = true, .open = open, .path = path});
}

}  // namespace

NamedModel read_dialogue_model(const TomlTable& table, std::string_view key, StudyFolder& folder) {
  const NamedFile file = folder.read(table, key, max_dialogue_model_size);
  try {
    return {file.path, held_in_common<dialogue::DialogueModel>(sha256(file.bytes), [&] {
              return std::make_shared<dialogue::DialogueModel>(
                  dialogue::parse_dialogue_model(file.bytes, file.shown));
            })};
  } catch (const InputError& error) {
    table.fail(key, error.what());
  }
}

std::shared_ptr<const ParserEntry> parser_of(const NamedModel& named) {
  const auto open = [model = named.model](const std::filesystem::path& /*folder*/) {
    return std::shared_ptr<const dialogue::Parser>(model, &model->parser);
  };
  return std::make_shared<ParserEntry>(
      ParserEntry{.label = "linear", .open = open, .path = named.path, .simulated = named.model->simulated});
}

std::shared_ptr<const ParserEntry> read_parser(const TomlTable& table, StudyFolder& folder) {
  const std::string name = table.text("parser", "rules");
  if (lower_case(name) == "rules") return nullptr;
  if (lower_case(name).ends_with(".json")) return parser_of(read_dialogue_model(table, "parser", folder));
  try {
    const NamedFile description = folder.read(
        fmt::format("{}/{}", name.empty() ? "." : name, dialogue::transformer_description), megabyte);
    return transformer_entry(std::filesystem::path(description.path).parent_path().generic_string());
  } catch (const InputError& error) {
    table.fail("parser",
               fmt::format(R"(parser must be "rules", a .json file of `ctlab dialogue train`, or a )"
                           "folder of `ctlab-transformer train`: {}",
                           error.what()));
  }
}

std::string parser_in_words(const std::shared_ptr<const ParserEntry>& entry) {
  return entry ? fmt::format("{} ({})", entry->label, entry->path) : "rules";
}

}  // namespace ctlab
