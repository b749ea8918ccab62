#include "formats/wire/texts.hpp"

#include <initializer_list>

#include "formats/wire/text_parts.hpp"

namespace ctlab::wire {

const std::map<std::string, std::string, std::less<>>& default_texts() {
  static const auto table = [] {
    std::map<std::string, std::string, std::less<>> texts;
    for (const TextPart part :
         {session_texts(), round_texts(), task_texts(), negotiation_texts(), adviser_texts(), affect_texts(),
          chat_texts(), preference_texts(), reasons_texts()}) {
      for (const DefaultText& each : part) texts.emplace(each.key, each.text);
    }
    return texts;
  }();
  return table;
}

}  // namespace ctlab::wire
