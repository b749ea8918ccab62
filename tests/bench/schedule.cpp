// How long a large study takes to read, and its schedule to draw.
#include "experiments/schedule/schedule.hpp"

#include <fmt/format.h>

#include <chrono>

#include "experiments/study/study_file.hpp"

int main() {
  using Clock = std::chrono::steady_clock;
  const auto since = [](Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
  };
  constexpr int seats = 2000;
  std::vector<std::string> labels(seats);
  for (int i = 0; i < seats; ++i) labels[i] = fmt::format("pc{}", i);

  for (const auto& [periods, matching] : {std::pair{12, "rule = 'perfect-stranger'"},
                                          {100, "rule = 'random-stranger'"},
                                          {100, "rule = 'partner', group_size = 2"}}) {
    const std::string toml = fmt::format(
        "periods = {}\nmatching = {{ {} }}\nconditions = [{{ name = 'a', view = 'task', seats = {} }}]",
        periods, matching, seats);
    auto start = Clock::now();
    const ctlab::Study study = ctlab::parse_study({{"study.toml", toml}});
    const double reading = since(start);
    start = Clock::now();
    const ctlab::Schedule schedule = ctlab::make_schedule(study, labels, 1);
    fmt::print("{} seats, {} periods, {}: schedule {:.1f} ms; reading with {} generated games {:.0f} ms\n",
               schedule.slots.size(), periods, matching, since(start), study.games.size(), reading);
  }
}
