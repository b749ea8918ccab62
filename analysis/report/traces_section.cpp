// Every negotiation as compact JSON, for page/negotiations.js to draw.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/report/sections.hpp"
#include "analysis/report/viewer.hpp"

namespace ctlab {

namespace {

using json::Value;

long thousandths(double utility) { return std::lround(1000 * utility); }

Value flat_points(const std::vector<BySide<double>>& points) {
  Value flat = Value::array();
  for (const BySide<double>& point : points) {
    for (const Side side : both_sides) flat.push_back(thousandths(point[side]));
  }
  return flat;
}

std::string spaced(std::string name) {
  std::ranges::replace(name, '-', ' ');
  return name;
}

/// An entry in a negotiation's list. A further kind needs only to be added by `lines_of`.
struct TraceLine {
  std::string kind;  ///< Only an "act" takes a turn; "dialogue" shares that of its reason.
  std::optional<Side> by;
  std::string text;
  std::optional<ValuedOutcome> about;
  std::string tag;
  double seconds = 0;
  std::string note;
  std::optional<ValuedOutcome> noted;
};

void describe_dialogue(TraceLine& line, const NegotiationAct& act) {
  if (act.claim_true) {
    line.text = fmt::format("Names a {}: “{}”", name_of(act.claim.kind), act.claim_words);
    line.tag = *act.claim_true ? "true" : "untrue";
  } else if (act.alternative) {
    line.text = "Suggests an alternative";
    line.about = act.alternative;
    line.tag = act.meets_claim.value_or(false) ? "meets it" : "does not meet it";
  }
}

TraceLine line_of(const NegotiationAct& act) {
  constexpr auto verbs =
      words("Offers", "Passes", "Accepts", "Rejects", "Walks away", "Asks why", "Gives a reason",
            "Gives no reason", "Doubts the reason", "Concedes", "Insists on the offer", "Talks");
  static_assert(verbs.size() == names(ActKind{}).size());
  TraceLine line{"act",
                 act.by,
                 std::string(verbs.at(static_cast<std::size_t>(act.kind))),
                 act.offer,
                 act.move ? name_of(*act.move) : "",
                 act.at_ms / 1000};
  describe_dialogue(line, act);
  if (!act.counsel) return line;
  const bool followed = act.followed().value_or(false);
  constexpr auto reasons =
      words("as an opening", "in answer to the other's move", "as the other has not moved",
            "as the other's offer is worse than no deal", "as the deadline is near",
            "as the offer is as good as the next bid", "as delay would cost more", "as it is the last chance",
            "as nothing within reach beats no deal");
  static_assert(reasons.size() == names(wire::Counsel::Reason{}).size());
  line.note = fmt::format("{} the advice to {}, {}.", followed ? "Follows" : "Departs from",
                          spaced(name_of(act.counsel->act)),
                          reasons.at(static_cast<std::size_t>(act.counsel->reason)));
  if (!followed && act.counsel->act == ActKind::offer) line.noted = act.counsel->bid;
  return line;
}

/// A question and its answer share a line, with the outcome that was chosen first.
void describe_verdict(TraceLine& line, const NegotiationAside& aside) {
  constexpr auto verbs = words("prefers", "prefers", "finds equal", "skips", "does not answer on");
  static_assert(verbs.size() == names(Verdict::Choice{}).size());
  const Verdict::Choice choice = std::get<Verdict>(aside.remark).choice;
  line.text = fmt::format("{}, {}", aside.refining ? "To refine the profile" : "Asked by the delegate",
                          verbs.at(static_cast<std::size_t>(choice)));
  line.about = aside.first;
  line.noted = aside.second;
  if (choice == Verdict::Choice::second) std::swap(line.about, line.noted);
  line.note =
      aside.truthful.value_or(true) ? "Compared with" : "The true scores say otherwise. Compared with";
}

TraceLine line_of(const NegotiationAside& aside) {
  constexpr auto verbs = words("States priorities: ", "Is asked: ", "", "Profile as ",
                               "Mood: ", "Signals: ", "Tip: ", "", "Rates the partner's human-likeness: ");
  static_assert(verbs.size() == names(AsideKind{}).size());
  TraceLine line{"aside", aside.by, std::string(verbs.at(aside.remark.index())) + aside.words};
  if (!heard_by_both(aside.remark)) line.kind = line.tag = "private";
  if (aside.kind() == AsideKind::priorities && aside.words.empty()) line.text = "States no priorities";
  if (aside.kind() == AsideKind::verdict) describe_verdict(line, aside);
  if (aside.accuracy)
    line.text += fmt::format(", with a correlation of {:.2f} with the true one", *aside.accuracy);
  return line;
}

TraceLine line_of(const ChatMessage& message) {
  TraceLine line{"aside", message.by, fmt::format("Writes: “{}”", message.text)};
  if (!message.label.intent.empty())
    line.note =
        fmt::format("Model-labelled as {}, by the parser “{}”.", message.label.intent, message.label.parser);
  return line;
}

/// Whether it is a query that the line of its verdict will show.
bool is_answered(const NegotiationAside& aside, std::span<const NegotiationAside> later) {
  if (aside.kind() != AsideKind::query) return false;
  const auto next = std::ranges::find_if(
      later, [&](const NegotiationAside& each) { return each.by == aside.by && each.first; });
  return next != later.end() && next->kind() == AsideKind::verdict;
}

std::vector<TraceLine> lines_of(const Negotiation& round) {
  std::vector<TraceLine> lines;
  auto aside = round.asides.begin();
  auto message = round.talk.messages.begin();
  for (int step = 0; step <= round.steps(); ++step) {
    for (; aside != round.asides.end() && aside->after <= step; ++aside) {
      if (!is_answered(*aside, {aside + 1, round.asides.end()})) lines.push_back(line_of(*aside));
    }
    for (; message != round.talk.messages.end() && message->after <= step; ++message)
      lines.push_back(line_of(*message));
    if (step == round.steps()) break;
    lines.push_back(line_of(round.acts[step]));
    if (round.with_reasons && round.turns_in(step + 1) == round.turns_in(step))
      lines.back().kind = "dialogue";
    if (lines.back().kind == "act" && round.acts[step].kind == ActKind::concede)
      lines.back().text += ": the alternative is the deal";
  }
  constexpr auto closings = words("", "No search for a better deal, as a side did not consent",
                                  "The search found no deal that is better for both",
                                  "Closing offer, declined", "Closing offer, taken by both");
  if (round.closing != wire::Closing::none)
    lines.push_back({"closing", std::nullopt,
                     std::string(closings.at(static_cast<std::size_t>(round.closing))), round.closing_offer});
  if (round.ended_by && (round.fate == Fate::timeout || round.fate == Fate::dropout))
    lines.push_back({"closing", round.ended_by,
                     round.fate == Fate::timeout ? "Lets the turn run out" : "Leaves or forfeits"});
  for (const Side side : both_sides) {
    if (const std::optional<int>& rating = round.talk.ratings[side])
      lines.push_back(line_of(NegotiationAside{.by = side,
                                               .remark = Likeness{*rating},
                                               .words = fmt::format("{} of {}", *rating, Likeness::points)}));
  }
  return lines;
}

class ViewerNegotiations {
 public:
  explicit ViewerNegotiations(const Rounds& data) : data_(data), outcome_numbers_(data.scenarios.size()) {
    word("");  // So that zero means nothing.
    for (const NegotiatedScenario& scenario : data.scenarios) {
      scenarios_.push_back({{"id", scenario.id},
                            {"title", scenario.title},
                            {"roles", Value::array({scenario.roles.proposer, scenario.roles.responder})},
                            {"count", scenario.scenario->outcome_count()},
                            {"sample", flat_points(scenario.sample)},
                            {"frontier", flat_points(scenario.frontier.points())},
                            {"no_deal", flat_points({scenario.no_deal})},
                            {"nash", flat_points({scenario.nash})},
                            {"kalai", flat_points({scenario.kalai})},
                            {"outcomes", Value::array()}});
    }
  }

