// What a condition does about moods and emotions.
#pragma once

#include <memory>

#include "formats/wire/screen.hpp"

namespace ctlab {

class TipBook;

struct Affect {
  bool mood = false;  ///< Each round begins with a self-report.
  bool signals = false;
  BySide<bool> support;
  std::shared_ptr<const TipBook> tips;  ///< Wherever there is support.
};

/// The tips that fit a seat's page. They depend on nothing else, and not on earlier tips.
[[nodiscard]] Coaching coach(const TipBook& tips, const wire::RoundPage& page);

}  // namespace ctlab
