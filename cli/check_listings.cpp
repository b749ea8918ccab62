#include "cli/check_listings.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "experiments/agents/roster.hpp"
#include "experiments/dialogue/parser_entry.hpp"
#include "experiments/dialogue/parsers.hpp"
#include "experiments/study/study_listings.hpp"

namespace ctlab::cli {

void print_listings(const Study& study) {
  constexpr int most_rows = 20;
  const int rows = std::min(study.game_count(), most_rows);
  const auto heading = [&](int place) {
    return study.game_id(place) + (place < study.paid_games() ? "" : " (practice)");
  };
  std::size_t width = std::string_view("Listing").size();
  for (int place = 0; place < rows; ++place) width = std::max(width, heading(place).size());
  const auto row = [&](const std::string& name, const auto&... cells) {
    fmt::print("{:<{}}  {:>12}  {:>14}  {:.50}\n", name, width, cells...);
  };
  row("Listing", "Price", "Buyer's target", "Title");
  for (int place = 0; place < rows; ++place) {
    const Listing& listing = listing_in(study.domains[place]);
    row(heading(place), listing.written(listing.price), listing.written(listing.target.value()),
        listing.title);
  }
  if (rows < study.game_count()) fmt::print("and {} more, which --json lists\n", study.game_count() - rows);
  fmt::print("\n");
}

nlohmann::ordered_json listings_as_json(const Study& study) {
  auto listings = nlohmann::ordered_json::array();
  if (!is_haggling(study)) return listings;
  for (const NamedScenario& scenario : study.domains) {
    const Listing& listing = listing_in(scenario);
    listings.push_back({{"id", scenario.id},
                        {"practice", std::ssize(listings) >= study.paid_games()},
                        {"title", listing.title},
                        {"category", listing.category},
                        {"description", listing.description},
                        {"note", listing.note},
                        {"currency", listing.currency},
                        {"price", listing.price},
                        {"target", listing.target.value()},
                        {"points", listing.points}});
  }
  return listings;
}

nlohmann::ordered_json chat_as_json(const Condition& condition) {
  if (!condition.chat) return nullptr;
  return {{"length", condition.chat->length},
          {"per_minute", condition.chat->per_minute},
          {"parser", condition.parser ? condition.parser->label : "rules"}};
}

void check_transformers(const Study& study, const std::filesystem::path& file) {
  const std::filesystem::path folder = std::filesystem::is_directory(file) ? file : file.parent_path();
  const auto check = [&](const std::shared_ptr<const ParserEntry>& parser) {
    if (parser && parser->slow) dialogue::check_transformer_folder(folder / parser->path);
  };
  for (const Condition& condition : study.conditions) check(condition.parser);
  for (const auto& agent : study.agents) check(agent.second->parser);
}

}  // namespace ctlab::cli
