// False alarms and power of each leading test, beside the paper's. An argument sets the number of studies.
#include "tests/analysis/calibration.hpp"

#include <fmt/format.h>

int main(int argc, char** argv) {
  using namespace ctlab;
  using namespace ctlab::testing;
  const int studies = argc > 1 ? std::stoi(argv[1]) : 1000;
  const auto percent = [&](int count) { return 100.0 * count / studies; };
  int misses = 0;
  fmt::print("Rejections at the 5% level in {} studies, in percent: the leading test, and the paper's\n",
             studies);
  for (const CalibrationDesign& design : calibration_designs) {
    const RejectionsByMeasure alarms = count_rejections(design, false, studies);
    const RejectionsByMeasure found = count_rejections(design, true, studies);
    fmt::print("{} ({})\n", design.name, name_of(design.test));
    for (std::size_t i = 0; i < alarms.size(); ++i) {
      const double rate = percent(alarms[i].leading);
      const bool missed = rate > 7 || (rate < 3 && design.attains_three_percent);
      misses += missed ? 1 : 0;
      fmt::print("  {:24} no effect {:4.1f} {:5.1f}   effect {:5.1f} {:5.1f}{}\n",
                 name_of(calibration_measures[i]), rate, percent(alarms[i].paper), percent(found[i].leading),
                 percent(found[i].paper), missed ? "   OUTSIDE 3% TO 7%" : "");
    }
  }
  fmt::print("{} rates are outside their bounds\n", misses);
}
