// The cells of one row of rounds.csv, in the spellings that people and programs use.
#pragma once

#include <map>

#include "analysis/data/rounds.hpp"
#include "formats/files/csv.hpp"

namespace ctlab {

/// An enum's own word, or one of `synonyms` (as keywords).
template <class Enum>
[[nodiscard]] Enum read_word(const CsvReader& csv, int column,
                             const std::map<std::string, Enum>& synonyms = {}) {
  const std::string word = csv_keyword(csv.text(column));
  for (std::size_t i = 0; i < names(Enum{}).size(); ++i) {
    if (csv_keyword(names(Enum{})[i]) == word) return static_cast<Enum>(i);
  }
  if (synonyms.contains(word)) return synonyms.at(word);
  throw csv.expected(column, list_of_names<Enum>());
}

[[nodiscard]] int read_whole(const CsvReader& csv, int column, int least, int most);

[[nodiscard]] PersonKind read_person_kind(const CsvReader& csv, int column);

struct PlayColumns {
  int give = 0;
  int take = 0;
  int response = 0;
  std::optional<int> offer;
};

/// Sets the round's offer, exchange and response. Throws InputError if they break the game's rules or
/// contradict each other.
void read_play(const CsvReader& csv, const PlayColumns& columns, const SolvedGame& solved, Round& round);

}  // namespace ctlab
