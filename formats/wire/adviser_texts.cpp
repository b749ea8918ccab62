#include "formats/wire/adviser_texts.hpp"

namespace ctlab::wire {

std::map<std::string, std::string, std::less<>> adviser_texts() {
  return {
      {"closing.not-searched", "There was no search for a better deal."},
      {"closing.none-found", "No other deal is better for both of you."},
      {"closing.declined", "The better deal was not taken, so your own deal stands."},
      {"closing.taken", "You both took the better deal."},
  };
}

}  // namespace ctlab::wire
