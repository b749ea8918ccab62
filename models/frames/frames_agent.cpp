#include "models/frames/frames_agent.hpp"

#include "game/protocol.hpp"
#include "game/random.hpp"
#include "models/agents/stakes.hpp"
#include "models/frames/frames_file.hpp"
#include "models/frames/framing.hpp"
#include "models/frames/memory_of.hpp"

namespace ctlab::frames {

namespace {

/// Below this chance of an answer, a question is considered ever more rarely.
constexpr double hopeful_chance = 0.3;
/// A new value moves as if it had been seen so often before.
constexpr int presumed_visits = 4;

/// One of this side's turns, gone over again after the round.
struct PastTurn {
  std::size_t move = 0;
  std::string situation;
  std::vector<Framing> framings;
};

/// The view as it was before `view.history[count]`. `view` has fewer moves, and is brought forward.
void advance_view(View& view, const View& ended, std::size_t count) {
  const Course& end = *ended.course;
  const Protocol& protocol = protocol_of(end.protocol);
  const int turns = most_turns_of(end);
  view.history.insert(view.history.end(), ended.history.begin() + std::ssize(view.history),
                      ended.history.begin() + static_cast<std::ptrdiff_t>(count));
  Course& course = *view.course;
  course.turns_used = protocol.turns_used(view.history);
  course.progress = course.turns_used / (turns - 1.0);
  // The times of the moves are not in a view.
  if (end.time_limit > 0)
    course.progress =
        std::max(course.progress, end.progress * course.turns_used / std::max(end.turns_used, 1));
  view.legal = protocol.legal(view.history, turns - course.turns_used);
}

class FramesAgent final : public Agent {
 public:
  FramesAgent(Repertoire repertoire, bool learns)
      : repertoire_(std::move(repertoire)), scripts_(scripts_of(repertoire_)), learns_(learns) {
    expectations_.emplace(repertoire_, scripts_);
  }

  Act act(const Turn& turn) override {
    outlook_.update(turn.view);
    const Position position(turn.view, outlook_, *expectations_);
    std::vector<Framing> open = framings(position, scripts_, repertoire_.settings);
    Random random(turn.seed);
    if (position.shortlist().empty() || !random.chance(readiness_to_ask()))
      std::erase_if(open, [](const Framing& each) { return each.act.kind == ActKind::ask_reason; });
    return open.empty() ? unframed_act(position) : draw(open, position.situation(), random);
  }

  void observe(const Turn& ended) override {
    const View& end = ended.view;
    if (!learns_ || !end.course || end.history.empty()) return;
    std::vector<PastTurn> turns;
    std::vector<Binding> pitches(end.history.size());
    std::vector<double> shares;
    View view = end;
    view.history.clear();
    for (std::size_t index = 0; index < end.history.size(); ++index) {
      const Move& move = end.history[index];
      if (move.by != end.side) continue;
      advance_view(view, end, index);
      outlook_.update(view);
      const Position position(view, outlook_, *expectations_);
      turns.push_back({index, position.situation(), framings(position, scripts_, repertoire_.settings)});
      if (const std::optional<double> share = position.share_kept()) shares.push_back(*share);
      if (move.act.has_terms())
        pitches[index] = position.pitch(move.act.kind, outlook_.find(move.act.terms)).point();
    }
    outlook_.update(end);
    const Position position(end, outlook_, *expectations_);
    if (const std::optional<double> reward = reward_of(position)) learn_values(turns, end.history, *reward);
    for (const double share : shares) learn_value(late_offers, 0, share - chance_of_own_offer, 1);
    for (std::size_t start = 0; start + 1 < end.history.size(); ++start) {
      if (end.history[start].act.kind == ActKind::offer)
        learn_case(position, std::span(end.history).subspan(start), std::span(pitches).subspan(start));
    }
    repertoire_.rounds = std::min(repertoire_.rounds + 1, most_count);
    expectations_.emplace(repertoire_, scripts_);
  }

  [[nodiscard]] std::optional<std::string> memory() const {
    return learns_ ? std::optional(print_frames(repertoire_)) : std::nullopt;
  }

 private:
  [[nodiscard]] double readiness_to_ask() const {
    return std::pow(std::min(expectations_->chance_of_reason() / hopeful_chance, 1.0), 3);
  }

  [[nodiscard]] double value_of(const Framing& framing, const std::string& situation) const {
    const auto row = repertoire_.values.find(situation);
    if (framing.closes || row == repertoire_.values.end()) return framing.expected;
    const auto worth = row->second.find(repertoire_.frames[framing.frame].name);
    return framing.expected + (worth == row->second.end() ? 0 : worth->second.value);
  }

