#include "models/dialogue/act_sequences.hpp"

#include <algorithm>
#include <cmath>

#include "models/dialogue/rule_parser.hpp"

namespace ctlab::dialogue {

namespace {

std::vector<double> bids_among(const std::vector<SpokenLine>& lines) {
  std::vector<double> bids;
  for (const SpokenLine& line : lines) {
    if (line.act.price) bids.push_back(*line.act.price);
  }
  return bids;
}

/// A sum is a bid if its label says so, and it is of the same order as the others.
std::vector<SpokenLine> labelled_lines(const Dialogue& dialogue) {
  const std::vector<SpeechAct> acts = RuleParser().parse(dialogue.texts);
  std::vector<SpokenLine> lines(acts.size());
  for (std::size_t i = 0; i < acts.size(); ++i) {
    const Intent label = dialogue.labels.at(i);
    const double sum = acts[i].price.value_or(0);
    const bool bids = (puts_a_price(label) || label == Intent::agree) && sum >= 1 && sum < Listing::max_price;
    lines[i].act = {label, bids ? acts[i].price : std::nullopt};
  }
  std::vector<double> bids = bids_among(lines);
  if (bids.empty()) return {};
  std::ranges::sort(bids);
  const double median = bids[bids.size() / 2];
  for (SpokenLine& line : lines) {
    if (line.act.price && (*line.act.price < median / 3 || *line.act.price > 3 * median))
      line.act.price.reset();
  }
  return lines;
}

void infer_speakers(std::vector<SpokenLine>& lines, double last_bid) {
  const auto tells = [&](const SpokenLine& line) { return line.act.price && *line.act.price != last_bid; };
  const auto bidder = [&](const SpokenLine& line) {
    return line.act.price < last_bid ? buyer_side : seller_side;
  };
  const auto first = std::ranges::find_if(lines, tells);
  Side next = buyer_side;
  if (first != lines.end()) next = (first - lines.begin()) % 2 == 0 ? bidder(*first) : other(bidder(*first));
  for (SpokenLine& line : lines) {
    line.by = tells(line) ? bidder(line) : next;
    next = other(line.by);
  }
}

std::optional<Choice> nearest_step(const Choices& choices, double price) {
  std::optional<Choice> nearest;
  double least = 0;
  for (int step = first_step; step < choice_count; ++step) {
    const double distance = std::abs(choices.prices[step].value_or(0) - price);
    if (!choices.open[step] || (nearest && distance >= least)) continue;
    nearest = static_cast<Choice>(step);
    least = distance;
  }
  return nearest;
}

std::optional<Choice> choice_behind(const Position& at, const Choices& choices, const SpeechAct& act) {
  if (act.price) {
    if (act.price == at.theirs().bid) return Choice::agree;
    if (act.price == choices.prices.of(Choice::insist)) return Choice::insist;
    return act.price == at.own().bid ? std::nullopt : nearest_step(choices, *act.price);
  }
  for (int index = 0; index <= static_cast<int>(Choice::refuse); ++index) {
    const auto choice = static_cast<Choice>(index);
    if (at.speech_act(choices, choice).intent == act.intent) return choice;
  }
  return act.intent == Intent::insist ? std::optional(Choice::insist) : std::nullopt;
}

}  // namespace

ActSequence act_sequence_of(const Dialogue& dialogue) {
  ActSequence sequence{.lines = labelled_lines(dialogue)};
  const std::vector<double> bids = bids_among(sequence.lines);
  if (bids.empty()) return sequence;
  infer_speakers(sequence.lines, bids.back());
  const auto [lowest, highest] = std::ranges::minmax(bids);
  // A seller who names the first price mostly names the listed one; else the listing lies above every bid.
  sequence.listing.price = bids.front() > bids.back() ? highest : 1.1 * highest;
  sequence.listing.target = std::min(lowest, 0.9 * sequence.listing.price);
  for (SpokenLine& line : sequence.lines) {
    if (line.act.price) line.act.price = sequence.listing.nearest(*line.act.price);
  }
  return sequence;
}

std::vector<Decision> decisions_in(const ActSequence& sequence) {
  std::vector<Decision> decisions;
  Standing standing;
  const auto keep = [&](const Position& at, const Choices& choices, std::optional<Choice> choice) {
    if (choice && choices.open.of(*choice) && standing.spoke_last != at.side)
      decisions.push_back({situation_of(at, choices), *choice});
  };
  for (const SpokenLine& line : sequence.lines) {
    const Position at{sequence.listing, line.by, standing};
    SpeechAct act = line.act;
    if (act.intent == Intent::agree && !act.price && standing.bid_last == other(line.by))
      act.price = at.theirs().bid;
    const Choices choices = at.choices();
    keep(at, choices, choice_behind(at, choices, act));
    standing.add(line.by, act);
    if (standing.agreed()) return decisions;
  }
  if (standing.spoke_last) {
    const Position at{sequence.listing, other(*standing.spoke_last), standing};
    keep(at, at.choices(), Choice::final_offer);
  }
  return decisions;
}

}  // namespace ctlab::dialogue
