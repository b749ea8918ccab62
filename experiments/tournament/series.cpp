#include "experiments/tournament/series.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "experiments/content/characters.hpp"
#include "game/error.hpp"
#include "game/lens.hpp"
#include "game/random.hpp"
#include "models/delegate/delegate_agent.hpp"
#include "models/frames/memory_of.hpp"

namespace ctlab {

namespace {

constexpr std::size_t max_reason_size = 400;

Seed seed_of_repeat(const Fixtures& fixtures, std::size_t series) {
  return derive(fixtures.seed, "repeat", fixtures.repeat_of(series));
}

/// A program may have said anything.
std::string reason_as_line(std::string reason) {
  using Text = nlohmann::json;
  if (reason.size() > max_reason_size) reason.replace(max_reason_size, std::string::npos, "...");
  std::ranges::replace_if(
      reason, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  return Text::parse(Text(reason).dump(-1, ' ', false, Text::error_handler_t::replace)).get<std::string>();
}

/// A tournament has no phase but the bidding.
bool has_channel(const Remark& remark, Channels channels) {
  if (const auto* message = std::get_if<Message>(&remark))
    return channels.chat && std::ssize(characters_of(message->text)) <= channels.chat->length;
  return std::holds_alternative<Query>(remark) || std::holds_alternative<Verdict>(remark) ||
         (channels.emotions && std::holds_alternative<Emotion>(remark));
}

}  // namespace

/// One match in progress.
struct Rivalry::Sitting {
  Bargain bargain;
  Lens lens;
  BySide<Rival*> rivals;
  Seed seed = 0;
  std::string reason;

  [[nodiscard]] Turn turn(Side side) const {
    return {.view = lens.view(bargain, side),
            .seed = derive(rivals[side]->seed, static_cast<std::int64_t>(seed), static_cast<int>(side),
                           std::ssize(bargain.history()))};
  }

  void forfeit(Side side, const std::string& why) {
    bargain.abandon(Fate::timeout, side);
    reason = reason_as_line(why);
  }

  void charge_earlier_failure(Side side) {
    std::optional<std::string>& failure = rivals[side]->failed_observing;
    if (!failure || bargain.fate()) return;
    forfeit(side, "when told how the match before ended: " + *failure);
    failure.reset();
  }

  void take_turn(Side side) {
    std::optional<Act> act;
    try {
      Agent& agent = *rivals[side]->agent;
      const Turn now = turn(side);
      act = agent.act(now);
      for (Remark& remark : agent.remarks(now, *act)) {
        if (has_channel(remark, lens.channels)) bargain.say(side, std::move(remark));
      }
      bargain.play(bargain.checked({side, lens.translate(bargain, *act)}));
    } catch (const std::runtime_error& error) {
      forfeit(side, std::string(act ? "illegal act: " : "") + error.what());
    }
  }

  void debrief(Side side) const {
    if (!rivals[side]->learns) return;
    try {
      rivals[side]->agent->observe(turn(side));
    } catch (const std::runtime_error& error) {
      // One fault costs one match.
      if (bargain.abandoned_by() != side) rivals[side]->failed_observing = error.what();
    }
  }

  void count_questions(MatchResult& result) const {
    for (const Aside& aside : bargain.asides()) {
      if (std::holds_alternative<Query>(aside.remark)) ++result.questions[aside.by];
    }
    for (const Side side : both_sides) {
      if (const int count = result.questions[side]; count > 0)
        result.question_costs[side] =
            count * price_of_question(*rivals[side]->agent, lens.view(bargain, side));
    }
  }

  void count_reasons(MatchResult& result) const {
    result.turns = bargain.turns_used();
    for (const Move& move : bargain.history()) {
      MatchReasons& counts = result.reasons[move.by];
      if (move.act.kind == ActKind::ask_reason) ++counts.asked;
      if (move.act.kind == ActKind::inform) ++counts.given;
      if (move.act.kind == ActKind::attack) ++counts.attacked;
    }
  }

