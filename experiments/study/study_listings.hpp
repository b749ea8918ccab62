// Haggling in a study or tournament file: its [listings], and the settings that do not go with it.
#pragma once

#include "experiments/study/study_folder.hpp"
#include "experiments/study/study_negotiation.hpp"
#include "game/listing.hpp"

namespace ctlab {

struct Listings {
  std::string file;                      ///< Empty for the built-in ones.
  std::vector<NamedScenario> scenarios;  ///< Each is a PriceScenario.
  std::vector<std::string> warnings;
};

/// For a file whose protocol is haggling. Refuses any other kind of scenario in it.
[[nodiscard]] Listings read_listings_section(const TomlTable& top, StudyFolder& folder);

/// Refuses [listings] under another protocol, and what haggling has no place for.
void check_haggling_settings(const SettingLayers& layers, const Procedure& procedure);

/// Into Study::domains, once the design is read. The last ones are for practice.
void read_study_listings(const TomlTable& top, StudyFolder& folder, Study& study);

/// Its conditions all haggle, or none does.
[[nodiscard]] bool is_haggling(const Study& study);
[[nodiscard]] const Listing& listing_in(const NamedScenario& scenario);

[[nodiscard]] std::vector<std::string> listing_warnings(const Study& study);
/// All that a seat may be shown of them.
[[nodiscard]] std::string text_of_listings(const Study& study);

}  // namespace ctlab
