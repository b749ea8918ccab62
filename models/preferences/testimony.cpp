#include "models/preferences/testimony.hpp"

namespace ctlab {

Testimony testimony_of(const View& view) {
  Testimony told;
  const Query* open = nullptr;
  for (const Aside& aside : view.asides) {
    if (aside.by != view.side) continue;
    if (const auto* query = std::get_if<Query>(&aside.remark)) open = query;
    if (const auto* verdict = std::get_if<Verdict>(&aside.remark); verdict != nullptr && open != nullptr)
      told.answers.emplace_back(std::exchange(open, nullptr), verdict->choice);
    if (const auto* elicited = std::get_if<Elicited>(&aside.remark);
        elicited != nullptr && !elicited->refined)
      told = {elicited};
  }
  return told;
}

View as_elicited(View view) {
  const auto* elicited = latest_remark<Elicited>(view.asides, view.side);
  if (elicited == nullptr || !view.brief) return view;
  Brief brief = *view.brief;
  brief.own.weights = elicited->profile.weights;
  brief.own.evaluations = elicited->profile.evaluations;
  view.brief = Shared(std::move(brief));
  return view;
}

}  // namespace ctlab
