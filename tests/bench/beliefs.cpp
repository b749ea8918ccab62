// How well the opponent models learn a bidder's utilities, on the ANAC domains beside the checkout.
#include <fmt/format.h>

#include <chrono>

#include "tests/models/bidders.hpp"
#include "tests/support/places.hpp"

int main() {
  using namespace ctlab;
  using namespace ctlab::testing;
  const auto folder = reference_file("data/genius");
  if (!folder) return 0;
  const auto row = [&](std::string_view name, const std::vector<Bidder>& bidders, bool shuffled = false,
                       const std::vector<std::string>& domains = baseline_domains) {
    fmt::print("{:<34} {:.3f}     {:.3f}\n", name,
               mean_correlation(bayesian_belief, *folder, domains, bidders, shuffled),
               mean_correlation(frequency_belief, *folder, domains, bidders, shuffled));
  };
  const std::vector<Bidder> baseline{{0.2}, {1}, {2}};
  fmt::print("{:<34} Bayesian  Frequency\n", "Mean correlation");
  row("Baseline", baseline);
  row("Values shuffled", baseline, true);
  row("Noise of 0.05 in the target", {{0.2, 0.5, 30, 0.05}, {1, 0.5, 30, 0.05}, {2, 0.5, 30, 0.05}});
  row("Exponents 0.1, 0.5 and 5", {{0.1}, {0.5}, {5}});
  row("Depth 0.25", {{0.2, 0.25}, {1, 0.25}, {2, 0.25}});
  row("Depth 0.8", {{0.2, 0.8}, {1, 0.8}, {2, 0.8}});
  row("Ten bids", {{0.2, 0.5, 10}, {1, 0.5, 10}, {2, 0.5, 10}});
  row("travel, second_hand_car, integer", baseline, false, {"travel", "second_hand_car", "integer"});
  for (const int bids : {3, 30}) {
    for (const auto& [name, candour] :
         {std::pair("no", Candour::silent), {"true", Candour::sincere}, {"reversed", Candour::lying}}) {
      row(fmt::format("{} bids, {} priorities", bids, name),
          {{0.2, 0.5, bids, 0, candour}, {1, 0.5, bids, 0, candour}, {2, 0.5, bids, 0, candour}});
    }
  }

  const Domain travel = parse_genius_domain(read_file(*folder / "travel/domain.xml"), "travel").domain;
  const auto belief = bayesian_belief(travel);
  Random random(1);
  for (int bid = 0; bid < 200; ++bid) belief->observe(random.below(travel.outcome_count()));
  const auto start = std::chrono::steady_clock::now();
  const std::size_t outcomes = belief->utilities().size();
  const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
  fmt::print("An estimate of {} outcomes after 200 bids: {:.1f} ms\n", outcomes, took.count());
}
