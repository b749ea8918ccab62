#include "models/frames/expectations.hpp"

#include <algorithm>
#include <cmath>

namespace ctlab::frames {

namespace {

/// In cases.
constexpr double weight_of_presumption = 1;

/// Before any case: a partner whose demand falls evenly from nine tenths of its range to one tenth.
double presumed_chance(Pitch pitch) {
  const Point point = pitch.point();
  return 1 / (1 + std::exp((0.9 - 0.8 * point[1] - point[0]) / 0.1));
}

Knowledge speaking(const Line& line) {
  return [self = line.by_opener ? 'A' : 'B'](const Atom& condition) {
    return condition.arguments[0][0] == self;
  };
}

struct CaseTally {
  double favourable = 0;
  double all = 0;

  void add(double weight, bool is_favourable) {
    all += weight;
    favourable += is_favourable ? weight : 0;
  }
  [[nodiscard]] double chance(double presumed) const {
    return (favourable + weight_of_presumption * presumed) / (all + weight_of_presumption);
  }
};

int first_line_of(const Script& script, ActKind act) {
  return static_cast<int>(std::ranges::find(script, act, &Line::act) - script.begin());
}

}  // namespace

double Expectations::chance_of_deal(ActKind act, Pitch pitch) const {
  std::optional<double>& known =
      deals_[((act == ActKind::offer ? 0 : Pitch::levels) + pitch.level) * Pitch::times + pitch.time];
  if (known) return *known;
  CaseTally tally;
  for (std::size_t index = 0; index < scripts_.size(); ++index) {
    const Frame& frame = repertoire_.frames[index];
    const Script& script = scripts_[index];
    const int step = first_line_of(script, act);
    if (frame.cases.empty() || step == frame.length() || !script[step].proposes) continue;
    Substitution substitution(frame.variables.size());
    substitution[script[step].variable] = pitch.point();
    const bool ends_in_it = script.back().closes && script.back().variable == script[step].variable;
    const Knowledge knowledge = speaking(script[step]);
    for (const Case& past : frame.cases) {
      if (past.reached <= step) continue;
      tally.add(support(frame, substitution, past, knowledge, repertoire_.settings.radius),
                ends_in_it && past.reached == frame.length());
    }
  }
  return known.emplace(tally.chance(presumed_chance(pitch)));
}

double Expectations::chance_of_reason() const {
  if (reason_) return *reason_;
  CaseTally tally;
  for (std::size_t index = 0; index < scripts_.size(); ++index) {
    const Frame& frame = repertoire_.frames[index];
    const Script& script = scripts_[index];
    const int step = first_line_of(script, ActKind::ask_reason);
    for (const Case& past : frame.cases) {
      if (past.reached <= step) continue;
      tally.add(support(frame, {}, past, speaking(script[step]), repertoire_.settings.radius),
                past.reached > step + 1 && script[step + 1].act == ActKind::inform);
    }
  }
  return reason_.emplace(tally.chance(0.5));
}

double Expectations::share_kept() const {
  const auto row = repertoire_.values.find(late_offers);
  if (row == repertoire_.values.end() || row->second.empty()) return chance_of_own_offer;
  return chance_of_own_offer + row->second.begin()->second.value;
}

}  // namespace ctlab::frames
