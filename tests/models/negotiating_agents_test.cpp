#include "game/generator.hpp"
#include "game/trails_scenario.hpp"
#include "models/agents/classic.hpp"
#include "models/agents/conceder.hpp"
#include "tests/models/duels.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace ctlab::testing {
namespace {

using Why = wire::Counsel::Reason;

/// The proposer has 0.04 a slice of 20, the responder the rest, and both have 0.05 for each of 4 extras.
std::shared_ptr<const Scenario> pie(double reservation = 0, double discount = 1) {
  std::vector<Issue> issues{{"slices", {}}, {"extras", {"0", "1", "2", "3", "4"}}};
  Profile first{{0.8, 0.2}, {{}, {0, 0.25, 0.5, 0.75, 1}}, reservation, discount};
  Profile second = first;
  for (int slices = 0; slices <= 20; ++slices) {
    issues[0].values.push_back(std::to_string(slices));
    first.evaluations[0].push_back(slices / 20.0);
    second.evaluations[0].push_back(1 - slices / 20.0);
  }
  return std::make_shared<DomainScenario>(DomainCase{.domain = Domain(issues), .profiles = {first, second}});
}

constexpr Outcome cut(int slices, int extras = 4) { return 5 * slices + extras; }

Bargain after_bids(const std::vector<Outcome>& bids, Procedure procedure = alternating_turns(1000),
                   std::shared_ptr<const Scenario> scenario = pie()) {
  Bargain bargain(std::move(scenario), procedure);
  for (const Outcome bid : bids) bargain.play(bargain.checked({*bargain.turn(), {ActKind::offer, Bid{bid}}}));
  return bargain;
}

MirrorMove mirrors(const Bargain& bargain) {
  const View view = Lens{}.view(bargain, *bargain.turn());
  Outlook outlook;
  outlook.update(view);
  return mirror_move(outlook, view);
}

TEST_CASE("mirroring answers each class of move as the paper says") {
  using enum MoveClass;
  struct Case {
    Outcome from, to;
    MoveClass theirs;
    Outcome last, next;
    MoveClass ours;
  };
  // Both last bids are worth 0.6 to the mirror; only the first is on the frontier.
  const Outcome efficient = cut(10);
  const Outcome wasteful = cut(15, 0);
  const Case each = GENERATE_COPY(values<Case>({
      {cut(5, 2), cut(7, 2), concession, efficient, cut(8), concession},
      {cut(5, 2), cut(5, 0), unfortunate, efficient, cut(8), concession},
      {cut(5, 2), cut(4, 1), unfortunate, efficient, cut(9), concession},  // Smaller than a slice.
      {cut(5, 2), cut(3, 2), selfish, efficient, cut(12), selfish},
      {cut(5, 2), cut(3, 2), selfish, wasteful, cut(12), fortunate},
      {cut(5, 2), cut(5, 4), fortunate, wasteful, cut(13), fortunate},
      {cut(5, 2), cut(5, 4), fortunate, efficient, efficient, silent},
      {cut(5, 0), cut(10, 4), nice, wasteful, efficient, nice},
      {cut(5, 2), cut(5, 2), silent, efficient, efficient, silent},
  }));
  CAPTURE(name_of(each.theirs), each.last);
  const auto class_of = [scenario = pie()](Side by, Outcome from, Outcome to) {
    const auto change = [&](Side side) { return scenario->scores(to)[side] - scenario->scores(from)[side]; };
    return classify_move(change(by), change(other(by)));
  };
  REQUIRE(class_of(Side::responder, each.from, each.to) == each.theirs);
  const Outcome next =
      mirrors(after_bids({cut(20), cut(0), cut(18), each.from, each.last, each.to})).bid.value();
  CHECK(next == each.next);
  CHECK(class_of(Side::proposer, each.last, next) == each.ours);
}

/// Always bids its best, and takes nothing.
class Hardliner final : public Agent {
 public:
  Act act(const Turn& turn) override {
    if (turn.view.legal.front() != ActKind::offer) return {ActKind::reject};
    outlook_.update(turn.view);
    return {ActKind::offer, outlook_.terms(outlook_.ranked().front())};
  }

