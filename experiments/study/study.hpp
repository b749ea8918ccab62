// A study: the design that a study file and the files beside it describe.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "experiments/content/content.hpp"
#include "experiments/payment/rules.hpp"
#include "experiments/simulated/population.hpp"
#include "formats/wire/screen.hpp"
#include "game/feedback.hpp"
#include "game/seed.hpp"

namespace ctlab {

/// Zero means no limit.
struct TimeLimits {
  Millis propose = 0;
  Millis respond = 0;
  Millis result = 0;        ///< The result screen also ends when the participant continues.
  Millis instructions = 0;  ///< For all their pages together.
  Millis quiz = 0;
  Millis questionnaire = 0;
  bool operator==(const TimeLimits&) const = default;
};

/// Everything after `simulated_seats` may be set for the whole study and changed for one condition.
struct Condition {
  std::string name;
  ViewKind view = ViewKind::task;
  int seats = 0;
  int simulated_seats = 0;  ///< How many of the seats the server fills with simulated participants.

  Populations populations;
  std::string populations_file;  ///< Empty for default_populations().
  TimeLimits time;
  Feedback feedback;
  bool confirm = false;
  bool history = true;
  std::map<std::string, std::string> texts;  ///< Changes to wire::default_texts().
  Content content;
};

struct Matching {
  enum class Rule { perfect_stranger, random_stranger, partner };
  enum class Roles { balanced, fixed };

  Rule rule = Rule::perfect_stranger;
  Roles roles = Roles::balanced;
  int group_size = 0;  ///< Zero makes each condition one group.
};
constexpr auto names(Matching::Rule /*unused*/) {
  return words("perfect-stranger", "random-stranger", "partner");
}
constexpr auto names(Matching::Roles /*unused*/) { return words("balanced", "fixed"); }

/// The order in which games are dealt to periods. The study's seed does the shuffling.
enum class GameOrder { shuffled, listed };
constexpr auto names(GameOrder /*unused*/) { return words("shuffled", "listed"); }

/// What happens when somebody leaves in mid-session.
struct Dropouts {
  enum class Rule { no_deal, stand_in };
  Rule rule = Rule::no_deal;  ///< For their partners.
  Millis after = 0;           ///< A seat offline for so long is dropped; zero leaves it to the experimenter.
};
constexpr auto names(Dropouts::Rule /*unused*/) { return words("no-deal", "stand-in"); }

/// The bytes of every file that a study reads, by path relative to the study file, which is "study.toml".
/// A path's ".." is written "_parent", so that no key leads out of a folder.
using StudyFiles = std::map<std::string, std::string>;

struct Study {
  static constexpr int max_conditions = 64;
  static constexpr int max_seats = 20'000;  ///< In all conditions together.
  static constexpr int max_periods = 1'000;
  static constexpr int max_rounds = 1'000'000;
  static constexpr int max_games = 100'000;

  std::string name;
  Seed seed = 0;  ///< Fixes the games.
  int periods = 0;
  Matching matching;
  std::vector<Condition> conditions;
  std::vector<Game> games;  ///< Shared by all conditions.
  std::string games_file;   ///< Empty if they are generated.
  GameOrder game_order = GameOrder::shuffled;

  Dropouts dropouts;
  std::optional<PaymentRules> payment;  ///< None if the study pays nothing.

  StudyFiles files;
  std::string hash;  ///< SHA-256 of the files and games, in hexadecimal.

  /// The seats that people or bots must fill.
  [[nodiscard]] int open_seats() const {
    int count = 0;
    for (const Condition& condition : conditions) count += condition.seats - condition.simulated_seats;
    return count;
  }
};

}  // namespace ctlab
