#include "analysis/data/round_cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ctlab {

namespace {

Chips read_chips(const CsvReader& csv, int column, const Chips& hand) {
  std::string letters(csv_trim(csv.text(column)));
  std::erase_if(letters, [](char letter) { return letter == ' ' || letter == ',' || letter == ';'; });
  const bool blank = csv.missing(column) || csv_keyword(letters) == "none";
  try {
    // "NA" is two chips for a player who holds them.
    const Chips chips = Chips::parse(letters);
    return blank && !hand.contains(chips) ? Chips{} : chips;
  } catch (const InputError&) {
    if (blank) return {};
    throw csv.expected(column, "a letter for each chip, such as RRG, or empty");
  }
}

int read_exchange(const CsvReader& csv, const PlayColumns& columns, const SolvedGame& solved) {
  const BySide<Player>& players = solved.game.players;
  const Exchange exchange{read_chips(csv, columns.give, players.proposer.chips),
                          read_chips(csv, columns.take, players.responder.chips)};
  if (const auto found = solved.payoffs.exchanges.find(exchange)) return *found;
  throw csv.error(fmt::format(
      "cannot give \"{}\" and take \"{}\" in game \"{}\", where the proposer holds \"{}\" and the responder "
      "\"{}\"; give and take are the proposer's",
      exchange.give.letters(), exchange.take.letters(), solved.game.id, players.proposer.chips.letters(),
      players.responder.chips.letters()));
}

std::optional<Response> read_response(const CsvReader& csv, int column) {
  using enum Response;
  static const std::map<std::string, Response> synonyms{
      {"accepted", accept}, {"yes", accept}, {"true", accept},  {"1", accept}, {"1_0", accept},
      {"rejected", reject}, {"no", reject},  {"false", reject}, {"0", reject}, {"0_0", reject}};
  if (csv.missing(column) || csv_keyword(csv.text(column)) == "none") return std::nullopt;
  return read_word(csv, column, synonyms);
}

}  // namespace

int read_whole(const CsvReader& csv, int column, int least, int most) {
  const std::optional<double> number = csv.as_number(column);
  if (number && *number >= least && *number <= most && *number == std::trunc(*number))
    return static_cast<int>(*number);
  throw csv.expected(column, fmt::format("a whole number from {} to {}", least, most));
}

PersonKind read_person_kind(const CsvReader& csv, int column) {
  using enum PersonKind;
  static const std::map<std::string, PersonKind> synonyms{
      {"person", human}, {"bot", simulated}, {"computer", simulated}};
  return read_word(csv, column, synonyms);
}

void read_play(const CsvReader& csv, const PlayColumns& columns, const SolvedGame& solved, Round& round) {
  const int empty = solved.payoffs.exchanges.empty_index();
  const int exchange = read_exchange(csv, columns, solved);
  const std::optional<Response> response = read_response(csv, columns.response);
  round.offer = exchange == empty ? Offer::none : Offer::made;
  if (columns.offer) {
    const auto stated = read_word<Offer>(csv, *columns.offer);
    if (stated == Offer::none && exchange != empty) {
      throw csv.error("offer is \"none\", but give or take names chips; correct one of them");
    }
    if (stated == Offer::timeout || stated == Offer::dropout) round.offer = stated;
  } else if (exchange == empty && (response == Response::timeout || response == Response::dropout)) {
    // With nothing to answer, it was the proposer who ran out of time or left.
    round.offer = response == Response::timeout ? Offer::timeout : Offer::dropout;
  }
  round.exchange = round.offer == Offer::made ? exchange : empty;
  round.response = round.offer == Offer::made ? response : std::nullopt;
}

}  // namespace ctlab
