#include "cli/check_pay.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "experiments/payment/estimate.hpp"
#include "game/phrases.hpp"

namespace ctlab::cli {

namespace {

/// In whole units, such as euros.
double amount_for(int people, Money each, const Currency& currency) {
  return static_cast<double>(each) * people / std::pow(10.0, currency.decimals);
}

}  // namespace

void print_pay_estimate(const Study& study) {
  const std::optional<PayEstimate> pay = estimate_pay(study);
  if (!pay) return;
  const Currency& currency = study.payment->currency;
  const auto row = [&](const std::string& heading, int people) {
    const auto cell = [&](Money each) {
      return fmt::format("{:.{}f}", amount_for(people, each, currency), currency.decimals);
    };
    fmt::print("{:<18}  {:>9}  {:>9}  {:>9}\n", heading, cell(pay->least), pay->mean ? cell(*pay->mean) : "-",
               cell(pay->greatest));
  };
  fmt::print("\n{:<18}  {:>9}  {:>9}  {:>9}\n", "Pay in " + currency.name, "Least", "Mean", "Greatest");
  row("One person", 1);
  row(fmt::format("Session of {}", pay->people), pay->people);
  fmt::print("Least and greatest take the lowest and highest score of any game in every period.\n");
  if (pay->mean) {
    fmt::print("The mean is that of simulated participants in {}; people may earn more or less.\n",
               counted(pay->sessions, "session"));
  } else {
    fmt::print("The mean would take long to rehearse; run `ctlab simulate` for it.\n");
  }
}

nlohmann::ordered_json pay_estimate_as_json(const Study& study) {
  using Json = nlohmann::ordered_json;
  const std::optional<PayEstimate> pay = estimate_pay(study);
  if (!pay) return nullptr;
  const Currency& currency = study.payment->currency;
  const auto amounts = [&](int people) {
    return Json{{"least", amount_for(people, pay->least, currency)},
                {"mean", pay->mean ? Json(amount_for(people, *pay->mean, currency)) : Json()},
                {"greatest", amount_for(people, pay->greatest, currency)}};
  };
  return {{"currency", currency.name},
          {"person", amounts(1)},
          {"session", amounts(pay->people)},
          {"simulated_sessions", pay->sessions}};
}

}  // namespace ctlab::cli
