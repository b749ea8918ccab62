// Haggling over a price, on the screen of He, Chen, Balakrishnan and Liang (2018): chat on the left, and the
// listing above the final offer on the right.
#pragma once

#include "lab-client/panels/round.hpp"

namespace ctlab::client {

void haggling_page(const Canvas& canvas, Box box, Round& round);

/// What is for sale, what only this side knows, and how a price scores.
void listing_panel(const Canvas& canvas, Box box, const View& view);

/// The field for the final offer or, once there is one, the offer and its answers.
void final_offer_panel(const Canvas& canvas, Box box, Round& round);
constexpr float final_offer_height = 208;

/// Any move but talk, in a sentence.
[[nodiscard]] std::string describe_haggling_move(const Canvas& canvas, const View& view, const Move& move);

/// None where the seller cannot tell, for want of the buyer's target.
[[nodiscard]] std::optional<Score> price_score(const View& view, double amount);

/// Whether the final offer, or quitting, is open to this seat, in its turn or not.
[[nodiscard]] bool may_end_talk(const View& view, ActKind kind);

}  // namespace ctlab::client
