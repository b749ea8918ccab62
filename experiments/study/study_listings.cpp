#include "experiments/study/study_listings.hpp"

#include <fmt/format.h>

#include <set>

#include "experiments/schedule/schedule.hpp"
#include "experiments/study/spelling.hpp"
#include "formats/files/listing_file.hpp"
#include "game/error.hpp"
#include "game/price_scenario.hpp"

namespace ctlab {

namespace {

constexpr double max_listing_points = 1'000'000;

void refuse_other_scenarios(const TomlTable& top) {
  for (const char* key : {"domains", "links"}) {
    if (top.has(key))
      top.fail(key,
               fmt::format(
                   "people haggle over listings, not over {0}; remove {0}, or choose another protocol", key));
  }
  const TomlTable games = top.table("games");
  for (const std::string& key : games.keys()) {
    if (key == "order" || key == "same_in_groups") continue;
    games.fail(
        key, fmt::format("games.{} is for Colored Trails, and haggling plays listings; remove it, or choose "
                         "another protocol",
                         key));
  }
}

/// Titles, since CraigslistBargain has each thing with several targets.
std::set<std::string> listings_met_twice(const Study& study) {
  const Schedule schedule = make_schedule(study, rehearsal_labels(study.open_seats()), 0);
  std::set<std::string> twice;
  for (const Group& group : schedule.groups) {
    std::set<std::tuple<int, std::string_view, double>> met;
    for (const Period& period : group.periods) {
      for (const Pairing& pair : period.pairs) {
        const Listing& listing = listing_in(study.domains.at(pair.game));
        for (const Side side : both_sides) {
          const int slot = pair.slots[side];
          if (!schedule.slots[slot].label.empty() && !met.emplace(slot, listing.title, listing.price).second)
            twice.insert(listing.title);
        }
      }
    }
  }
  return twice;
}

}  // namespace

Listings read_listings_section(const TomlTable& top, StudyFolder& folder) {
  refuse_other_scenarios(top);
  if (top.has_text("listings")) top.fail("listings", R"(write listings = { file = "listings.csv" })");
  const TomlTable section = top.table("listings");
  section.allow_only({"file", "points", "currency"});
  Listings read;
  ListingFile file = built_in_listings();
  if (section.has("file")) {
    const NamedFile named = folder.read(section, "file", ListingFile::max_bytes);
    read.file = named.path;
    file = parse_listings(named.bytes, named.shown);
  }
  if (file.left_out > 0) {
    read.warnings.push_back(
        fmt::format("{} of the scenarios in {} are left out, since the buyer's target is not below the price",
                    file.left_out, read.file));
  }
  const Score points = section.number("points", 1, max_listing_points, Listing().points);
  std::string currency = section.text("currency", "");
  try {
    currency = currency_before_sums(currency);
  } catch (const InputError& error) {
    section.fail("currency", error.what());
  }
  read.scenarios.reserve(file.listings.size());
  for (Listing& listing : file.listings) {
    listing.points = points;
    if (section.has("currency")) listing.currency = currency;
    read.scenarios.push_back({file.ids[read.scenarios.size()], std::make_shared<PriceScenario>(listing)});
  }
  return read;
}

void check_haggling_settings(const SettingLayers& layers, const Procedure& procedure) {
  if (procedure.kind != ProtocolKind::haggling) {
    if (!layers.front().has("listings")) return;
    const TomlTable owner = layer_with(layers, "protocol");
    owner.fail(
        owner.has("protocol") ? "protocol" : "listings",
        fmt::format(R"(listings are haggled over, and the protocol is "{}"; set protocol = "haggling", or )"
                    "remove [listings]",
                    name_of(procedure.kind)));
  }
  if (layers.back().has("view") && layers.back().choice<ViewKind>("view") != ViewKind::task)
    layers.back().fail("view", R"(haggling shows a listing, and no table of payoffs; set view = "task")");
  if (procedure.discount.value_or(1) != 1)
    layer_with(layers, "protocol")
        .fail("protocol", "in haggling only the price counts; remove protocol.discount");
  const TomlTable shown = layer_with(layers, "preferences");
  if (lower_case(shown.text("preferences", "private")) == "open")
    shown.fail("preferences", "in haggling the buyer's target is always private; remove preferences");
  for (const char* key : {"adviser", "delegate", "elicitation", "affect"}) {
    const TomlTable owner = layer_with(layers, key);
    if (!owner.has(key) || owner.is_false(key)) continue;
    owner.fail(key, fmt::format("{0} goes by an exchange of formal offers, and haggling has only one; remove "
                                R"({0}, or set protocol.kind = "alternating")",
                                key));
  }
}

void read_study_listings(const TomlTable& top, StudyFolder& folder, Study& study) {
  const TomlTable practice = top.table("practice");
  for (const char* key : {"file", "domains"}) {
    if (practice.has(key))
      practice.fail(key,
                    fmt::format("practice periods take the last of the listings; remove practice.{}", key));
  }
  Listings listings = read_listings_section(top, folder);
  if (std::ssize(listings.scenarios) <= study.practice_games()) {
    practice.fail("periods", fmt::format("practice takes {} of the {} listings, and leaves none for the paid "
                                         "periods; add listings",
                                         study.practice_games(), listings.scenarios.size()));
  }
  study.games_file = listings.file;
  study.domains = std::move(listings.scenarios);
}

bool is_haggling(const Study& study) {
  return !study.conditions.empty() && study.conditions.front().haggles();
}

const Listing& listing_in(const NamedScenario& scenario) {
  return dynamic_cast<const PriceScenario&>(*scenario.scenario).listing();
}

std::vector<std::string> listing_warnings(const Study& study) {
  StudyFolder folder(&study.files);
  std::vector<std::string> warnings = read_listings_section(folder.read_study(), folder).warnings;
  if (const std::set<std::string> twice = listings_met_twice(study); !twice.empty()) {
    const bool few = study.paid_games() < study.paid_periods();
    warnings.push_back(fmt::format(
        R"(people haggle twice over "{}"{}, and bring along what they learnt of the other side; {})",
        *twice.begin(), twice.size() == 1 ? "" : fmt::format(" and {} more", twice.size() - 1),
        study.written ? "change the games in " + study.written->file
        : few         ? fmt::format("give {} listings, or play fewer periods",
                                    study.paid_periods() + study.practice_games())
                      : "choose another seed, or list each thing once"));
  }
  return warnings;
}

std::string text_of_listings(const Study& study) {
  std::string text;
  for (const NamedScenario& scenario : study.domains) {
    const Listing& listing = listing_in(scenario);
    text += listing.title + listing.category + listing.description + listing.note + listing.currency;
  }
  return text;
}

}  // namespace ctlab
