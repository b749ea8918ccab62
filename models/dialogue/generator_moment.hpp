// Where a dialogue stands, as the conditions that templates name in `when`.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "models/dialogue/generator_facts.hpp"

namespace ctlab::dialogue::wording {

/// A bit for each condition.
using Conditions = std::uint32_t;

class Requirement {
 public:
  /// As "priced !rental". An unknown name is an InputError.
  explicit Requirement(std::string_view when);

  [[nodiscard]] bool met_by(Conditions holding) const {
    return (holding & needed_) == needed_ && (holding & barred_) == 0;
  }
  /// Whether it needs a question of the partner's, so that its template is a reply.
  [[nodiscard]] bool needs_a_question() const;

 private:
  Conditions needed_ = 0;
  Conditions barred_ = 0;
};

struct Moment {
  Conditions holding = 0;
  std::string context;  ///< The partner's last line.
  Facts facts;          ///< Empty for a buyer.
  Topics covered = 0;   ///< What a buyer need not ask.
};

[[nodiscard]] Moment moment_of(const Cue& cue, const Listing& listing, std::span<const SpokenLine> so_far);

}  // namespace ctlab::dialogue::wording
