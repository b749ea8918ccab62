// A parser that a study or tournament file names.
#pragma once

#include <filesystem>
#include <functional>

#include "models/dialogue/parser.hpp"

namespace ctlab {

struct ParserEntry {
  std::string label;  ///< "linear" or "transformer".
  bool slow = false;  ///< It waits for an outside program.
  /// Given the study file's folder. It returns at once, with the same parser every time, and never throws.
  /// Any thread may call it.
  std::function<std::shared_ptr<const dialogue::Parser>(const std::filesystem::path&)> open;
  std::string path;        ///< Of its file or folder, from the study file's.
  bool simulated = false;  ///< It learned from simulated dialogues.
};

}  // namespace ctlab
