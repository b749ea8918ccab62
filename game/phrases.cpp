#include "game/phrases.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <sstream>

namespace ctlab {

std::string counted(int count, std::string_view one, std::string_view many) {
  const std::string plural = many.empty() ? std::string(one) + 's' : std::string(many);
  return std::to_string(count) + ' ' + (count == 1 ? std::string(one) : plural);
}

std::string listed(const std::vector<std::string>& parts) {
  std::string text;
  for (std::size_t place = 0; place < parts.size(); ++place) {
    if (place > 0) text += place + 1 == parts.size() ? " and " : ", ";
    text += parts[place];
  }
  return text;
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
  return text;
}

std::vector<std::string> comma_items(const std::string& list) {
  std::vector<std::string> items;
  std::istringstream stream(list);
  for (std::string item; std::getline(stream, item, ',');) items.push_back(boost::algorithm::trim_copy(item));
  return items;
}

int characters_in(std::string_view text) {
  return static_cast<int>(
      std::count_if(text.begin(), text.end(), [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; }));
}

bool is_one_line(std::string_view text) {
  return std::none_of(text.begin(), text.end(),
                      [](unsigned char byte) { return byte < ' ' || byte == 0x7F; });
}

}  // namespace ctlab
