// The three parsers, by what a user names.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "models/dialogue/parser.hpp"

namespace ctlab::dialogue {

/// The file that marks a transformer's folder.
constexpr auto transformer_description = "ctlab-transformer.json";

struct OpenParser {
  std::shared_ptr<const Parser> parser;
  std::string label;  ///< "rules", "linear" or "transformer".
  bool slow = false;  ///< It may wait two seconds for a program, so keep it off a thread that others need.
};

enum class Waiting : std::uint8_t {
  brief,   ///< The rules answer for a transformer that is late or has failed.
  patient  ///< Parsing waits for the transformer, and throws an InputError if it fails.
};

/// `name`: "rules", a model file of `ctlab dialogue train`, or a folder of `ctlab-transformer train`.
/// Failures are InputErrors.
[[nodiscard]] OpenParser open_parser(const std::filesystem::path& name, Waiting waiting = Waiting::brief);

/// Throws an InputError unless `ctlab-transformer train` wrote the folder. It starts nothing.
void check_transformer_folder(const std::filesystem::path& folder);

/// Returns at once, and throws nothing: each call starts a program of its own, which loads in the background.
[[nodiscard]] std::shared_ptr<const Parser> open_transformer(const std::filesystem::path& folder,
                                                             Waiting waiting = Waiting::brief);

}  // namespace ctlab::dialogue
