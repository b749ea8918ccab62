// The [[domains]] of a study or tournament: written in place, in a TOML file of their own, or in Genius XML.
#pragma once

#include "experiments/study/study_folder.hpp"
#include "game/domain_scenario.hpp"

namespace ctlab {

/// What a score is where a domain does not set `points`.
enum class DomainScale {
  points,   ///< The points as written, or else a utility times 100.
  utility,  ///< From 0 to 1.
};

struct Domains {
  static constexpr int max_count = 1'000;

  std::vector<NamedScenario> scenarios;  ///< Each is a DomainScenario.
  std::vector<std::string> warnings;
};

/// Empty if `owner` has no "domains". Refuses them beside a [games] section that describes games.
[[nodiscard]] Domains read_domains(const TomlTable& owner, StudyFolder& folder, DomainScale scale);

/// Why the view cannot show the domain, with the cure; nothing if it can.
[[nodiscard]] std::optional<std::string> view_obstacle(ViewKind view, const NamedScenario& domain);

/// Of one of Domains::scenarios.
[[nodiscard]] const DomainCase& case_of(const NamedScenario& domain);

}  // namespace ctlab