  void add(const Negotiation& round, const RoundEntry& entry) {
    Value row = Value::array({word(entry.session), word(round.key), word(entry.condition),
                              entry.period ? Value(*entry.period) : Value(),
                              word(entry.excluded ? std::string(exclusion_in_words(*entry.excluded)) : "")});
    // The page is made to be passed on, so it holds nothing of somebody who withdrew consent.
    if (!round.withdrawn) row.push_back(body_of(round));
    negotiations_.push_back(std::move(row));
  }

  [[nodiscard]] Markup markup() const {
    return viewer_markup(
        "negotiation",
        {{"words", words_.list()}, {"scenarios", scenarios_}, {"negotiations", negotiations_}});
  }

 private:
  int word(const std::string& text) { return words_.number(text); }

  /// Its place among those of its scenario that anybody mentioned, or -1.
  int outcome(const Negotiation& round, const std::optional<ValuedOutcome>& valued) {
    if (!valued) return -1;
    std::map<Outcome, int>& numbers = outcome_numbers_[round.scenario];
    const auto [found, added] = numbers.try_emplace(valued->outcome, numbers.size());
    if (added) {
      scenarios_[round.scenario]["outcomes"].push_back(
          Value::array({valued->terms, thousandths(valued->utilities.proposer),
                        thousandths(valued->utilities.responder)}));
    }
    return found->second;
  }

