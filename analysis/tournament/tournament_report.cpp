#include "analysis/tournament/tournament_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "analysis/report/section_builder.hpp"
#include "analysis/tournament/haggling_report.hpp"
#include "analysis/tournament/learning_report.hpp"

namespace ctlab {

namespace {

constexpr int most_reasons_an_agent = 5;
constexpr std::size_t most_opponents_across = 8;

std::string seat_in_words(const Fixtures& fixtures, Side side) {
  if (fixtures.haggling) return side == buyer_side ? "as buyer" : "as seller";
  return side == Side::proposer ? "moving first" : "moving second";
}

std::string design_in_words(const Fixtures& fixtures) {
  const auto count = [](const auto& items) { return static_cast<int>(items.size()); };
  const bool self_play =
      std::ranges::any_of(fixtures.pairs, [](Encounter pair) { return pair.one == pair.two; });
  const std::string who =
      fixtures.entrants == fixtures.opponents
          ? fmt::format("{}, all against all{}", counted(count(fixtures.entrants), "agent"),
                        self_play ? " with self-play" : "")
          : fmt::format("{} against a field of {}", counted(count(fixtures.entrants), "entrant"),
                        counted(count(fixtures.opponents), "opponent"));
  return fmt::format(
      "{}: {}, both seats and {} make {} matches, in the {} view with seed {}. Brackets hold "
      "95% intervals.",
      who,
      counted(count(fixtures.scenarios), fixtures.haggling  ? "listing"
                                         : fixtures.domains ? "domain"
                                                            : "scenario"),
      counted(fixtures.repeats, "repeat"), fixtures.match_count(), name_of(fixtures.view), fixtures.seed);
}

std::string scenarios_in_words(const Fixtures& fixtures) {
  return fixtures.links ? "Link exchange" : fixtures.domains ? "Domains" : "Colored Trails";
}

std::string reasons_in_words(const Fixtures& fixtures) {
  if (!fixtures.reasons) return "";
  return fmt::format(
      " At the cost of a turn for each, a side may ask the other for a reason, which {} be true.",
      fixtures.truthful ? "must" : "need not");
}

std::string protocol_in_words(const Fixtures& fixtures) {
  if (fixtures.haggling) return haggling_rules_in_words(fixtures);
  return fmt::format(
      "The sides alternate offers for at most {} turns, with {} preferences.{}{}", fixtures.turns,
      fixtures.secret ? "private" : "open", reasons_in_words(fixtures),
      fixtures.discounted ? " Scores and gains are discounted for delay; distances are not." : "");
}

std::string forfeit_warning(const Fixtures& fixtures, const Standings& standings) {
  std::vector<std::string> parts;
  for (int agent = 0; agent < std::ssize(fixtures.agents); ++agent) {
    if (const int count = standings.forfeits_of(agent); count > 0)
      parts.push_back(fmt::format("{} by {}", count, fixtures.agents[agent].name));
  }
  if (parts.empty()) return "";
  return fmt::format("Matches were forfeited: {}. They count as no deal for both sides.", listed(parts));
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

Bullets as_bullets(const std::vector<std::string>& sentences, bool in_terminal) {
  Bullets bullets{.in_terminal = in_terminal};
  for (const std::string& sentence : sentences) bullets.items.push_back({sentence});
  return bullets;
}

std::string intervals_in_words(const Fixtures& fixtures) {
  if (fixtures.domains) {
    return "The intervals treat the repeats as a random sample, and the domains and opponents as fixed: they "
           "hold for these alone, and have no width where nobody draws anything.";
  }
  return "The intervals treat scenarios and repeats as two crossed random samples, and the opponents as "
         "fixed: they say what other such scenarios and people would give against these same agents.";
}

std::vector<std::string> cautions_of(const Fixtures& fixtures) {
  std::vector<std::string> cautions = fixtures.cautions;
  for (std::string& caution : cautions) caution = capitalised(caution) + '.';
  if (fixtures.repeats == 1)
    cautions.emplace_back("With one repeat, the intervals leave out how sampled people and learners vary.");
  if (fixtures.scenarios.size() == 1 && !fixtures.domains)
    cautions.emplace_back("With one scenario, the intervals hold for it alone.");
  return cautions;
}

Section notes_section(const std::vector<PlayedPart>& parts) {
  const Fixtures& fixtures = parts.front().fixtures;
  std::vector<std::string> cautions;
  for (const PlayedPart& part : parts) {
    for (const std::string& caution : cautions_of(part.fixtures)) {
      if (std::ranges::count(cautions, caution) == 0) cautions.push_back(caution);
    }
  }
  if (fixtures.domains && parts.size() > 1)
    cautions.emplace_back(
        "In link exchange, unlike the domains, the intervals treat the scenarios as a sample.");
  Section section{.title = "Notes"};
  if (!cautions.empty()) section.blocks.emplace_back(as_bullets(cautions, true));
  section.blocks.emplace_back(Paragraph{
      .text = "In each repeat a pair plays one series: every scenario, once from each seat. Agents remember "
              "within a series and start the next afresh. An agent that samples a person draws one a repeat, "
              "who then meets every opponent. " +
              intervals_in_words(fixtures),
      .in_terminal = false});
  return section;
}

/// Without the notes.
Report report_of_part(const Fixtures& fixtures, const Standings& standings) {
  Report report{.title = fixtures.name,
                .warning = forfeit_warning(fixtures, standings),
                .paragraphs = {design_in_words(fixtures)}};
  if (fixtures.negotiated()) report.paragraphs.push_back(protocol_in_words(fixtures));
  Section& scores = report.sections.emplace_back();
  scores.blocks = {ranking_table(fixtures, standings), gains_figure(fixtures, standings),
                   seats_table(fixtures, standings),
                   (fixtures.haggling ? haggling_table : efficiency_table)(fixtures, standings)};
  if (fixtures.reasons) scores.blocks.emplace_back(reasons_table(fixtures, standings));
  if (fixtures.domains && fixtures.scenarios.size() > 1)
    scores.blocks.emplace_back(domains_table(fixtures, standings));
  if (!standings.forfeits.empty()) {
    Bullets forfeits = as_bullets(forfeit_sentences(fixtures, standings.forfeits), false);
    forfeits.title = "Forfeits";
    scores.blocks.insert(scores.blocks.begin() + 1, std::move(forfeits));
  }
  if (standings.ranking.front().curve.size() > 1)
    report.sections.push_back(learning_section(fixtures, standings));
  Section pairs{.title = "Head to head"};
  if (fixtures.opponents.size() <= most_opponents_across)
    pairs.blocks.emplace_back(head_to_head_table(fixtures, standings));
  pairs.blocks.emplace_back(pairs_table(fixtures, standings));
  report.sections.push_back(std::move(pairs));
  return report;
}

/// All the rankings first, and then each part's own sections.
Report report_of_parts(const std::vector<PlayedPart>& parts, const std::vector<Standings>& standings) {
  Report report{
      .title = parts.front().fixtures.name,
      .paragraphs = {"Each kind of scenario has its own scale, series and ranking. A lead is a paired "
                     "difference, on the same scenarios and repeats. Brackets hold 95% intervals."},
      .sections = {{}}};
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const std::string kind = scenarios_in_words(parts[index].fixtures);
    Report part = report_of_part(parts[index].fixtures, standings[index]);
    if (!part.warning.empty())
      report.warning += fmt::format("{}{}: {}", report.warning.empty() ? "" : " ", kind, part.warning);
    std::vector<Block>& scores = part.sections.front().blocks;
    Table ranking = std::get<Table>(std::move(scores.front()));
    ranking.title = kind + ": ranking";
    report.sections.front().blocks.emplace_back(std::move(ranking));
    scores.front() = Paragraph{fmt::format("{}", fmt::join(part.paragraphs, " "))};
    for (Section& section : part.sections) {
      if (!section.title.empty()) section.title[0] = static_cast<char>(std::tolower(section.title[0]));
      section.title = section.title.empty() ? kind : kind + ": " + section.title;
      report.sections.push_back(std::move(section));
    }
  }
  return report;
}

}  // namespace

std::vector<std::string> forfeit_sentences(const Fixtures& fixtures, const std::vector<Forfeits>& forfeits) {
  std::vector<std::string> sentences;
  std::vector<int> reasons(fixtures.agents.size());
  for (const auto& [agent, reason, count, first] : forfeits) {
    const std::string& name = fixtures.agents[agent].name;
    if (++reasons[agent] <= most_reasons_an_agent) {
      sentences.push_back(fmt::format("{} forfeited {} {}: {} ({}{})", name, count,
                                      count == 1 ? "match" : "matches", reason, count == 1 ? "" : "such as ",
                                      first));
    } else if (reasons[agent] == most_reasons_an_agent + 1) {
      sentences.push_back(name + " also forfeited for other reasons, which matches.csv gives");
    }
  }
  return sentences;
}

Report make_tournament_report(const std::vector<PlayedPart>& parts, const std::vector<Standings>& standings) {
  const Fixtures& first = parts.front().fixtures;
  Report report =
      parts.size() == 1 ? report_of_part(first, standings.front()) : report_of_parts(parts, standings);
  report.sections.push_back(notes_section(parts));
  // A longer report has a list of contents, which needs a name for it.
  if (report.sections.size() > 3) report.sections.front().title = parts.size() > 1 ? "Rankings" : "Results";
  return report;
}

}  // namespace ctlab
