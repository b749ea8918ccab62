#include "formats/wire/draft_texts.hpp"

namespace ctlab::wire {

std::map<std::string, std::string, std::less<>> draft_texts() {
  return {
      {"task.worded.title", "Send this as your offer?"},
      {"task.worded.later", "You can offer this in your turn"},
      {"task.worded.send", "Send offer"},
      {"task.worded.discard", "Discard"},
      {"task.worded.unclear", "No offer drafted. Say who gives what, as in “two reds for your blue”."},
      {"task.worded.you-lack", "No offer drafted. You have too few {colour} chips."},
      {"task.worded.other-lacks", "No offer drafted. The other participant has too few {colour} chips."},
  };
}

}  // namespace ctlab::wire