 private:
  Outlook outlook_;
};

TEST_CASE("until its deadline rule applies, mirroring concedes only its opening amount to a hardliner") {
  const Side side = GENERATE(Side::proposer, Side::responder);
  const bool secret = GENERATE(false, true);
  int opened = 0;
  int hurried = 0;
  for (const auto& scenario : drawn_domains(3, 20)) {
    const auto mirror = mirror_agent();
    Hardliner hardliner;
    BySide<Agent*> agents{&hardliner, &hardliner};
    agents[side] = mirror.get();
    const Bargain end = play_out(Bargain(scenario, alternating_turns(41)), {.secret = secret}, agents);
    const Score bound = 1 - mirror_opening_concession * (1 - scenario->no_deal()[side]) - 1e-6;
    for (int turn = 0; turn < end.turns_used(); ++turn) {
      const Move& move = end.history()[turn];
      if (move.by != side || move.act.kind != ActKind::offer) continue;
      const Score own = scenario->scores(scenario->find(move.act.terms))[side];
      CHECK(own > scenario->no_deal()[side]);
      if (turn / 40.0 > mirror_deadline_start) {
        hurried += own < bound;
      } else {
        CHECK(own >= bound);
        opened += own < 1 - 1e-6;
      }
    }
  }
  CHECK(opened > 0);
  CHECK(hurried > 0);
}

TEST_CASE("mirroring opens with its best, concedes once, holds, and ends at an even split") {
  CHECK(mirrors(after_bids({})).bid == cut(20));
  const MirrorMove second = mirrors(after_bids({cut(20), cut(0)}));
  CHECK((second.bid == cut(18) && second.reason == Why::opening));
  const MirrorMove third = mirrors(after_bids({cut(20), cut(0), cut(18), cut(0)}));
  CHECK((third.bid == cut(18) && third.reason == Why::hold));
  const MirrorMove last = mirrors(after_bids({cut(20), cut(0), cut(18), cut(0)}, alternating_turns(6)));
  CHECK((last.bid == cut(10) && last.reason == Why::deadline_near));
}

TEST_CASE("mirroring accepts, rejects and leaves for the reason that it gives") {
  const auto does = [](const Bargain& bargain, ActKind act, Why reason) {
    const MirrorMove move = mirrors(bargain);
    return move.act == act && move.reason == reason;
  };
  CHECK(does(after_bids({cut(20), cut(19)}), ActKind::accept, Why::as_good_as_next));
  CHECK(does(after_bids({cut(15)}, alternating_turns(2), pie(0.3)), ActKind::accept, Why::last_chance));
  CHECK(does(after_bids({cut(20)}, alternating_turns(2), pie(0.3)), ActKind::reject, Why::below_no_deal));
  CHECK(does(after_bids({}, alternating_turns(20), pie(0.7)), ActKind::walk_away, Why::nothing_better));
  // 0.88 now, or at best 1 * 0.01^(1/19) = 0.78 a turn later.
  CHECK(does(after_bids({cut(3)}, alternating_turns(20)), ActKind::offer, Why::opening));
  CHECK(does(after_bids({cut(3)}, alternating_turns(20), pie(0, 0.01)), ActKind::accept, Why::delay_costs));

  Bargain timed = after_bids({cut(20), cut(0), cut(18), cut(0)}, {ProtocolKind::alternating, 0, 100'000});
  timed.set_elapsed(10'000);
  CHECK(mirrors(timed).act == ActKind::offer);
  timed.set_elapsed(90'000);
  CHECK(does(timed, ActKind::accept, Why::last_chance));
}

TEST_CASE("against itself mirroring agrees, near the frontier") {
  CHECK(gap_to_frontier(*pie(), pie()->scores(cut(10, 3))) == Approx(std::hypot(0.05, 0.05)));
  SelfPlay drawn;
  drawn.add(drawn_domains(4, 40), 20);
  CHECK(drawn.agreement() >= 0.9);
  CHECK(drawn.mean_gap() <= 0.03);

  const auto folder = reference_file("data/genius");
  if (!folder) return;
  SelfPlay genius;
  for (const char* name : {"employment", "laptop", "itex_cypress", "england_zimbabwe", "barter_c", "jobs"})
    genius.add(genius_both_ways(*folder / name), 20);
  CHECK(genius.agreement() >= 0.9);
  CHECK(genius.mean_gap() <= 0.03);
}

TEST_CASE("a time-dependent agent follows its curve down to its reservation value") {
  // At progress 1/4 the targets are 1 - 0.6 * (1/1024, 1/4, 1/2) = 0.9994, 0.85 and 0.7.
  const auto [exponent, own] = GENERATE(
      table<double, Score>({{boulware_exponent, 1.0}, {linear_exponent, 0.85}, {conceder_exponent, 0.7}}));
  const auto scenario = pie(0.4);
  const auto act = [&, agent = time_dependent_agent(exponent)](const std::vector<Outcome>& bids, int turns) {
    return agent->act({Lens{}.view(after_bids(bids, alternating_turns(turns), scenario), Side::proposer)});
  };
  const Score offered = scenario->scores(scenario->find(act({cut(20), cut(0)}, 9).terms)).proposer;
  CHECK(offered == Approx(own).margin(0.0101));
  CHECK(offered >= own - 1e-9);
  CHECK(act({cut(20), cut(20)}, 9).kind == ActKind::accept);
  CHECK(act({cut(20), cut(5)}, 3).kind == ActKind::accept);
  CHECK(act({cut(20), cut(4)}, 3).kind == ActKind::reject);
}

TEST_CASE("the agents negotiate legally in every view, and none but random takes less than no deal") {
  const ViewKind kind = GENERATE(ViewKind::task, ViewKind::table, ViewKind::task_with_payoffs);
  const bool secret = GENERATE(false, true);
  Scenarios scenarios{drawn_domain(5), pie(1)};
  scenarios.reserve(4);
  for (const Game& game : generate_games({.own_goals = true}, 2, 5))
    scenarios.push_back(std::make_shared<TrailsScenario>(game));
  const std::array agents{mirror_agent(), time_dependent_agent(0.2), time_dependent_agent(2), random_agent()};
  int deals = 0;
  for (const auto& scenario : scenarios) {
    const Lens lens{kind, {}, Random(6).permutation(scenario->outcome_count()), secret};
    for (std::size_t pair = 0; pair < 16; ++pair) {
      const Procedure procedure = alternating_turns(pair % 3 == 0 ? 2 : 11);
      const Bargain end = play_out(Bargain(scenario, procedure), lens,
                                   {agents[pair / 4].get(), agents[pair % 4].get()}, pair);
      deals += end.deal().has_value();
      CHECK((pair / 4 == 3 || end.scores().proposer >= scenario->no_deal().proposer - 1e-9));
      CHECK((pair % 4 == 3 || end.scores().responder >= scenario->no_deal().responder - 1e-9));
    }
  }
  CHECK(deals >= 12);
}

}  // namespace
}  // namespace ctlab::testing
