// The paper's model: its weights, and how well they carry from one condition to another.
#include <fmt/format.h>

#include "analysis/report/published.hpp"
#include "analysis/report/section_builder.hpp"
#include "analysis/report/sections.hpp"

namespace ctlab {

namespace {

TableCell weight_cell(std::optional<double> value) { return cell::of_number(value, weight_decimals); }

TableCell ratio_cell(std::optional<double> own, std::optional<double> other) {
  return cell::of_number(own && other && *own > 0 ? std::optional(*other / *own) : std::nullopt, 2);
}

Table social_table(const Results& results) {
  Table table{
      "Social utility of proposers, per point of benefit",
      {"Condition", "Own", "Own,\n95% interval", "Other", "Other,\n95% interval", "Log-\nlikelihood",
       "Chance"},
      {},
      {"Utility is own * the proposer's benefit + other * the responder's: a conditional logit over all of a "
       "round's exchanges, by maximum likelihood. Intervals are clustered by proposer."},
      "weights"};
  for (const ConditionResults& condition : results.conditions) {
    const SocialResults& social = condition.social;
    auto& row = table.rows.emplace_back(1, condition.name);
    for (const auto& weight : {social.own, social.other}) {
      row.push_back(weight_cell(weight ? std::optional(weight->fitted.estimate) : std::nullopt));
      row.push_back(cell::of_interval(weight ? weight->interval : std::nullopt, weight_decimals));
    }
    row.insert(row.end(), {cell::of_number(social.fit.loglik), cell::of_number(social.fit.loglik_chance)});
  }
  return table;
}

Table estimators_table(const Results& results) {
  Table table{
      "The weights by each estimator",
      {"Condition", "Estimator", "Own", "Own,\n95% interval", "Other", "Other,\n95% interval",
       "Other /\nown"},
      {},
      {"The bootstrap resamples proposers. The pairwise estimator is the paper's, with the sign of its "
       "formula corrected; it gives no intervals."},
      "weights-by-estimator",
      2};
  for (const ConditionModels& models : results.models.conditions) {
    const auto add = [&](const char* name, const SocialEstimate& social) {
      table.rows.push_back({models.name, name, weight_cell(social.own.estimate),
                            cell::of_interval(social.own.interval, weight_decimals),
                            weight_cell(social.other.estimate),
                            cell::of_interval(social.other.interval, weight_decimals),
                            ratio_cell(social.own.estimate, social.other.estimate)});
    };
    add("likelihood", models.likelihood);
    if (models.resamples > 0) add("bootstrap", models.bootstrap);
    add("pairwise", models.pairwise);
    if (const auto* paper = published_for(results.design.published, models.name)) {
      const auto [selfishness, helpfulness, competitiveness] = paper->weights;
      const double own = selfishness + helpfulness + competitiveness;
      const double other = helpfulness - competitiveness;
      add_published_row(
          table, models.name,
          {"pairwise", cell::of_number(own), "", cell::of_number(other), "", ratio_cell(own, other)});
    }
  }
  if (results.design.published.matches)
    table.notes.emplace_back("The paper does not state its unit, so only the last column can be compared.");
  return table;
}

Table named_weights_table(const Results& results) {
  Table table{"The paper's three weights, as the smallest-norm solution",
              {"Condition", "Selfishness", "Helpfulness", "Competitiveness"},
              {},
              {"No data can identify these three: they determine only own = selfishness + helpfulness + "
               "competitiveness and other = helpfulness - competitiveness. Compare studies on those two."},
              "weights-named"};
  for (const ConditionResults& condition : results.conditions) {
    const auto& named = condition.social.named;
    auto& row = table.rows.emplace_back(1, condition.name);
    for (const auto weight :
         {&NamedWeights::selfishness, &NamedWeights::helpfulness, &NamedWeights::competitiveness}) {
      row.push_back(weight_cell(named ? std::optional((*named).*weight) : std::nullopt));
    }
    if (const auto* paper = published_for(results.design.published, condition.name)) {
      const auto [first, second, third] = paper->weights;
      add_published_row(table, condition.name,
                        {cell::of_number(first), cell::of_number(second), cell::of_number(third)});
    }
  }
  if (results.design.published.matches)
    table.notes.emplace_back("The published ones are another of the solutions, in an unstated unit.");
  return table;
}

plot::Plot weights_plot(const Results& results) {
  plot::Panel panel{.x = {.label = "Own: the weight of a point for the proposer", .include = {0}},
                    .y = {.label = "Other: a point for the responder", .guides = {{0}}}};
  for (const ConditionResults& condition : results.conditions) {
    const int style = panel.series.size();
    auto& series = panel.series.emplace_back(plot::Series{condition.name, plot::Mark::points, style});
    const SocialResults& social = condition.social;
    if (!social.own || !social.other) continue;
    series.points.push_back({social.own->fitted.estimate, social.other->fitted.estimate,
                             range_of(social.other->interval), range_of(social.own->interval)});
  }
  return {.panels = {panel}};
}

Table transfer_table(const Results& results) {
  Table table{"Held-out loss, trained in one condition and tested in another",
              {"Trained in", "Tested in", "Per\nchoice", "Chance,\nper choice", "Excess",
               "Excess,\n95% interval", "Per\npair", "Chance,\nper pair"},
              {},
              {"Mean negative log-likelihood of the social model, in nats; lower is better. The excess is "
               "over training in the tested condition. A held-out fold shares neither proposers nor games "
               "with its training data. The fits are lightly penalised, and so exist even where the weights "
               "cannot be estimated."},
              "train-by-test",
              2};
  const PublishedMatch& match = results.design.published;
  if (match.matches) {
    table.headings.emplace_back("As\npublished");
    table.notes.emplace_back("The published losses appear to be per pair.");
  }
  const TransferMatrix& matrix = results.models.transfer;
  for (std::size_t tested = 0; tested < matrix.conditions.size(); ++tested) {
    for (std::size_t trained = 0; trained < matrix.conditions.size(); ++trained) {
      const auto& loss = matrix.loss[trained][tested];
      if (!loss) continue;
      auto& row = table.rows.emplace_back(std::vector<TableCell>{
          matrix.conditions[trained], matrix.conditions[tested], cell::of_number(loss->full, 3),
          cell::of_number(loss->full_chance, 3),
          trained == tested ? TableCell() : cell::of_number(loss->excess, 3),
          trained == tested ? TableCell() : cell::of_interval(loss->excess_interval, 3),
          cell::of_number(loss->pair, 3), cell::of_number(loss->pair_chance, 3)});
      const auto* paper = published_for(match, matrix.conditions[trained]);
      if (paper != nullptr && published_for(match, matrix.conditions[tested]) != nullptr)
        row.emplace_back(trained == tested ? cell::of_number(paper->own_loss, 3)
                                           : cell::of_number(paper->other_loss))
            .quiet = true;
      row.resize(table.headings.size());
    }
  }
  return table;
}

}  // namespace

Section weights_section(const Results& results) {
  SectionBuilder out("The weights of proposers", results);
  out.add(social_table(results), true);
  out.add("The two weights", weights_plot(results),
          "With 95% intervals. Above the dashed line proposers favour exchanges that help the responder; "
          "further from the origin, their choices are less random.",
          "weights");
  out.add(estimators_table(results));
  out.add(named_weights_table(results));
  out.add(transfer_table(results), results.conditions.size() <= 3);
  return out.section;
}

}  // namespace ctlab
