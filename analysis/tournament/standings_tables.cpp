#include "analysis/tournament/standings_tables.hpp"

#include <algorithm>
#include <array>

#include "analysis/report/section_builder.hpp"
#include "game/listing.hpp"

namespace ctlab {

namespace {

std::string seat_in_words(const Fixtures& fixtures, Side side) {
  if (fixtures.haggling) return side == buyer_side ? "as buyer" : "as seller";
  return side == Side::proposer ? "moving first" : "moving second";
}

/// In place of the gain, which the next table has.
void show_questions(const Fixtures& fixtures, const Standings& standings, Table& ranking) {
  ranking.headings[3] = "Score less the\ncost of questions";
  ranking.headings.insert(ranking.headings.begin() + 3, "Questions");
  for (std::size_t place = 0; place < ranking.rows.size(); ++place) {
    const Performance& all = standings.ranking[place].overall;
    std::vector<TableCell>& row = ranking.rows[place];
    row[3] = with_interval(all.net_score, fixtures.decimals());
    row.emplace(row.begin() + 3, cell::number(all.questions.mean));
  }
  ranking.notes.emplace_back(
      "Ranks and leads go by the score less the cost of questions. The delegates' owners are simulated.");
}

}  // namespace

std::string with_interval(const CrossedMean& estimate, int decimals) {
  return cell::number(estimate.mean, decimals) +
         (estimate.interval ? ' ' + cell::interval(estimate.interval, decimals) : "");
}

std::string percent_with_interval(const CrossedMean& share) {
  return cell::percent(share.mean, 1) + (share.interval ? ' ' + cell::interval(share.interval, 0, 100) : "");
}

Table reasons_table(const Fixtures& fixtures, const Standings& standings) {
  Table table{.title = "Reasons",
              .headings = {"Agent", "Asked for", "Given", "Attacked"},
              .notes = {"How many reasons the agent asked for, gave and attacked in a match."}};
  table.rows.reserve(standings.ranking.size());
  for (const Standing& standing : standings.ranking) {
    const Performance& all = standing.overall;
    table.rows.push_back({fixtures.agents[standing.agent].name, with_interval(all.asked, 2),
                          with_interval(all.given, 2), with_interval(all.attacked, 2)});
  }
  return table;
}

Table ranking_table(const Fixtures& fixtures, const Standings& standings) {
  const int decimals = fixtures.decimals();
  Table table{.title = "Ranking",
              .headings = {"Rank", "Agent", "Score", "Gain over\nno deal", "Lead over\nthe next"},
              .notes = {fixtures.unit() + " a match, over both seats and all opponents."},
              .label_columns = 2};
  for (const Standing& standing : standings.ranking) {
    TableCell lead = standing.lead ? with_interval(*standing.lead, decimals) : "";
    lead.strong = standing.lead && standing.lead->interval && standing.lead->interval->low > 0;
    table.rows.push_back({std::to_string(standing.rank), fixtures.agents[standing.agent].name,
                          with_interval(standing.overall.score, decimals),
                          with_interval(standing.overall.gain, decimals), lead});
  }
  if (table.rows.size() > 1) {
    table.notes.front() += " A lead whose interval includes 0 does not settle the order of the two.";
  } else {
    table.headings.pop_back();
    table.rows.front().pop_back();
  }
  if (fixtures.has_delegates()) show_questions(fixtures, standings, table);
  if (!fixtures.haggling) return table;
  // No deal is worth nothing, so the gain is the score.
  table.headings.erase(table.headings.begin() + 3);
  for (std::vector<TableCell>& row : table.rows) row.erase(row.begin() + 3);
  return table;
}

Table seats_table(const Fixtures& fixtures, const Standings& standings) {
  const int decimals = fixtures.decimals();
  Table table{.title = "By seat",
              .headings = {"Agent"},
              .notes = {fixtures.haggling ? "The buyer opens the talk." : "The proposer moves first."}};
  for (const Side side : both_sides) {
    const std::string seat = seat_in_words(fixtures, side);
    table.headings.insert(table.headings.end(), {"Gain,\n" + seat, "Agreed,\n" + seat});
  }
  for (const Standing& standing : standings.ranking) {
    std::vector<TableCell>& row = table.rows.emplace_back(1, fixtures.agents[standing.agent].name);
    for (const Side side : both_sides) {
      row.emplace_back(with_interval(standing.overall.gain_by_seat[side], decimals));
      row.emplace_back(percent_with_interval(standing.overall.agreement_by_seat[side]));
    }
  }
  return table;
}

Table efficiency_table(const Fixtures& fixtures, const Standings& standings) {
  const int decimals = fixtures.decimals();
  Table table{.title = "What its matches did for both sides",
              .headings = {"Agent", "Agreed", "Joint gain", "Distance from\nthe frontier"},
              .notes = {"Joint gain is the sum of both gains over no deal. The frontier is the "
                        "Pareto-optimal outcomes. Matches without a deal count too."}};
  if (fixtures.negotiated())
    table.headings.insert(table.headings.end(), {"Distance from\nthe Nash point", "Turns"});
  for (const Standing& standing : standings.ranking) {
    const Performance& all = standing.overall;
    table.rows.push_back({fixtures.agents[standing.agent].name, percent_with_interval(all.agreement),
                          with_interval(all.joint_gain, decimals),
                          with_interval(all.frontier_distance, decimals)});
    if (!fixtures.negotiated()) continue;
    table.rows.back().emplace_back(with_interval(all.nash_distance, decimals));
    table.rows.back().emplace_back(cell::number(all.turns.mean));
  }
  return table;
}

Table domains_table(const Fixtures& fixtures, const Standings& standings) {
  Table table{.title = "Score in each domain",
              .headings = {"Domain"},
              .in_terminal = standings.ranking.size() <= most_opponents_across};
  for (const std::string& id : fixtures.scenarios) table.rows.emplace_back(1, id);
  for (const Standing& standing : standings.ranking) {
    table.headings.push_back(fixtures.agents[standing.agent].name);
    for (std::size_t domain = 0; domain < table.rows.size(); ++domain)
      table.rows[domain].emplace_back(cell::number(standing.score_by_domain[domain], fixtures.decimals()));
  }
  return table;
}

Table head_to_head_table(const Fixtures& fixtures, const Standings& standings) {
  const int decimals = fixtures.decimals();
  std::vector<int> columns = fixtures.opponents;
  if (columns == fixtures.entrants)
    std::ranges::transform(standings.ranking, columns.begin(), &Standing::agent);
  Table table{.title = "Gain of each agent against each opponent",
              .headings = {"Agent"},
              .notes = {"The row's gain over no deal, when it meets the column."}};
  for (const int opponent : columns) table.headings.push_back(fixtures.agents[opponent].name);
  for (const Standing& standing : standings.ranking) {
    std::vector<TableCell>& row = table.rows.emplace_back(1, fixtures.agents[standing.agent].name);
    for (const int opponent : columns) {
      const auto met = std::ranges::find(standing.against, opponent, &HeadToHead::opponent);
      row.emplace_back(met == standing.against.end() ? "-"
                                                     : cell::number(met->performance.gain.mean, decimals));
    }
  }
  return table;
}

Table pairs_table(const Fixtures& fixtures, const Standings& standings) {
  const int decimals = fixtures.decimals();
  Table table{
      .title = "Every pair",
      .headings = {"Agent", "Opponent", "Gain,\n" + seat_in_words(fixtures, Side::proposer),
                   "Gain,\n" + seat_in_words(fixtures, Side::responder), "Agreed", "Joint\ngain", "Distance"},
      .label_columns = 2,
      .in_terminal = false};
  for (const Standing& standing : standings.ranking) {
    for (const auto& [opponent, pair, curve] : standing.against) {
      table.rows.push_back({fixtures.agents[standing.agent].name, fixtures.agents[opponent].name,
                            with_interval(pair.gain_by_seat.proposer, decimals),
                            with_interval(pair.gain_by_seat.responder, decimals),
                            cell::percent(pair.agreement.mean, 1),
                            cell::number(pair.joint_gain.mean, decimals),
                            cell::number(pair.frontier_distance.mean, decimals)});
    }
  }
  if (!fixtures.haggling) return table;
  table.headings.resize(table.headings.size() - 2);
  for (std::vector<TableCell>& row : table.rows) row.resize(table.headings.size());
  return table;
}

Figure gains_figure(const Fixtures& fixtures, const Standings& standings) {
  plot::Panel panel{
      .x = {.label = fixtures.unit() + " a match over no deal", .include = {0}},
      .series = {
          {.name = "Both seats"},
          {.name = capitalised(seat_in_words(fixtures, Side::proposer)), .style = 1, .hollow = true},
          {.name = capitalised(seat_in_words(fixtures, Side::responder)), .style = 2, .hollow = true}}};
  for (const Standing& standing : standings.ranking) {
    const Performance& all = standing.overall;
    const std::array gains{all.gain, all.gain_by_seat.proposer, all.gain_by_seat.responder};
    for (std::size_t i = 0; i < gains.size(); ++i) {
      panel.series[i].points.push_back({.x = gains[i].mean,
                                        .y = static_cast<double>(panel.y.categories.size()),
                                        .x_interval = range_of(gains[i].interval)});
    }
    panel.y.categories.push_back(fixtures.agents[standing.agent].name);
  }
  return {.title = "Gain over no deal",
          .svg = plot::render_svg({.description = "Each agent's mean gain over no deal, by seat",
                                   .panels = {panel},
                                   .panel_height = 90 + 48 * static_cast<double>(standings.ranking.size())}),
          .caption =
              "Whiskers are 95% intervals. All agents play the same scenarios, so two may overlap and "
              "still differ: the lead in the ranking says whether they do."};
}

}  // namespace ctlab
