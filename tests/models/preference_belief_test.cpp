#include <numeric>

#include "game/error.hpp"
#include "game/generator.hpp"
#include "models/adviser/adviser.hpp"
#include "models/preferences/probit.hpp"
#include "models/preferences/refinement.hpp"
#include "tests/models/comparers.hpp"
#include "tests/models/duels.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

const Domain menu({{"Dish", {"soup", "fish", "pie"}}, {"Drink", {"tea", "wine"}}, {"Seat", {"in", "out"}}});
const Profile diner{{0.6, 0.3, 0.1}, {{0.2, 1, 0.5}, {1, 0}, {0, 1}}, 0.4, 0.9};

void check_all_near(const std::vector<double>& got, const std::vector<double>& expected, double margin) {
  REQUIRE(got.size() == expected.size());
  double gap = 0;
  for (std::size_t i = 0; i < got.size(); ++i) {
    if (const double apart = std::abs(got[i] - expected[i]); std::isnan(apart) || apart > gap) gap = apart;
  }
  CHECK(gap <= margin);
}

std::pair<Domain, Comparer> drawn_owner(Seed seed) {
  const auto scenario = drawn_domain(seed);
  const DomainCase& facts = dynamic_cast<const DomainScenario&>(*scenario).facts();
  return {without_order(facts.domain), {facts.profiles.proposer.utilities()}};
}

TEST_CASE("an answer's slope and curvature are the derivatives of its log chance") {
  const double step = 1e-4;
  for (const auto evidence : {preference_evidence, tie_evidence}) {
    for (const double variance : {0.045, 1.0, 3.0}) {
      for (const double z : {-60.0, -30.0, -8.0, -1.0, 0.0, 0.5, 4.0}) {
        const double mean = z * std::sqrt(variance);
        const ComparisonEvidence above = evidence(mean + step, variance);
        const ComparisonEvidence below = evidence(mean - step, variance);
        const ComparisonEvidence at = evidence(mean, variance);
        CHECK(std::abs((above.log_chance - below.log_chance) / (2 * step) - at.slope) < 1e-5);
        CHECK(std::abs((below.slope - above.slope) / (2 * step) - at.curvature) < 1e-5);
      }
    }
  }
}

TEST_CASE("one answer gives the moments of a skew normal") {
  // Two unrelated cells of variance 1, so their difference has variance 2, and 2.045 with the noise.
  PreferenceBelief belief(View{.options = {{Cell{0}}, {Cell{1}}, {Cell{2}}}}, Side::proposer);
  belief.prefer(0, 1);
  const double shift = std::sqrt(2 / std::numbers::pi / 2.045);
  check_all_near(belief.means(), {shift, -shift, 0}, 1e-12);
  const JointBelief joint = belief.joint({0, 1, 2});
  CHECK(std::abs(joint.difference_variance(0, 1) - (2 - 4 * shift * shift)) < 1e-12);
  CHECK(joint.chance_better(1, 1) == 0.5);
  CHECK(joint.chance_of_answer(0, 1) < joint.chance_better(0, 1));
  CHECK_THROWS_AS(belief.prefer(0, 3), InputError);
}

TEST_CASE("the sequential belief agrees with a batch Laplace fit, in whatever order the answers come") {
  for (Seed seed = 0; seed < 6; ++seed) {
    Random random(seed);
    auto [domain, owner] = drawn_owner(seed);
    owner.noise = seed % 2 == 0 ? 0 : 0.03;
    std::vector<Preferred> answers = owner.random_answers(25, random);
    const Comparer batch{batch_laplace(unordered_kernel(domain), domain.outcome_count(), answers,
                                       PreferenceBelief::default_noise)};
    PreferenceBelief belief = told_in_turn(PreferenceBelief(domain), answers);
    CHECK(batch.correlation(belief.means()) > 0.95);
    belief.reconsider();
    CHECK(batch.correlation(belief.means()) > 0.97);
    CHECK(widest_gap(batch.truth, belief.means()) < 0.15);

    random.shuffle(answers);
    PreferenceBelief shuffled = told_in_turn(PreferenceBelief(domain), answers);
    shuffled.reconsider();
    check_all_near(shuffled.means(), belief.means(), 1e-3);
  }
}

