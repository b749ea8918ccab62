#include "models/behaviour/folds.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "game/random.hpp"

namespace ctlab {

namespace {

constexpr int most_blocks_in_fold = 10;
/// Of the decisions of other people, the part that leaving out a block's games should spare.
constexpr double spared_share = 0.6;

bool may_train(const HeldOutBlock& block, const MenuChoice& decision) {
  return !block.has_person(decision) && !block.has_game(decision);
}

std::vector<int> dealt_hand(const std::vector<int>& deck, int hand, int hands) {
  std::vector<int> cards;
  for (int i = hand; i < std::ssize(deck); i += hands) cards.push_back(deck[i]);
  std::ranges::sort(cards);
  return cards;
}

/// Empty if there is no way to leave each block something to train on.
std::vector<HeldOutBlock> split_fold(const std::vector<MenuChoice>& decisions, const HeldOutBlock& fold) {
  std::set<int> played;
  int of_others = 0;
  for (const MenuChoice& decision : decisions) {
    if (fold.has_person(decision)) {
      played.insert(decision.game);
    } else {
      ++of_others;
    }
  }
  std::vector<int> games(played.begin(), played.end());
  Random(fold.seed).shuffle(games);
  const double enough = std::min<double>(spared_share * of_others, most_training_decisions);
  const int most_parts = std::min<int>(most_blocks_in_fold, std::ssize(games));
  for (int parts = 1;; ++parts) {
    std::vector<HeldOutBlock> blocks;
    auto least = std::ssize(decisions);
    for (int part = 0; part < parts; ++part) {
      blocks.push_back({fold.fold, fold.people, dealt_hand(games, part, parts), derive(fold.seed, part)});
      least = std::min(least, std::ranges::count_if(decisions, [&](const MenuChoice& decision) {
                         return may_train(blocks.back(), decision);
                       }));
    }
    if (least >= enough || parts == most_parts) return least > 0 ? blocks : std::vector<HeldOutBlock>();
  }
}

void thin_by_person(std::vector<MenuChoice>& decisions, Seed seed) {
  if (std::ssize(decisions) <= most_training_decisions) return;
  std::map<int, int> made;
  for (const MenuChoice& decision : decisions) ++made[decision.person];
  std::vector<int> people = deciders(decisions);
  Random(seed).shuffle(people);
  int kept = 0;
  for (const int person : people) {
    if (kept >= most_training_decisions) {
      made.erase(person);
    } else {
      kept += made[person];
    }
  }
  std::erase_if(decisions, [&](const MenuChoice& decision) { return !made.contains(decision.person); });
}

}  // namespace

bool HeldOutBlock::has_person(const MenuChoice& decision) const {
  return std::ranges::binary_search(people, decision.person);
}

bool HeldOutBlock::has_game(const MenuChoice& decision) const {
  return std::ranges::binary_search(games, decision.game);
}

std::vector<HeldOutBlock> held_out_blocks(const std::vector<MenuChoice>& decisions, int folds, Seed seed) {
  std::vector<int> people = deciders(decisions);
  Random(derive(seed, "people")).shuffle(people);
  folds = std::min<int>(folds, std::ssize(people));
  std::vector<HeldOutBlock> blocks;
  for (int fold = 0; fold < folds; ++fold) {
    const auto parts = split_fold(decisions, {fold, dealt_hand(people, fold, folds), {}, derive(seed, fold)});
    if (parts.empty()) return {};
    blocks.insert(blocks.end(), parts.begin(), parts.end());
  }
  return blocks;
}

Decisions training_data(const Decisions& data, const HeldOutBlock& block) {
  Decisions training;
  for (const Side side : both_sides) {
    for (const MenuChoice& decision : data[side]) {
      if (may_train(block, decision)) training[side].push_back(decision);
    }
    thin_by_person(training[side], derive(block.seed, "training"));
  }
  return training;
}

}  // namespace ctlab
