// ctlab fit
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

#include "cli/command.hpp"
#include "cli/fit_results.hpp"
#include "game/phrases.hpp"

namespace ctlab::cli {

namespace {

struct FitArguments {
  std::string file;
  std::string encoding;
  ChoiceColumns columns;
  std::string features;
  std::string estimator = "likelihood";
  int types = 1;
  int starts = MixtureOptions().starts;
  double penalty = 0;
  std::optional<int> bootstrap;
  std::optional<int> folds;
  Seed seed = 1;
  int threads = 0;
  bool json = false;
  bool timing = false;
};

void check_fit_usage(const FitArguments& arguments) {
  const auto within = [](std::string_view flag, std::optional<int> value, int least, int most) {
    if (value && (*value < least || *value > most)) {
      throw UsageError(fmt::format("{} should be from {} to {}", flag, least, most));
    }
  };
  within("--types", arguments.types, 1, most_mixture_types);
  within("--starts", arguments.starts, 1, 1000);
  within("--bootstrap", arguments.bootstrap, 50, 100'000);
  within("--folds", arguments.folds, 2, 1000);
  within("--threads", arguments.threads, 0, 256);
  if (!std::isfinite(arguments.penalty) || arguments.penalty < 0)
    throw UsageError("--penalty should be 0 or more");
  if (arguments.estimator != "likelihood" && arguments.estimator != "pairwise") {
    throw UsageError("--estimator should be likelihood or pairwise");
  }
  if (arguments.estimator == "pairwise" && (arguments.types > 1 || arguments.bootstrap || arguments.folds)) {
    throw UsageError("--estimator pairwise does not go with --types, --bootstrap or --folds");
  }
  if (arguments.types > 1 && arguments.bootstrap) {
    throw UsageError("--bootstrap does not go with --types, since types have no order that resamples share");
  }
}

ChoiceColumns columns_to_fit(const FitArguments& arguments) {
  ChoiceColumns columns = arguments.columns;
  columns.features = comma_items(arguments.features);
  if (std::ranges::any_of(columns.features, &std::string::empty))
    throw UsageError("--features has an empty name; write it as own,other");
  return columns;
}

void show_fit_stage(std::string_view stage) {
  if (isatty(STDERR_FILENO) != 0) fmt::print(stderr, "\r\x1b[K{}", stage);
}

void add_fit_warnings(FitResults& results, const std::vector<std::string>& warnings) {
  for (std::string warning : warnings) {
    if (warning.ends_with("finite weights")) warning += " (try --penalty 1)";
    if (warning.ends_with("interaction with a feature that varies"))
      warning += " (write it as A:B in --features)";
    if (std::ranges::find(results.warnings, warning) == results.warnings.end())
      results.warnings.push_back(warning);
  }
}

void fit_model(const FitArguments& arguments, FitResults& results) {
  const Choices& choices = results.data.choices;
  const auto adopt = [&](const auto& fit) {
    results.status = fit.status;
    add_fit_warnings(results, fit.warnings);
  };
  results.logit = fit_logit(choices, {.ridge = arguments.penalty});
  if (arguments.types > 1) {
    show_fit_stage(fmt::format("Fitting {} types from {} starts", arguments.types, arguments.starts));
    results.mixture = fit_mixture(choices, {.types = arguments.types,
                                            .starts = arguments.starts,
                                            .seed = arguments.seed,
                                            .threads = arguments.threads,
                                            .ridge = arguments.penalty});
    adopt(*results.mixture);
    results.loglik = results.mixture->loglik;
  } else if (arguments.estimator == "pairwise") {
    results.pairwise = fit_pairwise(choices, arguments.penalty);
    adopt(*results.pairwise);
    if (results.status != FitStatus::converged) return;
    const std::vector<double> logs = log_probabilities(choices, results.pairwise->weights);
    results.loglik = std::accumulate(logs.begin(), logs.end(), 0.0);
  } else {
    adopt(results.logit);
    results.loglik = results.logit.loglik;
  }
}

void resample_fit(const FitArguments& arguments, FitResults& results) {
  const Choices& choices = results.data.choices;
  if (arguments.bootstrap) {
    show_fit_stage(fmt::format("Fitting {} resamples", *arguments.bootstrap));
    results.bootstrap = bootstrap_logit(choices, {.resamples = *arguments.bootstrap,
                                                  .seed = arguments.seed,
                                                  .threads = arguments.threads,
                                                  .ridge = arguments.penalty});
    add_fit_warnings(results, results.bootstrap->warnings);
  }
  if (!arguments.folds) return;
  const std::vector<ChoiceFold> folds = folds_by_subject(choices, *arguments.folds, arguments.seed);
  if (folds.empty()) {
    results.warnings.emplace_back("cross-validation holds out whole subjects, and needs at least two");
    return;
  }
  show_fit_stage(fmt::format("Fitting {} folds", folds.size()));
  results.held_out = cross_validate(choices, folds,
                                    {.types = arguments.types,
                                     .starts = arguments.starts,
                                     .ridge = arguments.penalty,
                                     .seed = arguments.seed,
                                     .threads = arguments.threads});
  if (results.held_out->failed_folds > 0) {
    results.warnings.push_back(
        fmt::format("{} of {} folds have no fit, so there is no held-out loss (try --penalty 1)",
                    results.held_out->failed_folds, folds.size()));
  }
}

int run_fit(const FitArguments& arguments) {
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;
  check_fit_usage(arguments);
  const auto start = Clock::now();
  FitResults results{.file_name = arguments.file,
                     .data = read_choice_file(arguments.file, columns_to_fit(arguments), arguments.encoding),
                     .penalty = arguments.penalty};
  results.warnings = results.data.warnings;
  const auto read = Clock::now();
  fit_model(arguments, results);
  if (results.status == FitStatus::converged) resample_fit(arguments, results);
  show_fit_stage("");
  if (arguments.timing) {
    fmt::print(stderr, "read {:.4f} s, fit {:.4f} s\n", Seconds(read - start).count(),
               Seconds(Clock::now() - read).count());
  }
  fmt::print("{}", arguments.json ? fit_as_json(results) : fit_as_text(results));
  return results.status == FitStatus::failed ? 1 : 0;
}

}  // namespace

Command fit_command() {
  const auto arguments = std::make_shared<FitArguments>();
  return {
      .name = "fit",
      .summary = "Fit a conditional logit, or a mixture of them, to a CSV file of choices",
      .example = "ctlab fit choices.csv --features own,other --types 2",
      .arguments =
          {{"FILE", &arguments->file, "A row for each alternative: subject, set, chosen, features", required},
           {"--features", &arguments->features,
            "Columns such as a,b,a:c (a times c); by default all the others"},
           {"--subject", &arguments->columns.subject, "The column that says who chose"},
           {"--set", &arguments->columns.set, "The column that says which of their choices it is"},
           {"--chosen", &arguments->columns.chosen, "The column that marks the chosen alternative"},
           {"--alt", &arguments->columns.alt, "The column that names alternatives, if it is not alt"},
           {"--encoding", &arguments->encoding, "Such as windows-1252, for a file that is not Unicode"},
           {"--types", &arguments->types, "How many types of subject to tell apart"},
           {"--starts", &arguments->starts, "Random starts for --types; the best is reported"},
           {"--estimator", &arguments->estimator, "likelihood, or the paper's pairwise"},
           {"--penalty", &arguments->penalty, "A ridge penalty such as 1, which keeps weights finite"},
           {"--bootstrap", &arguments->bootstrap, "Intervals from this many resamples of the subjects"},
           {"--folds", &arguments->folds, "Held-out loss from this many folds of the subjects"},
           {"--seed", &arguments->seed, "For starts, resamples and folds"},
           {"--threads", &arguments->threads, "0 for one a core; the results are the same"},
           {"--json", &arguments->json, "Print JSON in place of the tables"},
           {"--timing", &arguments->timing, "Say how long reading and fitting took"}},
      .run = [arguments] { return run_fit(*arguments); }};
}

}  // namespace ctlab::cli
