// The matching patterns of He, Chen, Balakrishnan and Liang (2018), which need no training.
#pragma once

#include "models/dialogue/parser.hpp"

namespace ctlab::dialogue {

/// The patterns know ten intents: never `supplemental` or `thanks`.
class RuleParser : public Parser {
 public:
  [[nodiscard]] std::unique_ptr<Listener> listen() const override;
};

}  // namespace ctlab::dialogue
