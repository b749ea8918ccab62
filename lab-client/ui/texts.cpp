#include "lab-client/ui/texts.hpp"

#include <algorithm>
#include <cmath>

#include "formats/wire/texts.hpp"

namespace ctlab::client {

std::string Texts::say(const std::string& key, Fillings fillings) const {
  const auto changed = wording.find(key);
  std::string text = changed != wording.end() ? changed->second : wire::default_texts().at(key);
  // One pass, so that braces inside a value are left alone.
  for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at)) {
    std::size_t step = 1;
    for (const auto& [name, value] : fillings) {
      const std::string slot = '{' + std::string(name) + '}';
      if (text.compare(at, slot.size(), slot) != 0) continue;
      text.replace(at, slot.size(), value);
      step = value.size();
      break;
    }
    at += step;
  }
  return text;
}

std::string format_score(Score score) {
  const long long hundredths = std::llround(std::abs(score) * 100);
  std::string text = std::to_string(hundredths / 100);
  if (hundredths % 100 != 0) text += '.' + std::to_string(hundredths / 10 % 10);
  if (hundredths % 10 != 0) text += std::to_string(hundredths % 10);
  return score < 0 && hundredths > 0 ? "−" + text : text;
}

std::string format_clock(Millis time) {
  const Millis seconds = (std::max<Millis>(time, 0) + 999) / 1000;
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

}  // namespace ctlab::client
