#include "models/delegate/delegate.hpp"

#include <set>

#include "models/delegate/shortlist.hpp"
#include "tests/models/delegations.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

DomainCase owners_case(Seed seed) { return dynamic_cast<const DomainScenario&>(*drawn_domain(seed)).facts(); }

Bargain owners_bargain(const DomainCase& facts, const Procedure& procedure = alternating_turns(20)) {
  return Bargain(std::make_shared<DomainScenario>(facts), procedure);
}

/// One issue, of whose five values the owner, who responds, likes the later ones better.
DomainCase owners_price(double reservation) {
  return {.domain = Domain({{"Price", {"a", "b", "c", "d", "e"}}}),
          .profiles = {{{1}, {{1, 0.75, 0.5, 0.25, 0}}}, {{1}, {{0, 0.25, 0.5, 0.75, 1}}, reservation}}};
}

std::variant<Query, Act> step_in(const Bargain& bargain, const DelegateSettings& settings = {}) {
  return delegate_step(blinded(Lens{.secret = true}.view(bargain, bargain.turn().value())), settings);
}

/// Answers every question with `choice`, and returns how many there were.
int questions_before_act(Bargain& bargain, Verdict::Choice choice, const DelegateSettings& settings) {
  for (int count = 0;; ++count) {
    const std::variant<Query, Act> step = step_in(bargain, settings);
    if (std::holds_alternative<Act>(step)) return count;
    bargain.say(*bargain.turn(), std::get<Query>(step));
    bargain.say(*bargain.turn(), Verdict{choice});
  }
}

TEST_CASE("a blinded view is the same whatever the owner's profile, reservation, note and tips") {
  const DomainCase facts = owners_case(1);
  DomainCase changed = facts;
  Profile& profile = changed.profiles.responder;
  std::ranges::reverse(profile.weights);
  for (std::vector<double>& evaluations : profile.evaluations) std::ranges::reverse(evaluations);
  profile.reservation = 0.9;
  changed.notes.responder = "You love the first value.";
  for (const bool secret : {false, true}) {
    for (const ViewKind kind : {ViewKind::task, ViewKind::task_with_payoffs}) {
      const Lens lens{.kind = kind, .secret = secret};
      std::array bargains{owners_bargain(facts), owners_bargain(changed)};
      bargains[1].say(Side::responder, Coaching{});
      Elicited entered{.profile = facts.profiles.responder};
      bargains[0].say(Side::responder, entered);
      entered.profile.reservation = profile.reservation;
      bargains[1].say(Side::responder, entered);
      for (const Move& move :
           {Move{Side::proposer, {ActKind::offer, Bid{2}}}, Move{Side::responder, {ActKind::accept}}}) {
        for (Bargain& bargain : bargains) bargain.play(move);
        const View one = lens.view(bargains[0], Side::responder);
        const View two = lens.view(bargains[1], Side::responder);
        CHECK((one != two));
        CHECK((blinded(one) == blinded(two)));
        CHECK(blinded(one).brief->other.has_value() == !secret);
      }
    }
  }
}

TEST_CASE("a blinded view is the same wherever the owner's goal is, even if the other side shares it") {
  for (const bool shared : {false, true}) {
    for (const bool secret : {false, true}) {
      Game game = generate_games({.own_goals = !shared}, 1, 3).front();
      const Lens lens{.kind = ViewKind::task_with_payoffs, .secret = secret};
      const auto view_with = [&](Square goal) {
        if (shared) game.goal = goal;
        if (!shared) game.players.proposer.goal = goal;
        return lens.view(Bargain(std::make_shared<TrailsScenario>(game), alternating_turns(4)),
                         Side::proposer);
      };
      const View corner = view_with({0, 0});
      for (int place = 1; place < 16; ++place) {
        const View moved = view_with({place / 4, place % 4});
        CHECK((moved != corner));
        CHECK((blinded(moved) == blinded(corner)));
      }
    }
  }
}

TEST_CASE("a delegate's plan is that of backward induction by hand") {
  Openings openings{.chances = Eigen::ArrayXXd(3, 2), .standing = 1};
  openings.chances << 0, 0, 1, 1, 0.25, 0.5;
  Eigen::ArrayXd utilities(3);
  utilities << 0.2, 0.5, 1;
  // Last, it offers the best for 0.2 + 0.5 * 0.8; and before that again, for 0.6 + 0.25 * 0.4.
  CHECK(std::abs(plan_for(openings, utilities).after_refusal - 0.6) < 1e-12);
  CHECK(std::abs(plan_for(openings, utilities).value - 0.7) < 1e-12);
  // If delay leaves nothing, the sure 0.5 beats 0.2 + 0.25 * 0.8.
  openings.patience = 0;
  CHECK(std::abs(plan_for(openings, utilities).value - 0.5) < 1e-12);
}

