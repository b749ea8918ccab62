// What the value of a placeholder is made of: sentences that a study may change, and numbers.
#pragma once

#include <functional>

#include "experiments/content/facts.hpp"

namespace ctlab {

using FactLookup = std::function<std::optional<std::string>(const std::string& name)>;

/// A placeholder for which `value_of` has nothing stays as it is.
std::string with_values(std::string_view text, const FactLookup& value_of);

[[nodiscard]] inline const Condition& condition_in(const Facts& facts) {
  return facts.study->conditions.at(facts.condition);
}

/// The sentence "facts.KEY", in the condition's wording.
[[nodiscard]] std::string fact_sentence(const Facts& facts, const std::string& key,
                                        const std::map<std::string, std::string>& values = {});
/// A study silences a sentence by making it empty.
[[nodiscard]] std::string in_a_row(std::vector<std::string> sentences);

[[nodiscard]] std::string plain_number(double value);
[[nodiscard]] std::string as_seconds(Millis limit);

}  // namespace ctlab
