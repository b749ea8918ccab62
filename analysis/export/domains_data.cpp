// The tables of the study's domains.
#include "analysis/export/tables.hpp"
#include "experiments/domains/domain_entries.hpp"
#include "experiments/study/study_listings.hpp"

namespace ctlab {

namespace {

struct ProfileRow {
  const NamedScenario& domain;
  int issue = 0;
  int value = 0;

  [[nodiscard]] const DomainCase& facts() const { return case_of(domain); }
  [[nodiscard]] double weight(Side side) const { return facts().profiles[side].weights[issue]; }
  [[nodiscard]] double evaluation(Side side) const {
    return facts().profiles[side].evaluations[issue][value];
  }
};

std::vector<ProfileRow> profile_rows(const Study& study) {
  std::vector<ProfileRow> rows;
  if (is_haggling(study)) return rows;
  for (const NamedScenario& domain : study.domains) {
    const std::vector<Issue>& issues = case_of(domain).domain.issues();
    for (int issue = 0; issue < std::ssize(issues); ++issue) {
      for (int value = 0; value < std::ssize(issues[issue].values); ++value)
        rows.push_back({domain, issue, value});
    }
  }
  return rows;
}

}  // namespace

std::vector<NamedScenario> true_domains(const Study& study) {
  return is_haggling(study) ? std::vector<NamedScenario>() : study.domains;
}

DataTable domains_data(const Snapshot& snapshot) {
  using Row = const NegotiatedScenario&;
  const auto facts = [](Row row) -> const DomainCase& { return case_of({row.id, row.scenario}); };
  std::vector<NegotiatedScenario> domains;
  domains.reserve(snapshot.study.domains.size());
  for (const NamedScenario& domain : true_domains(snapshot.study))
    domains.push_back(negotiated_domain(domain));
  TableMaker table(
      "domains",
      "A row for each of the study's domains. domains.jsonl holds them whole, as ctlab reads them.",
      std::move(domains));
  table.add_session(snapshot.stored.info.id);
  table.add("game", "The domain's id, as in rounds.csv.", &NegotiatedScenario::id);
  table.add("title", "As the participants read it.", &NegotiatedScenario::title);
  table.add_sides("SIDE_role", "What the SIDE is called.",
                  [](Row row, Side side) { return row.roles[side]; });
  table.add("issues", "How many issues it has.", [](Row row) { return row.topics.size(); });
  table.add("outcomes", "How many outcomes it has.", [](Row row) { return row.scenario->outcome_count(); });
  table.add("points", "A score is a utility times this.", [=](Row row) { return facts(row).points; });
  table.add_sides("SIDE_reservation", "The SIDE's utility without a deal.",
                  [=](Row row, Side side) { return facts(row).profiles[side].reservation; });
  table.add_sides(
      "SIDE_discount",
      "The share of the SIDE's utility that is left at the deadline, unless the condition sets its own.",
      [=](Row row, Side side) { return facts(row).profiles[side].discount; });
  table.add_sides("SIDE_nash", "The SIDE's utility at the Nash point.",
                  [](Row row, Side side) { return row.nash[side]; });
  table.add_sides("SIDE_kalai", "The SIDE's utility at the Kalai-Smorodinsky point.",
                  [](Row row, Side side) { return row.kalai[side]; });
  return table.finish();
}

DataTable profiles_data(const Snapshot& snapshot) {
  using Row = const ProfileRow&;
  TableMaker table(
      "profiles",
      "A row for each value of each issue of each domain. An outcome's utility is the sum of weight "
      "times evaluation over its values, and at most 1.",
      profile_rows(snapshot.study));
  table.add_session(snapshot.stored.info.id);
  table.add("game", "The domain's id.", [](Row row) { return row.domain.id; });
  table.add("issue", "The issue's name.",
            [](Row row) { return row.facts().domain.issues()[row.issue].name; });
  table.add("value", "One of its values. Read it as text.",
            [](Row row) { return row.facts().domain.issues()[row.issue].values[row.value]; });
  table.add("outcome_part", "An outcome's number is the sum of these over its values.",
            [](Row row) { return row.facts().domain.changed(0, row.issue, row.value); });
  table.add_sides("SIDE_weight", "The issue's weight for the SIDE.",
                  [](Row row, Side side) { return row.weight(side); });
  table.add_sides("SIDE_evaluation", "What the value is worth to the SIDE, from 0 to 1.",
                  [](Row row, Side side) { return row.evaluation(side); });
  return table.finish();
}

}  // namespace ctlab