  [[nodiscard]] MatchResult result(const Yardstick& yardstick) const {
    const Scenario& scenario = bargain.scenario();
    const BySide<Score> reached = bargain.deal() ? scenario.scores(*bargain.deal()) : scenario.no_deal();
    MatchResult result{.turns = static_cast<int>(bargain.history().size()),
                       .fate = *bargain.fate(),
                       .scores = bargain.scores(),
                       .no_deal = scenario.no_deal(),
                       .frontier_distance = yardstick.frontier.distance(reached),
                       .nash_distance = yardstick.nash_distance(reached),
                       .forfeit = bargain.abandoned_by(),
                       .reason = reason};
    // A deal may be an attack's alternative, which was never an offer.
    const Terms deal = bargain.deal() ? scenario.terms(*bargain.deal()) : Terms();
    const Terms* offer = bargain.deal() ? &deal : latest_offer(bargain.history());
    if (offer != nullptr && !bargain.procedure().one_shot())
      result.terms = scenario.describe(scenario.find(*offer));
    if (const auto* exchange = std::get_if<Exchange>(offer)) {
      result.give = exchange->give.letters();
      result.take = exchange->take.letters();
    }
    count_questions(result);
    if (bargain.procedure().kind == ProtocolKind::reasons) count_reasons(result);
    return result;
  }
};

Rivalry::Rivalry(const Tournament& tournament, std::size_t series)
    : tournament_(tournament), seed_(seed_of_repeat(tournament.fixtures, series)) {
  const auto [one, two] = tournament.fixtures.pair_of(series);
  // The seed ignores the partner: in one repeat all meet the same sampled person, which makes for fair
  // comparisons. Only a twin differs.
  const auto enter = [&](const AgentEntry& entry, bool twin) {
    const Seed seed = derive(seed_, twin ? "twin" : "agent", entry.name);
    return Rival{.agent = entry.make({.seed = seed, .folder = tournament.folder}),
                 .seed = derive(seed, "turns"),
                 .learns = entry.learns};
  };
  rivals_ = {enter(tournament.entries[one], false), enter(tournament.entries[two], one == two)};
}

MatchResult Rivalry::play(const std::shared_ptr<const Scenario>& scenario, const std::string& id,
                          const Yardstick& yardstick, Side seat) {
  Sitting sitting{.bargain = Bargain(scenario, tournament_.procedure),
                  .lens = {.kind = tournament_.fixtures.view,
                           .feedback = tournament_.feedback,
                           .secret = tournament_.fixtures.secret,
                           .channels = tournament_.channels},
                  .seed = derive(seed_, id)};
  sitting.rivals[seat] = &rivals_.front();
  sitting.rivals[other(seat)] = &rivals_.back();
  if (sitting.lens.kind == ViewKind::table)
    sitting.lens.cell_order = Random(derive(sitting.seed, "cells")).permutation(scenario->outcome_count());

  for (const Side side : both_sides) sitting.charge_earlier_failure(side);
  while (const std::optional<Side> side = sitting.bargain.turn()) sitting.take_turn(*side);
  for (const Side side : both_sides) sitting.debrief(side);
  MatchResult result = sitting.result(yardstick);
  result.position = ++played_;
  return result;
}

Shared<BySide<std::string>> Rivalry::memories(Side seat) const {
  BySide<std::string> files;
  files[seat] = memory_of(*rivals_.front().agent).value_or("");
  files[other(seat)] = memory_of(*rivals_.back().agent).value_or("");
  if (files.proposer.empty() && files.responder.empty()) return {};
  return Shared(std::move(files));
}

Series play_series(const Tournament& tournament, std::size_t series, const MatchWatcher& watch) {
  const Fixtures& fixtures = tournament.fixtures;
  const Seed seed = seed_of_repeat(fixtures, series);
  std::vector<int> order(fixtures.scenarios.size());
  std::iota(order.begin(), order.end(), 0);
  if (tournament.shuffled) Random(derive(seed, "order")).shuffle(order);

  // Who opens a scenario goes by lot, and by name, not by the order of the file.
  const auto [one, two] = fixtures.pair_of(series);
  const int swapped = fixtures.agents[one].name > fixtures.agents[two].name ? 1 : 0;
  Random lots(derive(seed, "openers"));

  Rivalry rivalry(tournament, series);
  Series results(fixtures.series_length());
  for (const int index : order) {
    const std::shared_ptr<const Scenario> scenario = tournament.scenario(index);
    const Yardstick& yardstick = tournament.yardsticks->of(index, *scenario);
    const int opener = lots.below(2) ^ swapped;
    for (const int seat : {opener, 1 - opener}) {
      MatchResult& result = results[2 * index + seat];
      result = rivalry.play(scenario, fixtures.scenarios[index], yardstick, both_sides[seat]);
      if (fixtures.repeat_of(series) == 0 && result.position == std::ssize(results))
        result.memories = rivalry.memories(both_sides[seat]);
      if (watch) watch(fixtures.seats(series, seat), result);
    }
  }
  return results;
}

}  // namespace ctlab
