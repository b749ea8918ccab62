// What is said beside the acts. It binds nobody, and never changes whose turn it is.
#pragma once

#include <variant>
#include <vector>

#include "game/side.hpp"

namespace ctlab {

/// What a side says that it cares about, truly or not.
struct Priorities {
  /// Places in the view's topics (see priorities.hpp), the most important first. It may name few, or none.
  std::vector<int> ranking;
  bool operator==(const Priorities&) const = default;
};

using Remark = std::variant<Priorities>;

struct Aside {
  Side by = Side::proposer;
  int after = 0;  ///< So many moves.
  Remark remark;
  bool operator==(const Aside&) const = default;
};

/// The last remark of a kind that a side has made, or null.
template <class Kind>
[[nodiscard]] const Kind* latest_remark(const std::vector<Aside>& asides, Side by) {
  for (auto aside = asides.rbegin(); aside != asides.rend(); ++aside) {
    if (aside->by == by && std::holds_alternative<Kind>(aside->remark)) return &std::get<Kind>(aside->remark);
  }
  return nullptr;
}

}  // namespace ctlab
