#include "experiments/study/study_payment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "experiments/study/spelling.hpp"

namespace ctlab {

namespace {

// Together with a game's and a study's limits, these keep every payment within 64 bits.
constexpr int max_currency_decimals = 3;
constexpr double max_amount = 1e9;
constexpr double max_per_point = 1e4;
constexpr double max_granted_points = 1e7;
constexpr int max_points_per_unit = 1'000'000;
constexpr std::size_t max_currency_name = 24;
constexpr double max_seconds_of_a_limit = 24 * 60 * 60;

/// The number as it was written, with its decimal point moved `places` to the right.
std::int64_t read_exact(const TomlTable& table, std::string_view key, int places, double most) {
  const double value = table.number(key, 0, most);
  double scale = 1;
  for (int place = 0; place < places; ++place) scale *= 10;
  const std::int64_t scaled = std::llround(value * scale);
  if (static_cast<double>(scaled) / scale != value)
    table.fail(
        key, fmt::format("payment.{} is {}, which has more than {} decimals; round it", key, value, places));
  return scaled;
}

Currency read_currency(const TomlTable& section) {
  if (!section.has("currency"))
    section.fail("currency", R"(payment.currency is missing; set it to a name such as "EUR")");
  Currency currency{section.text("currency"), section.integer("decimals", 0, max_currency_decimals, 2)};
  const auto control = [](unsigned char byte) { return byte < ' '; };
  if (currency.name.empty() || currency.name.size() > max_currency_name ||
      std::ranges::any_of(currency.name, control))
    section.fail("currency",
                 fmt::format("payment.currency must be one line of 1 to {} bytes", max_currency_name));
  return currency;
}

void read_rate(const TomlTable& section, PaymentRules& rules) {
  if (section.has("per_point") == section.has("points_per_unit")) {
    section.fail("per_point",
                 "[payment] needs exactly one rate: either per_point = 0.01 or points_per_unit = 100");
  }
  if (section.has("per_point")) {
    rules.rate = read_exact(section, "per_point", rules.currency.decimals + 6, max_per_point);
  } else {
    rules.rate = rules.currency.parse("1") * PaymentRules::million;
    rules.rate_points = section.integer("points_per_unit", 1, max_points_per_unit);
  }
}

std::optional<Score> read_bye_points(const TomlTable& section) {
  if (!section.has("bye_points")) return std::nullopt;
  if (!section.has_text("bye_points"))
    return section.number("bye_points", -max_granted_points, max_granted_points);
  if (lower_case(section.text("bye_points")) != "mean")
    section.fail("bye_points", R"(payment.bye_points must be "mean", or a number without quotes)");
  return std::nullopt;
}

}  // namespace

std::optional<PaymentRules> read_payment(const TomlTable& top, int periods) {
  if (!top.has("payment")) return std::nullopt;
  const TomlTable section = top.table("payment");
  section.allow_only({"currency", "decimals", "show_up_fee", "starting_points", "per_point",
                      "points_per_unit", "drawn_periods", "bye_points", "round_to", "rounding", "minimum"});
  PaymentRules rules{.currency = read_currency(section)};
  const auto amount = [&](std::string_view key, Money fallback) {
    return section.has(key) ? read_exact(section, key, rules.currency.decimals, max_amount) : fallback;
  };
  read_rate(section, rules);
  rules.show_up_fee = amount("show_up_fee", 0);
  rules.starting_points = section.number("starting_points", 0, max_granted_points, 0);
  rules.drawn_periods = section.integer("drawn_periods", 0, periods, 0);
  rules.bye_points = read_bye_points(section);
  rules.round_to = amount("round_to", 1);
  if (rules.round_to == 0)
    section.fail("round_to", fmt::format("payment.round_to must be at least {}", rules.currency.number(1)));
  rules.rounding = section.choice<PaymentRules::Rounding>("rounding", rules.rounding);
  rules.least = amount("minimum", 0);
  if (rules.least != 0 && rules.least < rules.show_up_fee)
    section.fail("minimum",
                 "payment.minimum is less than the show-up fee, which it includes; raise or remove it");
  return rules;
}

Dropouts read_dropouts(const TomlTable& section) {
  section.allow_only({"rule", "after", "agent"});
  Dropouts dropouts{section.choice<Dropouts::Rule>("rule", Dropouts{}.rule), read_limit(section, "after", 0),
                    section.text("agent", "")};
  if (!dropouts.agent.empty() && dropouts.rule != Dropouts::Rule::stand_in)
    section.fail("agent", R"(dropouts.agent has no effect unless rule = "stand-in"; set that, or remove it)");
  return dropouts;
}

Millis read_limit(const TomlTable& table, std::string_view key, Millis fallback) {
  if (!table.has(key)) return fallback;
  const double seconds = table.number(key, 0, max_seconds_of_a_limit);
  // Rounding must not turn a short limit into none.
  return seconds == 0 ? 0 : std::max<Millis>(1, std::llround(seconds * 1000));
}

}  // namespace ctlab
