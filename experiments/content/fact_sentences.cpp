#include "experiments/content/fact_sentences.hpp"

#include <fmt/format.h>

#include "experiments/content/sentences.hpp"

namespace ctlab {

std::string with_values(std::string_view text, const FactLookup& value_of) {
  std::string result;
  while (!text.empty()) {
    const bool doubled = text.starts_with("{{") || text.starts_with("}}");
    const std::size_t close = text.starts_with('{') ? text.find_first_of("{}", 1) : std::string_view::npos;
    const bool named = close != std::string_view::npos && text[close] == '}';
    if (const auto value = named ? value_of(std::string(text.substr(1, close - 1))) : std::nullopt) {
      result += *value;
      text.remove_prefix(close + 1);
    } else {
      result += text.front();
      text.remove_prefix(doubled ? 2 : 1);
    }
  }
  return result;
}

std::string fact_sentence(const Facts& facts, const std::string& key,
                          const std::map<std::string, std::string>& values) {
  const auto& changes = condition_in(facts).content.sentences;
  const auto changed = changes.find("facts." + key);
  return with_values(changed == changes.end() ? default_sentences().at("facts." + key) : changed->second,
                     [&](const std::string& name) {
                       return values.contains(name) ? std::optional(values.at(name)) : std::nullopt;
                     });
}

std::string in_a_row(std::vector<std::string> sentences) {
  std::erase(sentences, "");
  return fmt::to_string(fmt::join(sentences, " "));
}

std::string plain_number(double value) { return fmt::format("{:.12g}", value); }
std::string as_seconds(Millis limit) { return plain_number(static_cast<double>(limit) / 1000); }

}  // namespace ctlab
