// What `ctlab check` says of listings, chat and parsers.
#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>

#include "experiments/study/study.hpp"

namespace ctlab::cli {

/// A table of the first of them.
void print_listings(const Study& study);
[[nodiscard]] nlohmann::ordered_json listings_as_json(const Study& study);

[[nodiscard]] nlohmann::ordered_json chat_as_json(const Condition& condition);

/// Throws InputError for a folder that holds no transformer. `file` is the study file or its folder.
void check_transformers(const Study& study, const std::filesystem::path& file);

}  // namespace ctlab::cli