TEST_CASE("the worth of a question is near that which draws from the belief give") {
  // No deal and a standing offer, among six other outcomes; all independent, with a variance of 1.
  constexpr int size = 8;
  JointBelief belief{{0, 0.3, -1, -0.5, 0, 0.5, 1, 1.5}, std::vector<double>(std::size_t{size} * size), 0.05};
  for (int i = 0; i < size; ++i) belief.covariances[i * size + i] = 1;
  Random random(1);
  constexpr int draws = 20'000;
  Eigen::Array22d sums = Eigen::Array22d::Zero();  // By answer and outcome.
  for (int draw = 0; draw < draws; ++draw) {
    std::vector<double> worths = belief.means;
    for (double& worth : worths) worth += random.normal();
    const int answer = worths[1] - worths[0] + std::sqrt(0.05) * random.normal() > 0 ? 1 : 0;
    for (const int outcome : {0, 1}) {
      const auto beaten =
          std::ranges::count_if(worths, [&](double worth) { return worth < worths[outcome]; });
      sums(answer, outcome) += (static_cast<double>(beaten) + 0.5) / size / draws;
    }
  }
  const OrdinalUtilities utilities(belief, 2);
  CHECK(std::abs(utilities.expected()[1] - sums(0, 1) - sums(1, 1)) < 0.005);
  const Openings last_turn{.standing = 1};
  const double worth =
      worth_of_asking(last_turn, utilities, 1, 0, plan_for(last_turn, utilities.expected()).value);
  const double drawn = sums(0, 0) - sums(0, 1);
  CHECK(drawn > 0.08);
  // It is right to first order only.
  CHECK(std::abs(worth / drawn - 1) < 0.2);
}

TEST_CASE("a delegate takes a last offer only if its owner prefers it to no deal") {
  for (const double reservation : {0.1, 0.4}) {
    Bargain bargain = owners_bargain(owners_price(reservation), alternating_turns(2));
    bargain.play({Side::proposer, {ActKind::offer, Bid{1}}});
    const Bargain end = talk_out(bargain, {.secret = true}, {nullptr, delegate_agent({.noise = 0}).get()});
    CHECK(end.fate() == (reservation < 0.25 ? Fate::agreed : Fate::deadline));
    REQUIRE(end.asides().size() == 2);
    CHECK((std::get<Query>(end.asides().front().remark) == Query{Bid{1}, {}}));
  }
}

TEST_CASE("a delegate does not take the other side's opening when it is the owner's worst") {
  for (const Asking policy : {Asking::look_ahead, Asking::never}) {
    const Bargain end = talk_out(owners_bargain(owners_price(0)), {.secret = true},
                                 {time_dependent_agent(1).get(), delegate_agent({.policy = policy}).get()});
    CHECK(end.turns_used() > 2);
    if (policy == Asking::look_ahead) CHECK(end.scores().responder >= 0.5);
  }
}

TEST_CASE("a delegate stops asking at its limit, and after a question without an answer") {
  Bargain limited = owners_bargain(owners_case(2));
  CHECK(questions_before_act(limited, Verdict::Choice::first, {.question_cost = 0, .most_questions = 4}) ==
        4);
  Bargain silent = owners_bargain(owners_case(2));
  CHECK(questions_before_act(silent, Verdict::Choice::unanswered, {.question_cost = 0}) == 1);
  silent.play({Side::proposer, std::get<Act>(step_in(silent))});
  silent.play({Side::responder, {ActKind::offer, Bid{0}}});
  CHECK(std::holds_alternative<Act>(step_in(silent, {.question_cost = 0})));
}

TEST_CASE("a delegate goes by the profile that its owner has entered") {
  for (const Outcome best : {0, 4}) {
    Bargain bargain = owners_bargain(owners_price(0));
    bargain.say(Side::proposer, Elicited{.profile = owners_price(0).profiles[both_sides[best / 4]]});
    CHECK((std::get<Act>(step_in(bargain, {.most_questions = 0})) == Act{ActKind::offer, Bid{best}}));
  }
}