TEST_CASE("without answers the belief is its prior") {
  const PreferenceBelief blank(menu);
  check_all_near(blank.means(), std::vector<double>(12), 0);
  // No deal starts 1 below any outcome, give or take the root of 2.
  const JointBelief joint = blank.joint({0, 7, no_deal_outcome});
  check_all_near({joint.chance_better(0, 1), joint.chance_better(2, 0)}, {0.5, 0.23975}, 1e-5);
  const Profile kept = PreferenceBelief(menu, {1, 1, 1}, &diner).profile();
  check_all_near(kept.utilities(), diner.utilities(), 1e-9);
  CHECK(kept.discount == 0.9);
  CHECK(PreferenceBelief(menu, {}, &diner).mean(no_deal_outcome) == blank.mean(no_deal_outcome));
  const PreferenceBelief monotonic(menu, {-1, 0, 0});
  check_all_near(monotonic.utilities(), {1, 1, 1, 1, 0.5, 0.5, 0.5, 0.5, 0, 0, 0, 0}, 1e-12);
}

TEST_CASE("answers that cancel out give flat utilities and a flat profile, and one answer does not") {
  const double noise = GENERATE(0.01, 0.15, 10.0);
  const int repeats = GENERATE(1, 3, 50);
  CAPTURE(noise, repeats);
  for (const auto& [a, b] : {std::pair(0, 11), std::pair(11, 0), std::pair(0, 1)}) {
    PreferenceBelief belief(menu, {}, nullptr, noise);
    for (int repeat = 0; repeat < repeats; ++repeat) belief.prefer(a, b);
    belief.reconsider();
    CHECK(belief.utilities()[a] - belief.utilities()[b] > 0.99);
    belief = PreferenceBelief(menu, {}, nullptr, noise);
    for (int repeat = 0; repeat < repeats; ++repeat) belief.prefer(a, b);
    for (int repeat = 0; repeat < repeats; ++repeat) belief.prefer(b, a);
    belief.reconsider();
    check_all_near(belief.utilities(), std::vector<double>(12, 1), 0);
    check_all_near(belief.profile().utilities(), std::vector<double>(12, 1), 1e-12);
  }
}

TEST_CASE("contradictions cancel, the majority wins, and a tie draws two outcomes together") {
  PreferenceBelief belief = told_in_turn(PreferenceBelief(menu), {{0, 4}, {4, 8}, {8, 0}, {3, 3}});
  belief.reconsider();
  check_all_near(belief.means(), std::vector<double>(12), 1e-3);
  for (int repeat = 0; repeat < 100; ++repeat)
    belief.prefer(repeat % 4 == 0 ? 0 : 1, repeat % 4 == 0 ? 1 : 0);
  belief.reconsider();
  CHECK(std::abs(belief.joint({1, 0}).chance_of_answer(0, 1) - 0.75) < 0.02);

  PreferenceBelief tied(menu, {}, &diner);
  const double before = tied.mean(4) - tied.mean(8);
  tied.tie(4, 8);
  CHECK(std::abs(tied.mean(4) - tied.mean(8)) < before / 5);
}

TEST_CASE("no deal finds its place among the outcomes") {
  const Domain five({{"Prize", {"a", "b", "c", "d", "e"}}});
  PreferenceBelief belief(five, {}, nullptr, 0.01);
  for (int repeat = 0; repeat < 5; ++repeat)
    belief = told_in_turn(belief, {{4, 3}, {3, 2}, {2, no_deal_outcome}, {no_deal_outcome, 1}, {1, 0}});
  const JointBelief ordered = belief.joint({0, 1, no_deal_outcome, 2, 3, 4});
  for (int place = 1; place < ordered.size(); ++place) CHECK(ordered.means[place] > ordered.means[place - 1]);
  const Profile profile = belief.profile();
  CHECK(profile.reservation > profile.utility(five, 1));
  CHECK(profile.reservation < profile.utility(five, 2));
}

TEST_CASE("more chips are never worse, whatever the answers say") {
  const Game game = generate_games({.own_goals = true}, 1, 5)[0];
  const View view{.game = game};
  const OutcomeNames names(view);
  for (const Side side : both_sides) {
    Random random(1);
    PreferenceBelief belief(view, side);
    for (int answer = 0; answer < 20; ++answer) belief.prefer(random.below(names.count()), answer);
    std::vector<Outcome> all(names.count());
    std::iota(all.begin(), all.end(), 0);
    all.resize(std::min(names.count(), 150));
    std::vector<double> means = belief.means();
    CHECK(std::abs(belief.mean(no_deal_outcome) - means[names.status_quo().value()]) < 1e-9);
    means.resize(all.size());
    check_all_near(belief.joint(all).means, means, 1e-9);

    const std::vector<Score> utilities = belief.utilities();
    const auto hand = [&](Outcome each) {
      return chips_after(game, side, std::get<Exchange>(names.terms(each)));
    };
    int breaches = 0;
    for (const Outcome a : all) {
      for (const Outcome b : all)
        breaches += hand(a).contains(hand(b)) && utilities[a] < utilities[b] - 1e-12 ? 1 : 0;
    }
    CHECK(breaches == 0);
  }
}

