#include "game/exchange_words.hpp"

#include <algorithm>
#include <vector>

#include "game/chip_lots.hpp"

namespace ctlab {

namespace {

using LotForce = ChipLot::Force;
using PaintCounts = std::array<int, Game::max_colors>;

PaintCounts counts_by_paint(const Game& game, const Chips& chips) {
  PaintCounts counts{};
  for (const Color color : chips.colors()) counts.at(paint_of(game, color)) = chips.count(color);
  return counts;
}

/// The first paint of which `held` has too few.
std::optional<int> lacking_paint(const PaintCounts& asked, const PaintCounts& held) {
  for (int paint = 0; paint < Game::max_colors; ++paint) {
    if (asked[paint] == ChipLot::all_held ? held[paint] == 0 : asked[paint] > held[paint]) return paint;
  }
  return std::nullopt;
}

/// In "X for Y" the writer gives X, unless the words say otherwise or the hands allow only the reverse.
void settle_pair(ChipLot& first, ChipLot& second, Side writer, const BySide<PaintCounts>& held) {
  const auto affordable = [&](Side giver) {
    return !lacking_paint(first.counts, held[giver]) && !lacking_paint(second.counts, held[other(giver)]);
  };
  Side giver = first.likely_giver.value_or(writer);
  if (!affordable(giver) && affordable(other(giver))) giver = other(giver);
  if (second.giver) giver = other(*second.giver);
  if (first.giver) giver = *first.giver;
  second.unclear = second.unclear || second.giver == giver;
  first.giver = giver;
  second.giver = other(giver);
  first.force = second.force = LotForce::dealt;
}

void settle_givers(std::vector<ChipLot>& lots, Side writer, const BySide<PaintCounts>& held) {
  bool paired = false;
  for (std::size_t at = 1; at < lots.size(); ++at) {
    if (!lots[at].linked) continue;
    settle_pair(lots[at - 1], lots[at], writer, held);
    // A second exchange may add to the first, or take its place.
    lots[at].unclear = lots[at].unclear || paired;
    paired = true;
  }
  std::optional<Side> returner;
  for (ChipLot& lot : lots) {
    if (!lot.giver) lot.giver = lot.likely_giver;
    if (lot.giver && lot.force >= LotForce::wanted && !returner) returner = other(*lot.giver);
  }
  for (ChipLot& lot : lots) {
    if (!lot.giver && lot.in_return) lot.giver = returner;
  }
}

/// Chips that are needed or wanted give way to those that the same side is to give.
bool is_part_of_exchange(const ChipLot& lot, const std::vector<ChipLot>& lots) {
  if (lot.force == LotForce::dealt) return true;
  return lot.force >= LotForce::needed && std::none_of(lots.begin(), lots.end(), [&](const ChipLot& rival) {
           return rival.force > lot.force && rival.giver == lot.giver && !rival.in_return;
         });
}

/// False if the lot gives another number than one before it.
bool add_lot(const ChipLot& lot, PaintCounts& given) {
  for (int paint = 0; paint < Game::max_colors; ++paint) {
    if (lot.counts[paint] == 0) continue;
    if (given[paint] != 0 && given[paint] != lot.counts[paint]) return false;
    given[paint] = lot.counts[paint];
  }
  return true;
}

/// Whether chips that got no place in the exchange may have been meant to have one.
bool is_loose_end(const ChipLot& lot, const std::vector<ChipLot>& lots, const BySide<PaintCounts>& given) {
  bool placed = true;
  for (int paint = 0; paint < Game::max_colors; ++paint)
    placed = placed && (lot.counts[paint] == 0 || given.proposer[paint] != 0 || given.responder[paint] != 0);
  if (placed || lot.force > LotForce::named) return false;
  if (given.proposer == PaintCounts{} || given.responder == PaintCounts{}) return true;
  return lot.force == LotForce::named && std::any_of(lots.begin(), lots.end(), [&](const ChipLot& part) {
           return part.force >= LotForce::wanted && part.sentence == lot.sentence;
         });
}

/// None if that is unclear.
std::optional<BySide<PaintCounts>> chips_given(const std::vector<ChipLot>& lots) {
  BySide<PaintCounts> given;
  for (const ChipLot& lot : lots) {
    if (!is_part_of_exchange(lot, lots)) continue;
    if (lot.unclear || !lot.giver || !add_lot(lot, given[*lot.giver])) return std::nullopt;
  }
  const auto loose = [&](const ChipLot& lot) { return is_loose_end(lot, lots, given); };
  return std::any_of(lots.begin(), lots.end(), loose) ? std::nullopt : std::optional(given);
}

Chips chips_from_hand(const Game& game, Side side, const PaintCounts& counts) {
  const Chips& hand = game.players[side].chips;
  Chips chips;
  for (const Color color : hand.colors()) {
    const int count = counts.at(paint_of(game, color));
    chips.add(color, count == ChipLot::all_held ? hand.count(color) : count);
  }
  return chips;
}

std::string pile_in_words(int count, const std::string& name) {
  if (count == 1) return (name.starts_with('o') ? "an " : "a ") + name;
  const bool worded = count <= static_cast<int>(counting_words.size());
  return (worded ? counting_words.at(count - 1) : std::to_string(count)) + ' ' + name + 's';
}

}  // namespace

int paint_of(const Game& game, Color color) {
  constexpr std::string_view usual = "RGBYPOCW";
  if (const std::size_t paint = usual.find(letter_of(color)); paint != std::string_view::npos)
    return static_cast<int>(paint);
  const std::vector<Color> colors = game.colors();
  auto unusual_before = std::count_if(colors.begin(), colors.end(), [&](Color each) {
    return each < color && usual.find(letter_of(each)) == std::string_view::npos;
  });
  for (int paint = 0; paint < Game::max_colors; ++paint) {
    const bool free = std::find(colors.begin(), colors.end(), Color{usual[paint]}) == colors.end();
    if (free && unusual_before-- == 0) return paint;
  }
  return 0;  // Only for a colour that is not the game's.
}

const PaintNames& english_paint_names() {
  static const PaintNames names{"red", "green", "blue", "yellow", "pink", "orange", "light blue", "grey"};
  return names;
}

std::string chips_in_words(const Game& game, const Chips& chips) {
  const PaintCounts counts = counts_by_paint(game, chips);
  std::size_t left = chips.colors().size();
  std::string text;
  for (int paint = 0; paint < Game::max_colors; ++paint) {
    if (counts[paint] == 0) continue;
    text += pile_in_words(counts[paint], english_paint_names()[paint]);
    --left;
    text += left > 1 ? ", " : left == 1 ? " and " : "";
  }
  return text.empty() ? "nothing" : text;
}

std::optional<Proposal> read_proposal(std::string_view message, const Game& game, Side writer,
                                      const PaintNames& shown) {
  using Flaw = Proposal::Flaw;
  const BySide<PaintCounts> held{counts_by_paint(game, game.players.proposer.chips),
                                 counts_by_paint(game, game.players.responder.chips)};
  std::vector<ChipToken> tokens = chip_tokens(message, shown);
  // The red that colour-blind people can tell from green looks orange to others.
  constexpr int red = 0;
  constexpr int orange = 5;
  for (ChipToken& token : tokens) {
    if (token.kind == ChipToken::Kind::colour && token.value == orange &&
        held.proposer[orange] + held.responder[orange] == 0)
      token.value = red;
  }
  std::vector<ChipLot> lots = chip_lots(tokens, writer);
  std::erase_if(lots, [](const ChipLot& lot) { return lot.refused; });
  settle_givers(lots, writer, held);
  const auto proposes = [](const ChipLot& lot) {
    return lot.force >= LotForce::wanted && lot.counts != PaintCounts{};
  };
  if (std::none_of(lots.begin(), lots.end(), proposes)) return std::nullopt;

  const std::optional<BySide<PaintCounts>> given = chips_given(lots);
  if (!given) return Proposal{Flaw::unclear};
  for (const Side side : {writer, other(writer)}) {
    if (const std::optional<int> paint = lacking_paint((*given)[side], held[side]))
      return Proposal{.flaw = side == writer ? Flaw::writer_lacks : Flaw::reader_lacks, .paint = *paint};
  }
  const Exchange exchange{chips_from_hand(game, Side::proposer, given->proposer),
                          chips_from_hand(game, Side::responder, given->responder)};
  return exchange.empty() ? Proposal{Flaw::unclear} : Proposal{Flaw::none, exchange.net()};
}

}  // namespace ctlab
