// What ctlab fit found, as JSON and as text.
#pragma once

#include "models/choice/mixture.hpp"
#include "models/choice/pairwise.hpp"
#include "models/choice/resampling.hpp"
#include "models/choice_file.hpp"

namespace ctlab::cli {

struct FitResults {
  std::string file_name;
  ChoiceFile data;
  double penalty = 0;
  LogitSummary logit;  ///< One type by maximum likelihood, whatever else is asked for.
  std::optional<MixtureSummary> mixture;
  std::optional<PairwiseSummary> pairwise;
  std::optional<BootstrapSummary> bootstrap;
  std::optional<CrossValidation> held_out;
  // These three are of the model that was asked for.
  FitStatus status = FitStatus::failed;
  std::optional<double> loglik;
  std::vector<std::string> warnings;
};

[[nodiscard]] std::string fit_as_json(const FitResults& results);
[[nodiscard]] std::string fit_as_text(const FitResults& results);

}  // namespace ctlab::cli
