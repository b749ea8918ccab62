// The agents that a study or tournament file names: those built in, and its own [[agents]] entries.
#pragma once

#include <filesystem>
#include <functional>

#include "formats/wire/screen.hpp"
#include "models/agents/agent.hpp"

namespace ctlab {

struct ParserEntry;
class StudyFolder;
class TomlTable;

struct AgentStart {
  Seed seed = 0;                 ///< For what stays the same from round to round, such as a type.
  std::filesystem::path folder;  ///< Of the study or tournament file. Outside programs run there.
};

/// Where the model that an agent plays by came from.
struct AgentTraining {
  std::string file;             ///< As the entry names it.
  bool simulated = false;       ///< Some of its data were not people's.
  std::vector<ViewKind> views;  ///< In which the data were collected; empty if that is not known.
};

/// The protocols that an agent can play.
enum class Plays {
  one_shot,
  negotiations,  ///< Alternating offers, with or without reasons.
  both,
  haggling,
  all,
};

struct AgentEntry {
  std::string name;
  std::string kind;
  Plays plays = Plays::both;
  /// What it does depends on earlier rounds. Only then need it observe them, and play them in order.
  bool learns = false;
  bool is_program = false;  ///< It may take as long as `time_limit`, and so must not hold up others.
  Millis time_limit = 0;    ///< For one act of a program.
  /// In a live session it waits between these two times before it acts.
  Millis think_least = 0;
  Millis think_most = 0;
  std::optional<AgentTraining> training;
  std::shared_ptr<const ParserEntry> parser;  ///< By which it reads chat, if that is not the rules.
  /// Cheap, and never throws: a program starts when it is first needed.
  std::function<std::unique_ptr<Agent>(const AgentStart&)> make;
};

/// What a reader should know of a trained agent that plays in `view`: that its data were simulated, or came
/// from another view. Each is a clause without a capital or a full stop.
[[nodiscard]] std::vector<std::string> training_warnings(const AgentEntry& agent, ViewKind view);

/// Why the agent cannot play under `procedure`, and what can; none if it can. A clause without a capital or a
/// full stop, for the error of the file that seats it.
[[nodiscard]] std::optional<std::string> why_unfit(const AgentEntry& agent, const Procedure& procedure);

class Roster {
 public:
  /// Reads the [[agents]] of `top`, and the files that they name. Runs nothing.
  [[nodiscard]] static Roster read(const TomlTable& top, StudyFolder& folder);

  /// In the order of the file.
  [[nodiscard]] const std::vector<AgentEntry>& listed() const { return listed_; }
  /// A listed agent, or a built-in one that needs no settings. Throws InputError with the names there are.
  [[nodiscard]] AgentEntry find(const std::string& name) const;

 private:
  std::vector<AgentEntry> listed_;
};

}  // namespace ctlab
