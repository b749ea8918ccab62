#pragma once

namespace ctlab {

struct DelegateSettings {
  double question_cost = 0.005;  ///< In ordinal utility, which runs from 0 to 1.
  int most_questions = 30;       ///< In one negotiation.
};

}  // namespace ctlab
