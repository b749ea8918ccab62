// Orders for a session that no server has open, such as a withdrawal days later.
#pragma once

#include <filesystem>

#include "formats/wire/console.hpp"

namespace ctlab {

/// Takes adjust, withdraw, drop and end. Also refreshes the backup beside the file, if there is one.
/// Throws InputError with the refusal, or if a server has the file.
void amend_session(const std::filesystem::path& path, const wire::Order& order);

}  // namespace ctlab
