// The three parsers, by what a user names.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "models/dialogue/parser.hpp"

namespace ctlab::dialogue {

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
/// A transformer's program starts now, and loads in the background; each call starts one of its own.
/// Failures are InputErrors, also if that program is not installed.
[[nodiscard]] OpenParser open_parser(const std::filesystem::path& name, Waiting waiting = Waiting::brief);

}  // namespace ctlab::dialogue