TEST_CASE("under a clock a delegate asks only while there is time, and settles before it runs out") {
  const Procedure minute{.kind = ProtocolKind::alternating, .time_limit = 70'000};
  Bargain early = owners_bargain(owners_case(2), minute);
  // Three questions of 6 s fit into 30% of the time.
  CHECK(questions_before_act(early, Verdict::Choice::first, {.question_cost = 0}) == 3);

  for (const Millis elapsed : {2'000, 68'000}) {
    Bargain bargain = owners_bargain(owners_price(0), minute);
    bargain.say(Side::responder, Elicited{.profile = owners_price(0).profiles.responder});
    bargain.set_elapsed(elapsed);
    bargain.play({Side::proposer, {ActKind::offer, Bid{2}}});
    const bool late = elapsed > 60'000;
    CHECK(horizon_of(Lens{}.view(bargain, Side::responder)).overdue == late);
    CHECK(std::get<Act>(step_in(bargain, {.most_questions = 0})).kind ==
          (late ? ActKind::accept : ActKind::offer));
  }
}

TEST_CASE("from fresh views a delegate does as in a tournament, and never asks the same twice") {
  Scenarios scenarios = drawn_domains(5, 4);
  std::ranges::copy(drawn_trails(5, 4), std::back_inserter(scenarios));
  for (std::size_t number = 0; number < scenarios.size(); ++number) {
    const Lens lens{.secret = number % 2 == 0};
    Bargain again(scenarios[number], alternating_turns(7));
    const Bargain whole = talk_out(again, lens, {delegate_agent({}).get(), delegate_agent({}).get()});
    const auto step = [&] { return delegate_step(blinded(lens.view(again, again.turn().value())), {}); };
    const OutcomeNames names(lens.view(again, Side::proposer));
    BySide<std::set<std::pair<Outcome, Outcome>>> asked;
    for (const Move& move : whole.history()) {
      for (const Aside& aside : whole.asides()) {
        if (aside.after != again.turns_used()) continue;
        if (const auto* query = std::get_if<Query>(&aside.remark)) {
          CHECK((std::get<Query>(step()) == *query));
          CHECK(asked[aside.by]
                    .insert(std::minmax(names.find(query->first), names.find(query->second)))
                    .second);
        }
        again.say(aside.by, aside.remark);
      }
      CHECK((std::get<Act>(step()) == move.act));
      again.play(move);
    }
    CHECK(!whole.asides().empty());
  }
}

TEST_CASE("two delegates agree before the last turn, and moving first is no great advantage") {
  const DelegateDuels duels(drawn_domains(12, 40), alternating_turns(20), 12);
  CHECK(duels.agreed.mean() >= 0.9);
  CHECK(duels.in_last_turn.mean() < 0.25);
  CHECK(std::abs(duels.first_movers_lead.mean()) < 0.1);
}

TEST_CASE("two delegates that answer at once do not wait for a distant clock") {
  const DomainCase facts = owners_price(0.1);
  const Bargain end =
      talk_out(owners_bargain(facts, {.kind = ProtocolKind::alternating, .time_limit = 600'000}),
               {.secret = true}, {delegate_agent({}).get(), delegate_agent({}).get()});
  CHECK(end.fate() == Fate::agreed);
  CHECK(end.turns_used() < 80);
}

TEST_CASE("a delegate expects less from one who has not been conceding") {
  const auto last_chance_of_best = [](const std::vector<Outcome>& theirs) {
    Bargain bargain = owners_bargain(owners_price(0));
    for (const Outcome bid : theirs) {
      if (bargain.turn() == Side::responder) bargain.play({Side::responder, {ActKind::offer, Bid{4}}});
      bargain.play({Side::proposer, {ActKind::offer, Bid{bid}}});
    }
    const View blind = blinded(Lens{}.view(bargain, Side::responder));
    Outlook opponent;
    opponent.update(blind);
    const Openings openings = openings_of({no_deal_outcome, 1, 2}, blind, opponent, horizon_of(blind));
    return openings.chances(2, openings.chances.cols() - 1);
  };
  // Both now ask the same, and have made two different offers.
  CHECK(last_chance_of_best({0, 0, 0, 1, 1}) > last_chance_of_best({1, 0, 1, 1, 1}) + 0.05);
}

TEST_CASE("chosen questions pay better than none and than random ones, and are fewer when they cost more") {
  const Scenarios scenarios = drawn_domains(11, 200);
  const PolicyTrial cheap(scenarios, 0.005, 11);
  CHECK(cheap.lead_over_never.low() > 0);
  CHECK(cheap.lead_over_random.low() > 0);
  CHECK(PolicyTrial(drawn_domains(11, 32), 0.03, 11).questions.high() < cheap.questions.low());
}

}  // namespace
}  // namespace ctlab::testing
