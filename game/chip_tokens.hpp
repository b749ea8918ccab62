// The words of a message, as far as they bear on an exchange of chips.
#pragma once

#include <string_view>
#include <vector>

#include "game/exchange_words.hpp"

namespace ctlab {

struct ChipToken {
  enum class Kind {
    other,
    colour,   ///< `value` is its paint.
    count,    ///< `value` is the number.
    vague,    ///< "some"
    all,      ///< That the giver holds.
    nothing,  ///< In place of chips.
    times,    ///< The x of "red x2".
    person,   ///< `value` is 0 for the writer and 1 for the reader, as in the next two.
    owner,    ///< Before chips: "my".
    giver,    ///< After chips: "from me", "for you".
    give,
    swap,
    get,
    want,
    need,
    have,
    like,   ///< It and `have` ask for something only after a modal.
    modal,  ///< "can", "would"
    state,  ///< What follows is described, and not asked for.
    join,
    link,       ///< The "for" between the two halves of an exchange.
    link_back,  ///< "for it"
    in_return,
    choice,
    no,  ///< A negation that can stand alone.
    negation,
    unless,
    comma,
    clause,  ///< The end of one, like the next.
    sentence,
  };
  Kind kind = Kind::other;
  int value = 0;
  bool plural = false;  ///< Of a colour.
};

/// Without words that change nothing, such as "please". The last ends a sentence.
[[nodiscard]] std::vector<ChipToken> chip_tokens(std::string_view message, const PaintNames& shown);

}  // namespace ctlab