  Value body_of(const Negotiation& round) {
    Value lines = Value::array();
    for (const TraceLine& line : lines_of(round)) {
      Value& row = lines.emplace_back(
          Value::array({word(line.kind), line.by ? static_cast<int>(*line.by) : -1, word(line.text),
                        outcome(round, line.about), word(line.tag), std::lround(line.seconds)}));
      if (!line.note.empty()) row.push_back(word(line.note));
      if (line.noted) row.push_back(outcome(round, line.noted));
    }
    const BySide<bool> participant = participants_of(data_, round);
    const auto mark = [&](Side side) {
      if (!round.agents[side].empty()) return word("the agent " + round.agents[side]);
      if (!participant[side]) return word("played by the server");
      if (round.delegated[side]) return word("played by their delegate");
      return word(round.advised[side] ? "advised" : "");
    };
    const auto points = [&](Side side) { return std::round(10 * round.scores[side]) / 10; };
    return {
        {"scenario", round.scenario},
        {"people", Value::array({word(round.people.proposer), word(round.people.responder)})},
        {"marks", Value::array({mark(Side::proposer), mark(Side::responder)})},
        {"fate", word(spaced(name_of(round.fate)))},
        {"turns", round.turns()},
        {"deal", outcome(round, round.deal)},
        {"utilities", flat_points({round.discounted_utilities})},
        {"points", Value::array({points(Side::proposer), points(Side::responder)})},
        {"distances", Value::array({thousandths(round.frontier_distance), thousandths(round.nash_distance)})},
        {"lines", std::move(lines)}};
  }

  const Rounds& data_;
  ViewerWords words_;
  std::vector<std::map<Outcome, int>> outcome_numbers_;
  Value scenarios_ = Value::array();
  Value negotiations_ = Value::array();
};

}  // namespace

Section traces_section(const Results& results, const Rounds& data) {
  ViewerNegotiations viewer(data);
  for (std::size_t i = 0; i < data.negotiations.size(); ++i) {
    if (!data.negotiations[i].haggling)
      viewer.add(data.negotiations[i], results.account.rounds.at(data.rounds.size() + i));
  }
  return {"Every negotiation", {viewer.markup()}};
}

}  // namespace ctlab
