// The comparison of models, and what each expects proposers to offer.
#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/section_builder.hpp"
#include "analysis/report/sections.hpp"

namespace ctlab {

namespace {

const ModelComparison& models_of(const ConditionModels& models, Side side) {
  return side == Side::proposer ? models.proposers : models.responders;
}

TableCell loss_cell(const std::optional<HeldOutLoss>& loss, double HeldOutLoss::*part) {
  return cell::of_number(loss ? std::optional((*loss).*part) : std::nullopt, 3);
}

Table losses_table(const ModelResults& results, Side side) {
  Table table{.title = fmt::format("Models of {}s", name_of(side)),
              .headings = {"Condition", "Model", "Parameters", "Log-\nlikelihood", "Held-out\nloss", "Chance",
                           "Behind\nthe best", "Behind,\n95% interval"},
              .file = fmt::format("models-of-{}s", name_of(side)),
              .label_columns = 2};
  for (const ConditionModels& condition : results.conditions) {
    const ModelComparison& comparison = models_of(condition, side);
    for (const ModelRow& model : comparison.models) {
      const auto& loss = model.held_out;
      const bool best = model.name == comparison.best;
      auto& row = table.rows.emplace_back(std::vector<TableCell>{
          condition.name, model.name, cell::of_count(model.parameters), cell::of_number(model.loglik),
          loss_cell(loss, &HeldOutLoss::full), loss_cell(loss, &HeldOutLoss::full_chance),
          loss_cell(loss, &HeldOutLoss::excess),
          best ? TableCell() : cell::of_interval(loss ? loss->excess_interval : std::nullopt, 3)});
      row[1].strong = row[4].strong = best;
    }
    if (const auto& loss = comparison.nested) {
      table.rows.push_back({condition.name, "whichever is chosen", "", "",
                            loss_cell(loss, &HeldOutLoss::full), loss_cell(loss, &HeldOutLoss::full_chance),
                            "", ""});
    }
  }
  if (!results.quick) {
    table.notes.emplace_back(
        "Loss is in nats for each decision; lower is better, and the lowest is in bold. Picking the lowest "
        "flatters it: \"whichever is chosen\" scores that pick on folds that had no part in it.");
    return table;
  }
  table.headings.resize(4);
  for (auto& row : table.rows) row.resize(4);
  return table;
}

Table model_weights_table(const ModelResults& results) {
  Table table{"The weights of every model",
              {"Condition", "Side", "Model", "Weight", "Type", "Type's\nshare", "Estimate", "95% interval"},
              {},
              {"Per point of benefit, but for the constant."},
              "model-weights",
              4};
  for (const ConditionModels& condition : results.conditions) {
    for (const Side side : both_sides) {
      for (const ModelRow& model : models_of(condition, side).models) {
        for (int type = 0; type < std::ssize(model.types); ++type) {
          for (const ModelWeight& weight : model.types[type].weights) {
            table.rows.push_back({condition.name, name_of(side), model.name, weight.name,
                                  cell::of_count(type + 1), cell::of_fraction(model.types[type].share),
                                  cell::of_number(weight.estimate, weight_decimals),
                                  cell::of_interval(weight.interval, weight_decimals)});
          }
        }
      }
    }
  }
  return table;
}

plot::Plot losses_plot(const ModelResults& results) {
  plot::Plot plot{.columns = 2, .panel_height = 280, .share_x = true};
  for (const ConditionModels& condition : results.conditions) {
    plot::Panel panel{.title = condition.name,
                      .x = {.label = "Loss beyond the best (nats)", .guides = {{0}}},
                      .series = {{.style = static_cast<int>(plot.panels.size())}}};
    for (const ModelRow& model : condition.proposers.models) {
      if (!model.held_out) continue;
      panel.series[0].points.push_back({model.held_out->excess,
                                        static_cast<double>(panel.y.categories.size()), std::nullopt,
                                        range_of(model.held_out->excess_interval)});
      panel.y.categories.push_back(model.name);
    }
    plot.panels.push_back(std::move(panel));
  }
  return plot;
}

plot::Series histogram_series(const OfferPredictions& offers, const OfferProfile& profile, Side side,
                              plot::Series series) {
  const std::vector<double>& shares = profile.histogram[side];
  for (std::size_t bin = 0; bin < shares.size(); ++bin)
    series.points.push_back({offers.first_edge + (bin + 0.5) * offers.bin_width, shares[bin]});
  return series;
}

plot::Plot predictions_plot(const ModelResults& results) {
  plot::Plot plot{.columns = 2, .panel_height = 250, .share_x = true};
  const std::map<std::string, plot::Series> shown{{"observed", {"Observed", plot::Mark::bars, -1}},
                                                  {"social", {"Social (the paper's)", plot::Mark::line, 1}},
                                                  {"inequity", {"Inequity", plot::Mark::line, 2}},
                                                  {"strategic", {"Strategic", plot::Mark::line, 0}}};
  for (const ConditionModels& condition : results.conditions) {
    for (const Side side : both_sides) {
      plot::Panel panel{condition.name,
                        {fmt::format("Benefit to the {} (points)", name_of(side))},
                        {.label = "Share of offers", .percent = true}};
      for (const OfferProfile& profile : condition.offers.profiles) {
        if (shown.contains(profile.source))
          panel.series.push_back(histogram_series(condition.offers, profile, side, shown.at(profile.source)));
      }
      plot.panels.push_back(std::move(panel));
    }
  }
  return plot;
}

Table predictions_table(const ModelResults& results) {
  Table table{"Offers as observed, and as each model expects them",
              {"Condition", "Source", "No\noffer", "To\nproposer", "To\nresponder", "Proposer\nahead",
               "Responder\nahead", "Responder\nno worse off"},
              {},
              {},
              "observed-and-predicted",
              2};
  for (const ConditionModels& condition : results.conditions) {
    for (const OfferProfile& profile : condition.offers.profiles) {
      auto& row = table.rows.emplace_back(std::vector<TableCell>{
          condition.name, profile.source, cell::of_fraction(profile.no_offer),
          cell::of_number(profile.mean_benefit.proposer), cell::of_number(profile.mean_benefit.responder),
          cell::of_fraction(profile.ahead.proposer), cell::of_fraction(profile.ahead.responder),
          cell::of_fraction(profile.responder_no_worse)});
      for (TableCell& part : row) part.strong = profile.source == "observed";
    }
  }
  std::vector<std::string> counts;
  counts.reserve(results.conditions.size());
  for (const ConditionModels& condition : results.conditions)
    counts.push_back(fmt::format("{} in {}", condition.proposers.decisions, condition.name));
  table.notes.push_back(fmt::format(
      "No offer is a share of all choices ({}); the rest are means and shares of the offers among them.",
      listed(counts)));
  return table;
}

}  // namespace

Section models_section(const Results& results) {
  SectionBuilder out("Comparison of models", results);
  out.say(
      "A selfish proposer weighs only their own benefit. A social one, the paper's model, also weighs the "
      "responder's. With inequity both weights depend on who is ahead. A strategic proposer multiplies "
      "social "
      "utility by the chance of acceptance. Types let participants differ. Losses and predictions come from "
      "lightly penalised fits, which exist even where the weights cannot be estimated. All of this is "
      "exploratory.");
  out.add(losses_table(results.models, Side::proposer));
  out.add(
      "How far each model of proposers is behind the best", losses_plot(results.models),
      "Held-out loss, with paired 95% intervals clustered by proposer. Where one reaches the dashed line, "
      "the data do not tell that model from the best.",
      "models-of-proposers");
  out.add(losses_table(results.models, Side::responder));
  out.add(model_weights_table(results.models));
  return out.section;
}

Section predictions_section(const Results& results) {
  SectionBuilder out("Observed against predicted offers", results);
  out.add("The benefits of offers", predictions_plot(results.models),
          "Bars are the offers made. Lines are what each model, fitted to these same rounds, expects in the "
          "same games: where they part from the bars, the model misses something.",
          "observed-and-predicted");
  out.add(predictions_table(results.models));
  return out.section;
}

}  // namespace ctlab
