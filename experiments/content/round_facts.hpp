// The values of the placeholders that say how a round is played. Each is empty where it does not apply.
#pragma once

#include "experiments/content/facts.hpp"

namespace ctlab {

[[nodiscard]] std::string time_limits_fact(const Facts& facts);
[[nodiscard]] std::string deadline_fact(const Facts& facts);
[[nodiscard]] std::string discount_fact(const Facts& facts);
[[nodiscard]] std::string preferences_fact(const Facts& facts);
[[nodiscard]] std::string adviser_fact(const Facts& facts);
[[nodiscard]] std::string elicitation_fact(const Facts& facts);
[[nodiscard]] std::string delegate_fact(const Facts& facts);
[[nodiscard]] std::string affect_fact(const Facts& facts);
[[nodiscard]] std::string reasons_fact(const Facts& facts);
[[nodiscard]] std::string challenges_fact(const Facts& facts);
[[nodiscard]] std::string chat_fact(const Facts& facts);
[[nodiscard]] std::string likeness_fact(const Facts& facts);

}  // namespace ctlab