TEST_CASE("chosen questions teach more than random ones, and bids teach something") {
  double chosen = 0;
  double drawn = 0;
  double watched = 0;
  const int runs = 12;
  for (int run = 0; run < runs; ++run) {
    Random random(run);
    const auto [domain, owner] = drawn_owner(run);
    PreferenceBelief asking(domain);
    owner.answer_questions(asking, 20, random);
    chosen += owner.correlation(asking.utilities()) / runs;
    drawn += owner.correlation(
                 told_in_turn(PreferenceBelief(domain), owner.random_answers(20, random)).utilities()) /
             runs;

    std::vector<Outcome> ranked(domain.outcome_count());
    std::iota(ranked.begin(), ranked.end(), 0);
    std::ranges::sort(ranked, std::greater(), [&truth = owner.truth](Outcome each) { return truth[each]; });
    PreferenceBelief watching(domain);
    for (int turn = 0; turn < 10; ++turn) {
      watching.observe(ranked[turn]);
      watching.observe_refusal(ranked[ranked.size() - 1 - turn], ranked[turn]);
    }
    watched += owner.correlation(watching.utilities()) / runs;
  }
  CHECK(chosen > 0.85);
  CHECK(chosen > drawn + 0.05);
  CHECK(watched > 0.6);
  CHECK_FALSE(PreferenceBelief(Domain(std::vector<Issue>{{"Only", {"this"}}})).best_question());
}

TEST_CASE("comparisons refine a roughly entered profile, until they are skipped or enough") {
  const Profile rough{{0.3, 0.3, 0.4}, {{0.5, 1, 0.5}, {1, 0}, {0, 1}}, 0.25};
  View view{.brief = Shared(Brief{.domain = menu})};
  view.asides.push_back({.remark = Elicited{{2}, rough, true}});
  std::vector<Remark> remarks = refine_profile(view);
  CHECK(std::get<Elicited>(remarks.at(0)) == Elicited{{2}, rough, false, true});

  View skipping = view;
  skipping.asides.push_back({.remark = remarks.at(1)});
  skipping.asides.push_back({.remark = Verdict{Verdict::Choice::skipped}});
  CHECK(refine_profile(skipping) == std::vector{remarks[0]});

  const Comparer owner{diner.utilities()};
  for (int asked = 0; remarks.size() == 2; ++asked) {
    REQUIRE(asked < 10);
    const auto worth = [&](const Terms& terms) { return owner.truth[std::get<Bid>(terms).outcome]; };
    const Query query = std::get<Query>(remarks[1]);
    view.asides.push_back({.remark = remarks[0]});
    view.asides.push_back({.remark = query});
    view.asides.push_back(
        {.remark = Verdict{worth(query.first) > worth(query.second) ? Verdict::Choice::first
                                                                    : Verdict::Choice::second}});
    remarks = refine_profile(view);
  }
  const Profile& refined = std::get<Elicited>(remarks.at(0)).profile;
  CHECK(owner.correlation(rough.utilities()) < 0.75);
  CHECK(owner.correlation(refined.utilities()) > 0.9);
  CHECK(refined.reservation == 0.25);
}

TEST_CASE("the adviser goes by the latest elicited profile, and not by the true one") {
  const Profile mistaken{{0.1, 0.1, 0.8}, {{1, 0, 0}, {0, 1}, {1, 0}}, 0.4, 0.9};
  const auto view_with = [](const Profile& own) {
    const auto scenario =
        std::make_shared<DomainScenario>(DomainCase{.domain = menu, .profiles = {own, diner}});
    return Lens{.secret = true}.view(Bargain(scenario, alternating_turns(6)), Side::proposer);
  };
  View view = view_with(diner);
  CHECK(advise(view) != advise(view_with(mistaken)));
  view.asides = {{.remark = Elicited{{}, diner}}, {.remark = Elicited{{}, mistaken}}};
  CHECK(advise(view) == advise(view_with(mistaken)));
}

}  // namespace
}  // namespace ctlab::testing
