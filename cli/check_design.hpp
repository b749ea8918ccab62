// What `ctlab check` says of a study's design, as text and as JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "experiments/schedule/attendance.hpp"
#include "experiments/study/review.hpp"

namespace ctlab::cli {

void print_design_line(std::string_view heading, const std::string& text);

/// `preview` is what would become of those said to be present, if any were.
void print_design(const Study& study, const Review& review, const std::string& preview);

[[nodiscard]] nlohmann::ordered_json design_as_json(const Study& study, const Review& review);
[[nodiscard]] nlohmann::ordered_json turnout_as_json(const Turnout& turnout, const std::string& note);

}  // namespace ctlab::cli
