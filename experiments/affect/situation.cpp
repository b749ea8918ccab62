#include "experiments/affect/situation.hpp"

#include <algorithm>

#include "models/agents/stakes.hpp"

namespace ctlab {

namespace {

template <class Enum>
std::vector<std::string_view> enum_words(std::vector<std::string_view> more = {}) {
  const auto all = names(Enum{});
  more.insert(more.begin(), all.begin(), all.end());
  return more;
}

std::string level_in_words(int rating) {
  constexpr int middle = (Mood::points + 1) / 2;
  if (rating == middle) return "middle";
  return rating < middle ? "low" : "high";
}

std::string progress_in_words(double progress) {
  if (progress < 1.0 / 3) return "early";
  return progress < 2.0 / 3 ? "middle" : "late";
}

std::ptrdiff_t offers_since(const View& view, const Aside& aside) {
  return std::count_if(view.history.begin() + std::min<std::ptrdiff_t>(aside.after, std::ssize(view.history)),
                       view.history.end(), [](const Move& move) { return move.act.kind == ActKind::offer; });
}

/// A signal fades once both have offered again. When the round is over, the last one counts.
std::string recent_signal(const View& view, Side by) {
  std::string word = "none";
  for (const Aside& aside : view.asides) {
    const auto* emotion = std::get_if<Emotion>(&aside.remark);
    if (emotion != nullptr && aside.by == by && (view.ending || offers_since(view, aside) <= 2))
      word = name_of(emotion->feeling);
  }
  return word;
}

void judge_their_offers(const View& view, Situation& situation) {
  std::vector<Score> latest;
  for (auto move = view.history.rbegin(); move != view.history.rend() && latest.size() < 2; ++move) {
    if (move->by != view.side && move->act.kind == ActKind::offer)
      latest.push_back(own_score_of(view, move->act.terms));
  }
  situation["offer"] = "none";
  if (latest.empty()) return;
  situation["offer"] = latest[0] < view.course->no_deal - score_tolerance ? "below-no-deal" : "acceptable";
  situation["move"] = "first";
  if (latest.size() == 1) return;
  situation["move"] = latest[0] > latest[1] ? "better" : "worse";
  if (std::abs(latest[0] - latest[1]) <= score_tolerance) situation["move"] = "same";
}

}  // namespace

const std::map<std::string, std::vector<std::string_view>>& situation_words() {
  static const std::map<std::string, std::vector<std::string_view>> known{
      {"phase", enum_words<wire::Phase>({"over"})},
      {"round", {"practice", "real"}},
      {"pleasure", {"low", "middle", "high"}},
      {"arousal", {"low", "middle", "high"}},
      {"style", enum_words<ConflictStyle>()},
      {"signal", enum_words<Feeling>({"none"})},
      {"own_signal", enum_words<Feeling>({"none"})},
      {"move", {"first", "better", "same", "worse"}},
      {"offer", {"none", "below-no-deal", "acceptable"}},
      {"progress", {"early", "middle", "late"}},
      {"result", {"deal", "no-deal"}}};
  return known;
}

Situation situation_of(const wire::RoundPage& page) {
  const View& view = page.view;
  Situation situation{{"phase", view.ending ? "over" : name_of(page.phase)},
                      {"round", page.practice ? "practice" : "real"},
                      {"progress", progress_in_words(view.course.value().progress)}};
  if (const auto* mood = latest_remark<Mood>(view.asides, view.side)) {
    situation["pleasure"] = level_in_words(mood->pleasure);
    situation["arousal"] = level_in_words(mood->arousal);
    situation["style"] = name_of(mood->style);
  }
  if (view.channels.emotions) {
    situation["signal"] = recent_signal(view, other(view.side));
    situation["own_signal"] = recent_signal(view, view.side);
  }
  judge_their_offers(view, situation);
  if (view.ending) situation["result"] = view.ending->fate == Fate::agreed ? "deal" : "no-deal";
  return situation;
}

Score own_score_of(const View& view, const Terms& terms) {
  if (terms == Terms{}) return view.course.value().no_deal;
  // An outlook would go through every outcome of a domain.
  if (const auto* bid = std::get_if<Bid>(&terms); bid != nullptr && view.brief)
    return in_points(view.brief->own.utility(view.brief->domain, bid->outcome), view.brief->points);
  Outlook outlook;
  outlook.update(view);
  return outlook.own()[outlook.find(terms)];
}

}  // namespace ctlab
