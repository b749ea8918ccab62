#include "analysis/tournament/tournament_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "analysis/report/section_builder.hpp"
#include "analysis/tournament/haggling_report.hpp"
#include "analysis/tournament/learning_report.hpp"
#include "analysis/tournament/standings_tables.hpp"

namespace ctlab {

namespace {

constexpr int most_reasons_an_agent = 5;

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
