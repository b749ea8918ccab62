// Makes a session file ready to be served: a new session, or a check that the stored one is the one meant.
#pragma once

#include <string>
#include <vector>

#include "experiments/store/session_file.hpp"
#include "lab-server/serve.hpp"

namespace ctlab {

/// Easy to read out and to type.
[[nodiscard]] std::string random_code(std::size_t length);

/// With a seed, an id and a code from the operating system, where `options` give none.
[[nodiscard]] SessionInfo new_session_info(const ServeOptions& options);

/// Throws InputError if `options` name another study. Returns notes on whatever else differs from the stored
/// session.
[[nodiscard]] std::vector<std::string> check_resumption(const StoredSession& stored,
                                                        const ServeOptions& options);

/// Starts each program that the study seats or has stand in, once. Returns a line for each that fails.
[[nodiscard]] std::vector<std::string> try_programs(const Study& study, const std::filesystem::path& folder);

}  // namespace ctlab