  /// Boltzmann exploration. Frames that ask for the same act count once, as the best of them.
  [[nodiscard]] Act draw(const std::vector<Framing>& open, const std::string& situation,
                         Random& random) const {
    std::vector<Act> acts;
    std::vector<double> values;
    for (const Framing& framing : open) {
      const auto place = std::ranges::find(acts, framing.act) - acts.begin();
      const double value = value_of(framing, situation);
      if (place == std::ssize(acts)) {
        acts.push_back(framing.act);
        values.push_back(value);
      }
      values[place] = std::max(values[place], value);
    }
    const double best = std::ranges::max(values);
    for (double& value : values) value = std::exp((value - best) / repertoire_.settings.temperature);
    return acts[random.weighted(values)];
  }

  /// None for a round that was cut short, or whose end this seat was not shown.
  [[nodiscard]] std::optional<double> reward_of(const Position& position) const {
    const View& end = position.view();
    const std::optional<Fate> fate = protocol_of(end.course->protocol).fate(end.history);
    if (!fate) return std::nullopt;
    if (fate != Fate::agreed)
      return position.utility(end.course->discount.of(end.course->no_deal, end.course->progress));
    const bool conceded = end.history.back().act.kind == ActKind::concede;
    return position.utility_of_deal(
        outlook_.find(conceded ? end.history[end.history.size() - 2].act.terms : *end.standing_offer()));
  }

  void learn_value(const std::string& situation, int frame, double surprise, int presumed) {
    Worth& worth = repertoire_.values[situation][repertoire_.frames[frame].name];
    worth.visits = std::min(worth.visits + 1, most_count);
    const double rate = std::max(1.0 / (worth.visits + presumed), repertoire_.settings.learning_rate);
    worth.value = tidy(std::lerp(worth.value, surprise, rate));
  }

  /// Q-learning from the last turn back. Each frame that asked for the act that was made learns from it.
  void learn_values(const std::vector<PastTurn>& turns, const std::vector<Move>& history, double target) {
    for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
      std::optional<double> best;
      for (const Framing& framing : turn->framings) {
        const bool made = framing.act == history[turn->move].act;
        if (made && !framing.closes)
          learn_value(turn->situation, framing.frame, target - framing.expected, presumed_visits);
        if (made || framing.act.kind != ActKind::ask_reason || readiness_to_ask() == 1)
          best = std::max(best.value_or(-INFINITY), value_of(framing, turn->situation));
      }
      target = best.value_or(target);
    }
  }

  /// Files what followed an offer under the frame that it kept to longest, or else fits most closely.
  void learn_case(const Position& position, std::span<const Move> moves, std::span<const Binding> pitches) {
    const Side self = position.view().side;
    std::tuple<int, bool, int> closest;
    std::size_t chosen = 0;
    for (std::size_t index = 0; index < scripts_.size(); ++index) {
      const Script& script = scripts_[index];
      const int reached = lines_followed(script, moves);
      if (reached < std::get<0>(closest)) continue;
      int met = 0;
      for (int step = 0; step < reached; ++step) {
        for (const Requirement& requirement : script[step].requirements)
          met += position.holds(requirement, script, moves, moves[step].by) ? 1 : -1;
      }
      const std::tuple fit{reached, reached == std::ssize(script), met};
      if (fit > closest) chosen = index;
      closest = std::max(closest, fit);
    }
    Frame& frame = repertoire_.frames[chosen];
    Case enacted{Substitution(frame.variables.size()),
                 {Atom{"self", {moves.front().by == self ? "A" : "B"}}},
                 std::get<0>(closest)};
    // A later offer opens a case of its own.
    for (int step = 0; step < enacted.reached; ++step) {
      const Line& line = scripts_[chosen][step];
      if (step == 0 || (line.proposes && line.act == ActKind::attack))
        enacted.bindings[line.variable] = pitches[step];
    }
    remember(frame, std::move(enacted), repertoire_.settings);
  }

  Repertoire repertoire_;
  std::vector<Script> scripts_;
  bool learns_;
  std::optional<Expectations> expectations_;
  Outlook outlook_;
};

}  // namespace

}  // namespace ctlab::frames

namespace ctlab {

std::unique_ptr<Agent> frames_agent(frames::Repertoire repertoire, bool learns) {
  return std::make_unique<frames::FramesAgent>(std::move(repertoire), learns);
}

std::optional<std::string> memory_of(const Agent& agent) {
  const auto* learner = dynamic_cast<const frames::FramesAgent*>(&agent);
  return learner != nullptr ? learner->memory() : std::nullopt;
}

}  // namespace ctlab
