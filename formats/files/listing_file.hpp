// Listings to haggle over: a user's CSV, the JSON of CraigslistBargain, or our own.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "game/listing.hpp"

namespace ctlab {

struct ListingFile {
  static constexpr std::size_t max_bytes = std::size_t{128} << 20U;
  static constexpr std::size_t max_listings = 20'000;
  static constexpr std::size_t max_title = 200;  ///< In characters, like the next.
  static constexpr std::size_t max_text = 4000;  ///< Of a description or a note.

  std::vector<Listing> listings;  ///< At least one, and each with a target below its price.
  std::vector<std::string> ids;   ///< Distinct, one for each listing.
  int left_out = 0;               ///< Scenarios of a JSON file whose target is not below their price.
};

/// JSON if the text opens with a bracket, and else CSV with the columns title, price and target, and perhaps
/// id, category, description, note and currency. Every failure is an InputError with the file and the place.
[[nodiscard]] ListingFile parse_listings(std::string_view text, const std::string& file_name);
[[nodiscard]] ListingFile read_listings(const std::filesystem::path& path);

/// "€" stays as it is, and "CHF" gets a space. Throws InputError for one of more than 8 characters.
[[nodiscard]] std::string currency_before_sums(std::string_view written);

/// A dozen, written for this project.
[[nodiscard]] const ListingFile& built_in_listings();

}  // namespace ctlab
