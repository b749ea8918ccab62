// How well and how fast the Gaussian belief learns from comparisons, on the ANAC domains beside the checkout.
#include <fmt/format.h>

#include "formats/files/genius.hpp"
#include "game/generator.hpp"
#include "game/payoffs.hpp"
#include "tests/bench/timing.hpp"
#include "tests/models/comparers.hpp"
#include "tests/support/places.hpp"

namespace ctlab::testing {
namespace {

struct Learner {
  PreferenceBelief prior;
  Comparer owner;
  Domain domain;
};

/// Both sides of each, `runs` times. Values are shuffled and unnamed in each run, so their order tells
/// nothing.
std::vector<Learner> genius_learners(const std::filesystem::path& folder,
                                     const std::vector<std::string>& names, int runs, double noise = 0,
                                     double slips = 0) {
  Random random(1);
  std::vector<Learner> learners;
  for (const std::string& name : names) {
    const GeniusDomain genius = parse_genius_domain(read_file(folder / name / "domain.xml"), name);
    const Domain domain = without_order(genius.domain);
    for (const char* side : {"first.xml", "second.xml"}) {
      Profile profile = parse_genius_profile(read_file(folder / name / side), name, genius).profile;
      for (int run = 0; run < runs; ++run) {
        for (std::vector<double>& evaluations : profile.evaluations) random.shuffle(evaluations);
        learners.push_back({PreferenceBelief(domain), {profile.utilities(), noise, slips}, domain});
      }
    }
  }
  return learners;
}

std::vector<Learner> trails_learners() {
  std::vector<Learner> learners;
  for (const Game& game : generate_games({.own_goals = true}, 50, 1)) {
    for (const Side side : both_sides) {
      Comparer owner;
      for (const BySide<Points>& scores : solve(game).scores) owner.truth.push_back(scores[side]);
      learners.push_back({PreferenceBelief(View{.side = side, .game = game}, side), owner});
    }
  }
  return learners;
}

/// With the half-width of its 95% interval.
template <class Estimate>
std::string mean_learned(const std::vector<Learner>& learners, Estimate estimate) {
  Random random(2);
  double sum = 0;
  double squares = 0;
  for (const Learner& learner : learners) {
    const double correlation = learner.owner.correlation(estimate(learner, random));
    sum += correlation;
    squares += correlation * correlation;
  }
  const auto count = static_cast<double>(learners.size());
  return fmt::format("{:.3f}±{:.3f}  ", sum / count,
                     1.96 * std::sqrt((squares - sum * sum / count) / (count - 1) / count));
}

void print_learning(std::string_view name, const std::vector<Learner>& learners) {
  fmt::print("{:<28}", name);
  for (const int count : {20, 25, 40}) {
    fmt::print("{}", mean_learned(learners, [&](const Learner& learner, Random& random) {
                 PreferenceBelief belief =
                     told_in_turn(learner.prior, learner.owner.random_answers(count, random));
                 belief.reconsider();
                 return belief.utilities();
               }));
  }
  for (const int count : {10, 20, 25}) {
    fmt::print("{}", mean_learned(learners, [&](const Learner& learner, Random& random) {
                 PreferenceBelief belief = learner.prior;
                 learner.owner.answer_questions(belief, count, random);
                 return belief.utilities();
               }));
  }
  fmt::print("\n");
}

void print_laplace(const std::vector<Learner>& learners) {
  fmt::print("Plain Laplace fit, 40 random: {}\n",
             mean_learned(learners, [](const Learner& learner, Random& random) {
               const auto kernel = [&](Outcome a, Outcome b) {
                 const double share = share_of_issues_agreeing(learner.domain, a, b);
                 return share + 0.2 * share * share;
               };
               return batch_laplace(kernel, learner.domain.outcome_count(),
                                    learner.owner.random_answers(40, random), 0.15);
             }));
  for (const bool reconsidered : {false, true}) {
    Random random(3);
    double least = 1;
    double widest = 0;
    for (const Learner& learner : learners) {
      const std::vector<Preferred> answers = learner.owner.random_answers(40, random);
      PreferenceBelief belief = told_in_turn(learner.prior, answers);
      if (reconsidered) belief.reconsider();
      const Comparer batch{batch_laplace(unordered_kernel(learner.domain), belief.outcome_count(), answers,
                                         PreferenceBelief::default_noise)};
      least = std::min(least, batch.correlation(belief.means()));
      widest = std::max(widest, widest_gap(batch.truth, belief.means()));
    }
    fmt::print("Against Laplace with the same prior, {}: least correlation {:.4f}, widest gap {:.3f}\n",
               reconsidered ? "reconsidered" : "one pass", least, widest);
  }
}

void print_question_times(const Learner& travel) {
  Random random(4);
  View view{.brief = Shared(Brief{.domain = travel.domain})};
  for (const int count : {0, 30, 200}) {
    view.asides.clear();
    for (const auto& [better, worse] : travel.owner.random_answers(count, random)) {
      view.asides.push_back({.remark = Query{Bid{better}, Bid{worse}}});
      view.asides.push_back({.remark = Verdict{Verdict::Choice::first}});
    }
    fmt::print("travel, from a view with {} answers: a question {:.1f} ms, all means {:.1f} ms\n", count,
               milliseconds_for([&] { return PreferenceBelief::of_owner(view).best_question(); }),
               milliseconds_for([&] { return PreferenceBelief::of_owner(view).means(); }));
  }
}

}  // namespace
}  // namespace ctlab::testing

int main() {
  using namespace ctlab::testing;
  const auto folder = reference_file("data/genius");
  if (!folder) return 0;
  const std::vector<std::string> baseline{"employment", "itex_cypress", "england_zimbabwe", "jobs"};
  fmt::print("{:<28}Random 20    Random 25    Random 40    Chosen 10    Chosen 20    Chosen 25\n",
             "Mean correlation");
  print_learning("Baseline", genius_learners(*folder, baseline, 25));
  for (const std::string& name : baseline) print_learning(name, genius_learners(*folder, {name}, 15));
  print_learning("Noise of 0.05 in utility", genius_learners(*folder, baseline, 8, 0.05));
  print_learning("One answer in ten reversed", genius_learners(*folder, baseline, 8, 0, 0.1));
  for (const char* name : {"laptop", "barter_c", "second_hand_car", "travel"})
    print_learning(name, genius_learners(*folder, {name}, 8));
  print_learning("Colored Trails", trails_learners());
  print_laplace(genius_learners(*folder, baseline, 10));
  print_question_times(genius_learners(*folder, {"travel"}, 1).front());
}
