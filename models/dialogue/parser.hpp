// What every parser of bargaining talk offers.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/files/dialogue_file.hpp"

namespace ctlab::dialogue {

/// What an utterance does, and the price that it names.
struct SpeechAct {
  Intent intent = Intent::unknown;
  std::optional<double> price;
  bool by_fallback = false;  ///< The parser was slow or had failed, so the intent is the rules'.

  bool operator==(const SpeechAct&) const = default;
};

/// Follows one dialogue. It is given both sides' utterances in order, and remembers what it needs of them.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual SpeechAct hear(std::string_view text) = 0;
  /// For an utterance whose act is not wanted, which may spare the work.
  virtual void overhear(std::string_view text) { hear(text); }
};

/// Unchanging, so that many dialogues and threads can share one. It must outlive its listeners.
class Parser {
 public:
  virtual ~Parser() = default;
  [[nodiscard]] virtual std::unique_ptr<Listener> listen() const = 0;

  /// The acts of one whole dialogue.
  [[nodiscard]] virtual std::vector<SpeechAct> parse(const std::vector<std::string>& texts) const {
    const std::unique_ptr<Listener> listener = listen();
    std::vector<SpeechAct> acts;
    acts.reserve(texts.size());
    for (const std::string& text : texts) acts.push_back(listener->hear(text));
    return acts;
  }
};

}  // namespace ctlab::dialogue
