// Haggling by condition and by agent, and the chat and ratings of any protocol.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "analysis/dialogue/measures.hpp"
#include "analysis/report/dialogue_words.hpp"
#include "analysis/report/section_builder.hpp"
#include "analysis/report/sections.hpp"

namespace ctlab {

namespace {

constexpr std::size_t most_columns_abreast = 4;

constexpr auto utility_note =
    "Utility is 1 at a side's own target, 0 midway between the two targets and -1 at the other's. Fairness "
    "is "
    "minus the gap between the two utilities, so 0 is the fairest. Both are of deals alone.";

std::string talk_note(const Results& results) {
  return fmt::format(
      "Length counts both sides' messages.{}",
      any_rating(results) ? " Human-likeness is how participants rated their partner, from 1 to 5." : "");
}

/// Cuts a table with one column of labels into several that fit a page.
void add_in_parts(SectionBuilder& out, const Table& whole) {
  for (std::size_t from = 1; from < whole.headings.size(); from += most_columns_abreast) {
    const auto keep = [&](auto& cells) {
      cells.resize(std::min(cells.size(), from + most_columns_abreast));
      cells.erase(cells.begin() + 1, cells.begin() + static_cast<std::ptrdiff_t>(from));
    };
    Table part = whole;
    keep(part.headings);
    for (std::vector<TableCell>& row : part.rows) keep(row);
    if (from > 1) {
      part.title += ", continued";
      part.file += fmt::format("-{}", from / most_columns_abreast + 1);
    }
    out.add(std::move(part), true);
  }
}

/// A row for each of the measures that any of the conditions has.
template <class Summary>
void add_by_condition(SectionBuilder& out, Table table, const std::vector<MeasureId>& measures,
                      const std::vector<const Summary*>& conditions) {
  table.headings = {"Measure"};
  for (const Summary* condition : conditions) table.headings.push_back(condition->name);
  for (const MeasureId id : measures) {
    if (std::ranges::none_of(conditions, [&](const Summary* each) { return each->mean(id).rounds > 0; }))
      continue;
    auto& row = table.rows.emplace_back(1, std::string(measure_of(id).plain_label()));
    for (const Summary* condition : conditions)
      row.push_back(estimate_cell(condition->mean(id), measure_of(id)));
  }
  add_in_parts(out, table);
}

template <class Summary>
std::vector<const Summary*> where_haggling_is(bool wanted, const std::vector<Summary>& all) {
  std::vector<const Summary*> found;
  for (const Summary& each : all) {
    if (each.haggling == wanted) found.push_back(&each);
  }
  return found;
}

Table endings_table(const std::vector<const NegotiationSummary*>& conditions) {
  Table table{
      "How dialogues ended",
      {"Condition", "People", "Dialogues", "Deal", "Offer\nrejected", "Quit", "Time\nran out",
       "Turn\ntimed out", "Somebody\nleft"},
      {},
      {"Without practice, and the dialogues of anybody who withdrew consent. The last two are nobody's "
       "choice, and no other table counts them."},
      "haggling-fates"};
  using enum Fate;
  for (const NegotiationSummary* summary : conditions) {
    auto& row = table.rows.emplace_back(std::vector<TableCell>{
        summary->name, cell::of_count(summary->participants), cell::of_count(summary->fates.total())});
    for (const Fate fate : {agreed, rejected, walked_away, deadline, timeout, dropout})
      row.push_back(cell::of_count(summary->fates[fate]));
  }
  return table;
}

Table table_of_agents(const TalkSummary& talk, std::string title, std::string file) {
  Table table{.title = std::move(title), .headings = {"Agent"}, .file = std::move(file)};
  for (const MeasureId id : talk.by_agent) table.headings.emplace_back(measure_of(id).label);
  return table;
}

Table agent_means_table(const TalkSummary& talk, const std::string& suffix) {
  Table table = table_of_agents(talk, "Each agent in " + talk.name, "agents" + suffix);
  table.headings.insert(table.headings.begin() + 1, "n");
  for (const AgentSummary& agent : talk.agents) {
    auto& row = table.rows.emplace_back(std::vector<TableCell>{agent.name, cell::of_count(agent.dialogues)});
    for (const MeasureId id : talk.by_agent) {
      std::string& text = row.emplace_back(estimate_cell(agent.means.at(id), measure_of(id))).text;
      // The number of cases has its own column.
      if (const std::size_t at = text.find("% of "); at != std::string::npos)
        text.erase(at, text.find(" [") - at);
    }
  }
  table.notes = {
      fmt::format("Means of n dialogues with 95% intervals, clustered by matching group, or by "
                  "participant where there are fewer than {} groups. Clusters that do not differ "
                  "give no interval.",
                  least_groups_to_cluster)};
  if (talk.haggling) table.notes.emplace_back(utility_note);
  return table;
}

TableCell difference_cell(const Contrast& contrast) {
  const TestResult& test = contrast.leading;
  const double scale = contrast.measure->scale();
  const int decimals = contrast.measure->is_share ? 0 : contrast.measure->unit.decimals;
  const auto difference = test.difference ? std::optional(*test.difference * scale) : std::nullopt;
  TableCell shown = cell::of_interval(test.interval, decimals, scale);
  shown.numbers.insert(shown.numbers.begin(), {"difference", difference});
  shown.numbers.insert(shown.numbers.end(), {{"p", test.p_value}, {"p, Holm", contrast.p_value_holm}});
  shown.strong = contrast.p_value_holm.value_or(1) < significance_level;
  shown.text = cell::number(difference, decimals) + (test.interval ? ' ' + shown.text : "");
  return shown;
}

Table agent_contrasts_table(const TalkSummary& talk, const std::string& suffix) {
  Table table =
      table_of_agents(talk, "Each agent minus the others in " + talk.name, "agent-differences" + suffix);
  for (const AgentSummary& agent : talk.agents) {
    if (!agent.against_others) continue;
    auto& row = table.rows.emplace_back(1, agent.name);
    for (const MeasureId id : talk.by_agent) row.push_back(difference_cell(*contrast_of(agent, id)));
  }
  table.notes = {fmt::format(
      "The leading test's estimates, with 95% intervals that are not corrected for their number. Bold marks "
      "p < 0.05 after Holm's correction over {}. The test allows for a person meeting several agents, and "
      "where it compares within scenarios, its difference can depart from the means'.",
      counted(talk.family, "test"))};
  return table;
}

plot::Plot agents_plot(const TalkSummary& talk) {
  plot::Plot plot{.columns = 2, .panel_height = 90 + 22.0 * static_cast<double>(talk.agents.size())};
  for (const MeasureId id : talk.by_agent) {
    const Measure& measure = measure_of(id);
    plot::Panel& panel = plot.panels.emplace_back(plot::Panel{.title = std::string(measure.plain_label()),
                                                              .x = {.percent = measure.is_share},
                                                              .series = {plot::Series{}}});
    if (measure.is_share) panel.x.include = {0, 1};
    if (id == MeasureId::human_likeness) panel.x.include = {1, Likeness::points};
    if (id == MeasureId::price_utility_agent || id == MeasureId::fairness) panel.x.guides = {{0}};
    for (const AgentSummary& agent : talk.agents) {
      const Estimate& mean = agent.means.at(id);
      std::optional<plot::Range> range = range_of(mean.interval);
      if (range && !panel.x.include.empty())
        range = plot::Range{std::max(range->low, panel.x.include.front()),
                            std::min(range->high, panel.x.include.back())};
      const auto row = static_cast<double>(panel.y.categories.size());
      if (mean.value) panel.series.front().points.push_back({*mean.value, row, std::nullopt, range});
      panel.y.categories.push_back(agent.name);
    }
  }
  return plot;
}

/// The messages of one kind of writer in one condition.
struct Writers {
  std::string condition;
  std::string kind;
  const IntentCounts* counts = nullptr;
  int total = 0;
};

std::vector<Writers> writers_in(const Results& results) {
  std::vector<Writers> all;
  for (const TalkSummary& talk : results.talk) {
    for (const IntentCounts* counts : {&talk.of_participants, &talk.of_agents}) {
      if (const int total = std::reduce(counts->begin(), counts->end()); total > 0)
        all.push_back({talk.name, counts == &talk.of_agents ? "agents" : "participants", counts, total});
    }
  }
  return all;
}

void add_intents(SectionBuilder& out, const Results& results) {
  const std::vector<Writers> writers = writers_in(results);
  if (writers.empty()) return;
  Table table{.title = "Intents of messages, model-labelled",
              .headings = {"Intent"},
              .notes = {labels_in_words(results) + " The counts are descriptive, and not tested."},
              .file = "intents-model-labelled"};
  plot::Panel panel{.x = {.label = "Share of messages", .include = {0}, .percent = true}};
  std::vector<std::size_t> shown;
  for (std::size_t place = 0; place < dialogue::intent_names.size(); ++place) {
    const auto used = [&](const Writers& some) { return some.counts->at(place) > 0; };
    if (!results.any_negotiated(true) && std::ranges::none_of(writers, used)) continue;
    shown.push_back(place);
    table.rows.emplace_back(1, std::string(dialogue::intent_names[place]));
    panel.y.categories.emplace_back(dialogue::intent_names[place]);
  }
  if (shown.size() < dialogue::intent_names.size()) table.notes.front() += " No message had another intent.";
  for (const auto& [condition, kind, counts, total] : writers) {
    table.headings.push_back(fmt::format("{}:\n{}", condition, kind));
    plot::Series series{fmt::format("{}: {}", condition, kind), plot::Mark::points,
                        static_cast<int>(panel.series.size()), kind == "agents"};
    for (std::size_t row = 0; row < shown.size(); ++row) {
      const int count = counts->at(shown[row]);
      table.rows[row].push_back(cell::of_share(count, total));
      series.points.push_back({static_cast<double>(count) / total, static_cast<double>(row)});
    }
    panel.series.push_back(std::move(series));
  }
  add_in_parts(out, table);
  out.add("Shares of each intent, model-labelled", {.panels = {panel}, .panel_height = 400},
          "Of each kind of writer's messages in a condition.", "intents-model-labelled");
}

}  // namespace

Section haggling_section(const Results& results) {
  using enum MeasureId;
  SectionBuilder out("What haggling achieved", results);
  const std::vector<const NegotiationSummary*> conditions = where_haggling_is(true, results.negotiated);
  if (conditions.empty()) return out.section;
  out.section.blocks.emplace_back(Paragraph{fmt::format(
      "Means by condition, with 95% intervals clustered by matching group, or by participant where there are "
      "fewer than {} groups.",
      least_groups_to_cluster)});
  out.add(endings_table(conditions), true);
  add_by_condition(out,
                   {.title = "Agreement, utility, fairness, length and human-likeness",
                    .notes = {std::string(utility_note) + " The buyer's and the seller's are those of "
                                                          "participants in that role.",
                              talk_note(results)},
                    .file = "haggling-measures"},
                   {agreement, price_utility_agent, price_utility_own, price_utility_buyer,
                    price_utility_seller, fairness, length, human_likeness},
                   conditions);
  add_by_condition(
      out,
      {.title = "Points, turns and time",
       .notes = {"The benefit is in points, and 0 without a deal. Turns include the final offer and "
                 "its answer."},
       .file = "haggling-course"},
      {benefit_own, messages, turns, seconds}, conditions);
  return out.section;
}

Section agents_section(const Results& results) {
  SectionBuilder out("By agent", results);
  int number = 0;
  for (const TalkSummary& talk : results.talk) {
    // Outside haggling, the tables of its condition say all there is about a lone agent.
    if (talk.agents.size() < (talk.haggling ? 1U : 2U)) continue;
    const std::string suffix = ++number == 1 ? "" : fmt::format("-{}", number);
    out.add(agent_means_table(talk, suffix), true);
    if (talk.agents.size() < 2) continue;
    out.add("The agents in " + talk.name, agents_plot(talk), "Means with clustered 95% intervals.",
            "agents" + suffix);
    out.add(agent_contrasts_table(talk, suffix));
  }
  return out.section;
}

Section chat_section(const Results& results) {
  SectionBuilder out(any_rating(results) ? "Chat and ratings" : "Chat", results);
  const std::vector<const TalkSummary*> conditions = where_haggling_is(false, results.talk);
  if (conditions.empty()) out.section.title = "What was said";
  add_by_condition(out,
                   {.title = any_rating(results) ? "Messages and human-likeness" : "Messages",
                    .notes = {"Means of a round, with clustered 95% intervals. " + talk_note(results)},
                    .file = "chat-measures"},
                   {talk_measures.begin(), talk_measures.end()}, conditions);
  add_intents(out, results);
  return out.section;
}

}  // namespace ctlab
