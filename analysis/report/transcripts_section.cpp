// Every dialogue as compact JSON, for page/dialogues.js to draw.
#include <algorithm>
#include <cmath>

#include "analysis/report/sections.hpp"
#include "analysis/report/viewer.hpp"
#include "analysis/results/design_json.hpp"

namespace ctlab {

namespace {

using json::Value;

std::string ending_in_words(Fate fate) {
  constexpr auto endings =
      words("deal", "offer rejected", "no offer", "turn timed out", "somebody left", "quit", "time ran out");
  static_assert(endings.size() == names(Fate{}).size());
  return std::string(endings.at(static_cast<std::size_t>(fate)));
}

std::string ending_in_words(const Round& round) {
  if (round.offer != Offer::made) return ending_in_words(Fate::no_offer);
  if (round.response == Response::accept) return ending_in_words(Fate::agreed);
  return round.response == Response::reject ? ending_in_words(Fate::rejected) : "no answer";
}

std::string formal_act_in_words(const NegotiationAct& act) {
  if (act.offer) return "Makes the final offer: " + act.offer->terms;
  return act.kind == ActKind::accept ? "Accepts" : act.kind == ActKind::reject ? "Rejects" : "Quits";
}

class ViewerDialogues {
 public:
  explicit ViewerDialogues(const Rounds& data) : data_(data) {
    word("");  // So that zero means nothing.
  }

  void add(const auto& round, const RoundEntry& entry) {
    Value row = Value::array(
        {word(entry.session), word(round.key), word(entry.condition), value_or_null(entry.period),
         word(entry.excluded && !entry.partly ? std::string(exclusion_in_words(*entry.excluded)) : "")});
    // The page is made to be passed on, so it holds nothing of somebody who withdrew consent.
    if (!round.withdrawn) row.push_back(body_of(round));
    dialogues_.push_back(std::move(row));
  }

  [[nodiscard]] bool empty() const { return dialogues_.empty(); }
  [[nodiscard]] Markup markup() const {
    return viewer_markup("dialogue", {{"words", words_.list()}, {"dialogues", dialogues_}});
  }

 private:
  int word(const std::string& text) { return words_.number(text); }

  Value line_of(const ChatMessage& message) {
    return Value::array({static_cast<int>(message.by), word(message.text), word(message.label.intent),
                         value_or_null(message.label.price), word(message.label.parser)});
  }

  Value meeting_of(const auto& round, const std::string& ending, Value lines) {
    const auto both = [](const auto& get) {
      return Value::array({get(Side::proposer), get(Side::responder)});
    };
    return {{"people", both([&](Side side) { return word(round.people[side]); })},
            {"agents", both([&](Side side) { return word(round.agents[side]); })},
            {"ratings", both([&](Side side) { return value_or_null(round.talk.ratings[side]); })},
            {"ending", word(ending)},
            {"length", round.talk.length()},
            {"lines", std::move(lines)}};
  }

  Value body_of(const Round& round) {
    Value lines = Value::array();
    for (const ChatMessage& message : round.talk.messages) lines.push_back(line_of(message));
    Value body = meeting_of(round, ending_in_words(round), std::move(lines));
    body["title"] = word("Game " + round.game_id);
    return body;
  }

  Value body_of(const Negotiation& round) {
    Value lines = Value::array();
    auto message = round.talk.messages.begin();
    for (int step = 0; step <= round.steps(); ++step) {
      for (; message != round.talk.messages.end() && message->after <= step; ++message)
        lines.push_back(line_of(*message));
      if (step == round.steps() || round.acts[step].kind == ActKind::talk) continue;
      const NegotiationAct& act = round.acts[step];
      lines.push_back(Value::array({static_cast<int>(act.by), word(formal_act_in_words(act))}));
    }
    const Listing& listing = *data_.scenarios[round.scenario].listing;
    Value body = meeting_of(round, ending_in_words(round.fate), std::move(lines));
    body["title"] = word(listing.title);
    body["listing"] = Value::array({word(listing.currency), listing.price, value_or_null(listing.target)});
    if (round.sale) body["sale"] = Value::array({round.sale->price, round.sale->utilities[buyer_side]});
    return body;
  }

  const Rounds& data_;
  ViewerWords words_;
  Value dialogues_ = Value::array();
};

}  // namespace

Section transcripts_section(const Results& results, const Rounds& data) {
  ViewerDialogues viewer(data);
  auto entry = results.account.rounds.begin();
  for (const Round& round : data.rounds) {
    if (round.talk.length() > 0) viewer.add(round, *entry);
    ++entry;
  }
  for (const Negotiation& round : data.negotiations) {
    if (round.haggling) viewer.add(round, *entry);
    ++entry;
  }
  if (viewer.empty()) return {};
  return {"Every dialogue", {viewer.markup()}};
}

}  // namespace ctlab
