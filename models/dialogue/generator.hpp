// Puts an act of haggling into words, by retrieving a template (He, Chen, Balakrishnan and Liang 2018).
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/listing.hpp"
#include "game/seed.hpp"
#include "models/dialogue/parser.hpp"

namespace ctlab::dialogue {

struct SpokenLine {
  Side by = buyer_side;
  std::string text;
  SpeechAct act;  ///< As the speaker meant it, or as a parser heard it.
};

/// What is to be said.
struct Cue {
  /// `init_price` and `counter_price` need a price. `insist` and `agree` say one if it is given, and other
  /// intents never do. Beware that the rules hear any repeated price as `insist`.
  SpeechAct act;
  Side role = buyer_side;
  int max_length = 300;  ///< In characters. The price is said even if it alone is longer.
};

struct Template {
  Intent intent = Intent::unknown;
  std::optional<Side> role;  ///< Empty if either side can say it.
  std::string text;          ///< With [price] and [title].
  std::string context;       ///< Words of the line that it followed.
  /// What must hold for it to be said, such as "priced": see docs/generator.md. Empty for always.
  std::string when;
  bool operator==(const Template&) const = default;
};

/// Unchanging and cheap to copy, so that many dialogues and threads can share one.
class Generator {
 public:
  /// With the built-in templates alone.
  Generator();
  /// The built-in templates stand in wherever none of these fits.
  explicit Generator(std::vector<Template> learned);

  /// `so_far` holds both sides' lines in order. A buyer never draws on the listing's note. The words are
  /// never empty, and depend on the arguments alone.
  [[nodiscard]] std::string say(const Cue& cue, const Listing& listing, std::span<const SpokenLine> so_far,
                                Seed seed) const;

  [[nodiscard]] const std::vector<Template>& learned() const;

 private:
  struct Index;
  std::shared_ptr<const Index> index_;
};

/// Keeps the utterances of labelled dialogues that could be said of any listing.
[[nodiscard]] Generator train_generator(std::span<const Dialogue> dialogues);

/// A JSON object, for the model file. Equal generators give equal text.
[[nodiscard]] std::string generator_as_json(const Generator& generator);
/// Damage is a nlohmann::json::exception, or an InputError that does not name the file.
[[nodiscard]] Generator generator_from_json(const nlohmann::json& part);

}  // namespace ctlab::dialogue
