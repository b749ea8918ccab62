#include "analysis/data/talk.hpp"

#include <algorithm>

#include "experiments/session/records.hpp"
#include "formats/files/dialogue_file.hpp"

namespace ctlab {

int Talk::messages_by(Side side) const {
  return static_cast<int>(std::ranges::count(messages, side, &ChatMessage::by));
}

Talk talk_of(const RoundRecord& record, bool chat, BySide<bool> withdrawn) {
  Talk talk{.chat = chat};
  for (const auto& [said, at, response_ms, label] : record.asides) {
    const bool kept = !withdrawn[said.by];
    if (const auto* likeness = std::get_if<Likeness>(&said.remark); likeness != nullptr && kept)
      talk.ratings[said.by] = likeness->rating;
    const auto* message = std::get_if<Message>(&said.remark);
    if (message == nullptr) continue;
    talk.messages.push_back({.by = said.by,
                             .text = kept ? message->text : "",
                             .label = kept && label ? *label : event::Label(),
                             .after = said.after,
                             .at_ms = static_cast<double>(at - record.opened_at),
                             .response_ms = response_ms});
  }
  return talk;
}

std::optional<std::size_t> intent_place(const std::string& intent) {
  for (std::size_t place = 0; place < dialogue::intent_names.size(); ++place) {
    if (dialogue::intent_names.at(place) == intent) return place;
  }
  return std::nullopt;
}

}  // namespace ctlab
