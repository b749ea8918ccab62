// A domain in TOML: its issues, what they are worth to each side, and what the sides are told.
#pragma once

#include "experiments/domains/domain_entries.hpp"

namespace ctlab {

/// Zero would leave nothing after the first turn.
constexpr double least_discount = 0.01;

struct DraftDomain {
  DomainCase facts;
  /// Where values are given points, the greatest total of either side, which is the utility 1.
  std::optional<Score> written_points;
};

/// `label`, which `key` gave, without the spaces round it. It must be one short line.
[[nodiscard]] std::string domain_label(const TomlTable& table, std::string_view key, std::string label);

/// `keys`, followed by those that read_domain_settings reads.
[[nodiscard]] std::vector<std::string_view> with_domain_keys(std::vector<std::string_view> keys);

/// A domain whose settings are all the usual ones.
[[nodiscard]] DraftDomain usual_draft(Domain domain, BySide<Profile> profiles, DomainScale scale);

/// From the table's [[issues]].
[[nodiscard]] DraftDomain read_issues(const TomlTable& table, DomainScale scale);

/// The title, story and points, and each side's role, note, reservation, discount, trends and interests,
/// where `table` sets them.
void read_domain_settings(const TomlTable& table, DraftDomain& draft, bool names_profiles = false);

/// A file that holds one domain.
[[nodiscard]] DraftDomain parse_domain_file(std::string_view text, const std::string& file_name,
                                            DomainScale scale);

}  // namespace ctlab
