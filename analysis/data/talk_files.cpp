#include "analysis/data/talk_files.hpp"

#include <fmt/format.h>

#include <limits>
#include <map>
#include <set>

#include "analysis/data/round_cells.hpp"
#include "formats/files/dialogue_file.hpp"
#include "game/price_scenario.hpp"

namespace ctlab {

namespace {

struct MessageColumns {
  explicit MessageColumns(const CsvReader& reader) : csv(reader) {}

  const CsvReader& csv;
  int session = csv.column("session");
  int round = csv.column("round");
  int number = csv.column("message");
  int role = csv.column("role");
  int after = csv.column("after_step");
  int elapsed = csv.column("elapsed_ms");
  int response = csv.column("response_ms");
  int text = csv.column("text");
  int intent = csv.column("model_intent");
  int price = csv.column("model_price");
  int parser = csv.column("parser");
};

event::Label read_label(const MessageColumns& columns) {
  const CsvReader& csv = columns.csv;
  if (csv.missing(columns.intent)) return {};
  const std::string typed = csv_keyword(csv.text(columns.intent));
  for (const std::string_view intent : dialogue::intent_names) {
    if (csv_keyword(intent) != typed) continue;
    return {std::string(intent),
            csv.missing(columns.price) ? std::nullopt : std::optional(csv.number(columns.price)),
            std::string(csv_trim(csv.text(columns.parser)))};
  }
  throw csv.expected(columns.intent, fmt::format("one of {}", fmt::join(dialogue::intent_names, ", ")));
}

ChatMessage read_message_row(const MessageColumns& columns) {
  const CsvReader& csv = columns.csv;
  ChatMessage message{.by = read_word<Side>(csv, columns.role),
                      .text = std::string(csv.text(columns.text)),
                      .label = read_label(columns),
                      .after = read_whole(csv, columns.after, 0, std::numeric_limits<int>::max()),
                      .at_ms = csv.number(columns.elapsed)};
  if (!csv.missing(columns.response)) message.response_ms = csv.number(columns.response);
  return message;
}

struct AwaitedTalk {
  Talk* talk = nullptr;
  std::string name;
  std::set<int> found;
};

}  // namespace

void read_messages(Rounds& data, std::string_view text, const std::string& file_name) {
  std::map<std::pair<std::string, std::string>, AwaitedTalk> awaited;
  const auto await = [&](auto& round) {
    const std::string& session = data.sessions[round.session].id;
    awaited[{csv_keyword(session), csv_keyword(round.key)}] = {
        &round.talk, fmt::format("round {} of session {}", round.key, session)};
  };
  for (Round& round : data.rounds) await(round);
  for (Negotiation& round : data.negotiations) await(round);

  CsvReader csv(text, file_name, {"session", "round", "message", "role", "text"});
  const MessageColumns columns(csv);
  while (csv.next()) {
    const auto entry =
        awaited.find({csv_keyword(csv.text(columns.session)), csv_keyword(csv.text(columns.round))});
    if (entry == awaited.end()) continue;
    AwaitedTalk& round = entry->second;
    const int number = read_whole(csv, columns.number, 1, round.talk->length());
    if (!round.found.insert(number).second)
      throw csv.error("this round and message are also on an earlier line; remove one of the rows");
    round.talk->messages[number - 1] = read_message_row(columns);
  }
  for (const auto& [key, round] : awaited) {
    if (std::ssize(round.found) == round.talk->length()) continue;
    throw InputError(
        fmt::format("{}: {} has {} messages here, but a length of {} in rounds.csv; export the session "
                    "again. To hide a message, empty its text and keep its row",
                    file_name, round.name, round.found.size(), round.talk->length()));
  }
}

std::vector<NamedScenario> read_exported_listings(std::string_view text, const std::string& file_name) {
  CsvReader csv(text, file_name, {"game", "title", "price", "target", "points"});
  const auto text_in = [&](const char* name) { return std::string(csv.text(csv.column(name))); };
  const auto number_in = [&](const char* name) { return csv.number(csv.column(name)); };
  std::vector<NamedScenario> listings;
  while (csv.next()) {
    const Listing listing{.title = text_in("title"),
                          .category = text_in("category"),
                          .description = text_in("description"),
                          .note = text_in("note"),
                          .currency = text_in("currency"),
                          .price = number_in("price"),
                          .target = number_in("target"),
                          .points = number_in("points")};
    try {
      listings.push_back({text_in("game"), std::make_shared<PriceScenario>(listing)});
    } catch (const InputError& error) {
      throw csv.error(fmt::format("{}; export the session again", error.what()));
    }
  }
  return listings;
}

}  // namespace ctlab
