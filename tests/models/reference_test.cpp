// Real people's choices, against the fits of R's survival package.
#include <map>

#include "formats/files/csv.hpp"
#include "models/choice/mixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

/// The columns are subject, set, alt, chosen and the features, and a set's rows are together.
Choices read_reference_choices(const std::string& text) {
  CsvReader csv(text, "choices", {"subject"});
  Choices choices({csv.header().begin() + 4, csv.header().end()});
  std::map<std::string, int> subjects;
  std::map<std::pair<int, std::string>, std::pair<std::vector<double>, int>> sets;
  while (csv.next()) {
    const int subject = subjects.try_emplace(std::string(csv.text(0)), subjects.size()).first->second;
    auto& [features, chosen] = sets[{subject, std::string(csv.text(1))}];
    if (csv.flag(3)) chosen = static_cast<int>(features.size()) / choices.width();
    for (int i = 0; i < choices.width(); ++i) features.push_back(csv.number(4 + i));
  }
  for (const auto& [key, set] : sets) choices.add(key.first, set.first, set.second);
  return choices;
}

/// Each offer from 0 to 100 has both sides' expected shares as its features.
Choices read_ultimatum_choices(const std::string& text) {
  std::vector<int> offers;
  std::vector<int> accepting(101);
  for (CsvReader csv(text, "ultimatum", {"offer"}); csv.next();) {
    offers.push_back(static_cast<int>(csv.number(1)));
    for (int offer = static_cast<int>(csv.number(2)); offer <= 100; ++offer) ++accepting[offer];
  }
  std::vector<double> features;
  for (int offer = 0; offer <= 100; ++offer) {
    const double chance = accepting[offer] / static_cast<double>(offers.size());
    features.insert(features.end(), {chance * (100 - offer), chance * offer});
  }
  Choices choices({"exp_own", "exp_other"});
  for (const int offer : offers) choices.add(choices.sets(), features, offer);
  return choices;
}

}  // namespace

TEST_CASE("fits of real choices equal R's") {
  const std::string name = GENERATE(as<std::string>{}, "travelmode", "swissmetro", "social1", "ultimatum");
  const auto data = reference_file("data/choices/" + name + ".csv");
  const auto reference = reference_file("data/choices/" + name + ".reference.csv");
  if (!data || !reference) return;
  CAPTURE(name);
  const bool ultimatum = name == "ultimatum";
  const LogitSummary fit =
      fit_logit((ultimatum ? read_ultimatum_choices : read_reference_choices)(contents_of(*data)));
  REQUIRE(fit.status == FitStatus::converged);

  const std::string text = contents_of(*reference);
  CsvReader csv(text, name, {"term"});
  const auto expected = [&](const char* column) {
    return Approx(csv.number(csv.column(column))).epsilon(1e-6);
  };
  for (const auto& coefficient : fit.coefficients) {
    REQUIRE(csv.next());
    CHECK(coefficient.value().estimate == expected("coef"));
    CHECK(coefficient->se == expected("se"));
    CHECK(coefficient->se_robust == expected(ultimatum ? "se_cluster_cr0" : "se_robust"));
    if (!ultimatum) CHECK(*coefficient->se_cluster == expected("se_cluster_g"));
    CHECK(*fit.loglik == expected("loglik").epsilon(1e-10));
    CHECK(fit.loglik_chance == expected("loglik0").epsilon(1e-10));
  }
}

TEST_CASE("the three types of Bruhin, Fehr and Schunk equal flexmix's") {
  const auto data = reference_file("data/choices/social1.csv");
  const auto reference = reference_file("data/choices/social1.three-types.reference.csv");
  if (!data || !reference) return;
  const MixtureSummary fit = fit_mixture(read_reference_choices(contents_of(*data)), {.types = 3});
  REQUIRE(fit.status == FitStatus::converged);

  const std::string text = contents_of(*reference);
  CsvReader csv(text, "three types", {"share"});
  const auto expected = [&](const char* column) { return csv.number(csv.column(column)); };
  // The reference has the two larger types in the other order, and weights as parts of the first.
  for (const int type : {1, 0, 2}) {
    REQUIRE(csv.next());
    CHECK(*fit.loglik == Approx(expected("loglik")).epsilon(0).margin(1e-4));
    CHECK(fit.types[type].share == Approx(expected("share")).epsilon(1e-4));
    const std::vector<double> weights = fit.types[type].weights();
    CHECK(weights[0] == Approx(expected("sigma")).epsilon(1e-4));
    // The reference's EM stopped 3.5e-8 below the maximum, with one ratio still 1.09e-4 from its limit.
    CHECK(*fit.loglik > expected("loglik"));
    int feature = 1;
    for (const char* column : {"alpha", "beta", "gamma", "delta"}) {
      const bool unsettled = type == 2 && feature == 4;
      CHECK(weights[feature++] / weights[0] == Approx(expected(column)).epsilon(unsettled ? 1.1e-4 : 1e-4));
    }
  }
}
