// A study: the design that a study file and the files beside it describe.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "experiments/affect/affect.hpp"
#include "experiments/content/content.hpp"
#include "experiments/payment/rules.hpp"
#include "experiments/simulated/population.hpp"
#include "formats/wire/screen.hpp"
#include "game/feedback.hpp"
#include "game/scenario.hpp"
#include "game/seed.hpp"
#include "models/delegate/settings.hpp"

namespace ctlab {

/// Zero means no limit.
struct TimeLimits {
  Millis propose = 0;       ///< For a round's first turn.
  Millis respond = 0;       ///< For each later one.
  Millis result = 0;        ///< The result screen also ends when the participant continues.
  Millis instructions = 0;  ///< For all their pages together.
  Millis quiz = 0;
  Millis questionnaire = 0;
  Millis phase = 0;  ///< For each phase of a round but the bidding, and for each question of a delegate.
  bool operator==(const TimeLimits&) const = default;
};

struct AgentEntry;
struct ParserEntry;

/// With `any`, the server's seats are matched like people's. Else they are half of the seats, and every
/// person always meets one of them.
enum class AgentRole { any, proposer, responder, both };
constexpr auto names(AgentRole /*unused*/) { return words("any", "proposer", "responder", "both"); }

/// Everything after `agent_role` may be set for the whole study and changed for one condition.
struct Condition {
  std::string name;
  ViewKind view = ViewKind::task;
  int seats = 0;
  int simulated_seats = 0;  ///< How many of the seats the server fills with simulated participants.
  std::map<std::string, int> agent_seats;  ///< And how many with each agent, by its name.
  AgentRole agent_role = AgentRole::any;

  Populations populations;
  std::string populations_file;  ///< Empty for default_populations().
  TimeLimits time;
  Feedback feedback;
  bool confirm = false;
  bool history = true;
  std::map<std::string, std::string> texts;  ///< Changes to wire::default_texts().
  Content content;
  Procedure procedure;
  bool secret = false;  ///< Preferences are private.
  BySide<bool> adviser;
  BySide<bool> elicitation;
  BySide<bool> delegate;
  DelegateSettings delegation;
  Millis delegate_pause = 1500;  ///< Before each of its acts, so that a person can follow them.
  Affect affect;
  std::optional<ChatLimits> chat;
  std::shared_ptr<const ParserEntry> parser;  ///< Labels the chat; null for the rules.
  bool likeness = false;                      ///< People rate their partner after each round.

  [[nodiscard]] bool haggles() const { return procedure.kind == ProtocolKind::haggling; }
  [[nodiscard]] bool advised() const { return adviser.proposer || adviser.responder; }
  [[nodiscard]] int server_seats() const {
    int count = simulated_seats;
    for (const auto& agent : agent_seats) count += agent.second;
    return count;
  }
};

struct Matching {
  enum class Rule { perfect_stranger, random_stranger, partner };
  enum class Roles { balanced, fixed };

  Rule rule = Rule::perfect_stranger;
  Roles roles = Roles::balanced;
  int group_size = 0;  ///< Zero makes one group of each condition, or of each order of conditions.
  bool byes = false;   ///< A group may be odd; its members then take turns to sit a period out.
};
constexpr auto names(Matching::Rule /*unused*/) {
  return words("perfect-stranger", "random-stranger", "partner");
}
constexpr auto names(Matching::Roles /*unused*/) { return words("balanced", "fixed"); }

/// How people come to their conditions, and so how an analysis may permute them.
struct Assignment {
  /// Within subjects, every group plays a block of periods in each condition.
  enum class Design { between, within };
  /// What is drawn by lot. By label, nothing is: the schedule file names the seats.
  enum class By { person, zone, session, label };
  /// What becomes of a seat that is in no zone.
  enum class Unzoned { refuse, extra, anywhere };

  Design design = Design::between;
  By by = By::person;
  std::vector<std::string> zones;
  std::map<std::string, int> zone_seats;  ///< Into `zones`; see schedule/seat_labels.hpp for the keys.
  Unzoned unzoned = Unzoned::refuse;
};
constexpr auto names(Assignment::Design /*unused*/) { return words("between", "within"); }
constexpr auto names(Assignment::By /*unused*/) { return words("person", "zone", "session", "label"); }
constexpr auto names(Assignment::Unzoned /*unused*/) { return words("refuse", "extra", "anywhere"); }

/// What happens when fewer or more come than Study::open_seats().
struct Attendance {
  /// What gives way when groups are too small for perfect strangers.
  enum class SmallGroups { fewer_periods, repeat_partners };

  int least = 0;  ///< Present, for a start; zero is half of the open seats.
  int most = 0;   ///< Who play; zero is the open seats.
  SmallGroups small_groups = SmallGroups::fewer_periods;
};
constexpr auto names(Attendance::SmallGroups /*unused*/) { return words("fewer-periods", "repeat-partners"); }

struct Schedule;

/// A schedule that the experimenter wrote. Study::matching then describes it.
struct WrittenSchedule {
  std::string file;
  int people = 0;
  std::shared_ptr<const Schedule> places;  ///< Labelled with the file's names.
};

/// The order in which games are dealt to periods. The study's seed does the shuffling.
enum class GameOrder { shuffled, listed };
constexpr auto names(GameOrder /*unused*/) { return words("shuffled", "listed"); }

/// What happens when somebody leaves in mid-session.
struct Dropouts {
  enum class Rule { no_deal, stand_in };
  Rule rule = Rule::no_deal;  ///< For their partners.
  Millis after = 0;           ///< A seat offline for so long is dropped; zero leaves it to the experimenter.
  std::string agent;          ///< Who stands in; empty for a simulated participant.
};
constexpr auto names(Dropouts::Rule /*unused*/) { return words("no-deal", "stand-in"); }

/// Outside programs that join over the network, and take open seats.
struct Guests {
  int most = 0;
  Millis time_limit = 0;  ///< For each act, and for leaving each result.
};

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
  Seed seed = 0;    ///< Fixes the games.
  int periods = 0;  ///< Paid, in each block.
  Matching matching;
  std::vector<Condition> conditions;
  std::vector<Game> games;  ///< Shared by all conditions: paid_games(), and then those for practice.
  std::string games_file;   ///< Empty if they are generated.
  /// Domains or listings, in place of `games` and in the same order. A schedule's "game" is a place in
  /// whichever there are.
  std::vector<NamedScenario> domains;
  GameOrder game_order = GameOrder::shuffled;
  bool same_games_in_groups = true;  ///< Or else a condition's groups divide each period's games.

  int practice_periods = 0;  ///< Before each block.
  Assignment assignment;
  Attendance attendance;
  std::optional<WrittenSchedule> written;

  Dropouts dropouts;
  std::map<std::string, std::shared_ptr<const AgentEntry>> agents;  ///< Those listed or named, by name.
  Guests guests;
  bool deception = false;  ///< Until the debriefing, nobody is told that they may face a computer.
  std::optional<PaymentRules> payment;  ///< None if the study pays nothing.
  /// By how the visit ended. `{id}` stands for the outside id.
  std::map<wire::EndPage::Reason, wire::Completion> completions;

  StudyFiles files;
  std::string hash;  ///< SHA-256 of the files and games, in hexadecimal.

  [[nodiscard]] bool within() const { return assignment.design == Assignment::Design::within; }
  /// How many conditions one person plays.
  [[nodiscard]] int blocks() const { return within() ? static_cast<int>(conditions.size()) : 1; }
  /// Of one person, as planned.
  [[nodiscard]] int paid_periods() const { return periods * blocks(); }
  /// Each practice period has a game of its own.
  [[nodiscard]] int practice_games() const { return practice_periods * blocks(); }
  [[nodiscard]] int game_count() const { return static_cast<int>(games.size() + domains.size()); }
  [[nodiscard]] int paid_games() const { return game_count() - practice_games(); }
  [[nodiscard]] const std::string& game_id(int game) const {
    return domains.empty() ? games.at(game).id : domains.at(game).id;
  }
  /// Solves a game anew each time; `Session::scenario` keeps them.
  [[nodiscard]] std::shared_ptr<const Scenario> scenario(int game) const;

  /// The seats that people or bots fill when all come as planned.
  [[nodiscard]] int open_seats() const {
    if (written) return written->people;
    if (within() || assignment.by == Assignment::By::session)
      return conditions.at(0).seats - conditions.at(0).server_seats();
    int count = 0;
    for (const Condition& condition : conditions) count += condition.seats - condition.server_seats();
    return count;
  }
};

}  // namespace ctlab
