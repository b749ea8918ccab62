// What was said beside the acts, and the profiles that were elicited.
#include <fmt/format.h>

#include "analysis/data/asides.hpp"
#include "analysis/export/round_columns.hpp"
#include "experiments/domains/domain_entries.hpp"
#include "formats/files/genius_writer.hpp"
#include "formats/wire/game_json.hpp"

namespace ctlab {

namespace {

struct AsideRow {
  const PlayedRound& played;
  const NegotiationAside& aside;
  Authors::Author author;

  [[nodiscard]] Side side() const { return aside.by; }
  [[nodiscard]] auto number() const { return &aside - played.negotiation->asides.data() + 1; }
  [[nodiscard]] bool is_final_profile() const {
    return &aside == elicited_profile(*played.negotiation, side(), false);
  }
};

std::vector<AsideRow> aside_rows(const Snapshot& snapshot) {
  std::vector<AsideRow> rows;
  for (const PlayedRound& played : snapshot.played) {
    if (played.negotiation == nullptr) continue;
    for (const NegotiationAside& aside : played.negotiation->asides) {
      // A stand-in is given no tips and no elicitation.
      const bool personal =
          aside.response_ms || aside.refining || aside.accuracy || aside.kind() == AsideKind::tip;
      rows.push_back({played, aside, snapshot.authors.of(played.record, aside.by, personal)});
    }
  }
  return rows;
}

/// Makes a cell of one kind of remark, and an empty one of any other.
template <class Kind, class Get>
auto if_remark(Get get) {
  return [get](const AsideRow& row) {
    const auto* remark = std::get_if<Kind>(&row.aside.remark);
    return remark != nullptr ? std::optional(std::invoke(get, *remark)) : std::nullopt;
  };
}

void add_compared(TableMaker<AsideRow>& table, const std::string& which,
                  std::optional<ValuedOutcome> NegotiationAside::*outcome) {
  table.add(which + "_outcome",
            "Of a query and its verdict: the " + which +
                " of the two, numbered as outcome in acts.csv. Empty for no deal.",
            [outcome](const AsideRow& row) {
              const auto& valued = row.aside.*outcome;
              return valued && valued->outcome != ValuedOutcome::no_deal ? std::optional(valued->outcome)
                                                                         : std::nullopt;
            });
  table.add(which + "_terms", "The same in words.", [outcome](const AsideRow& row) {
    const auto& valued = row.aside.*outcome;
    return valued ? valued->terms : "";
  });
  table.add(which + "_score", "The participant's true score from it, undiscounted.",
            [outcome](const AsideRow& row) {
              const auto& valued = row.aside.*outcome;
              return valued ? std::optional(valued->scores[row.side()]) : std::nullopt;
            });
}

void add_preference_remarks(TableMaker<AsideRow>& table) {
  table.add("refining", "Of a query and its verdict: 1 in an elicitation, and 0 if a delegate asked.",
            [](const AsideRow& row) { return only_if(row.aside.first.has_value(), row.aside.refining); });
  add_compared(table, "first", &NegotiationAside::first);
  add_compared(table, "second", &NegotiationAside::second);
  table.add("verdict", "Which they preferred. Skipped leaves an elicitation; unanswered ran out of time.",
            if_remark<Verdict>(&Verdict::choice));
  table.add("truthful",
            "1 if the true scores give the same verdict, equal for a tie. Empty if none was given.",
            [](const AsideRow& row) { return row.aside.truthful; });
  table.add("refined",
            "Of a profile: 1 if the server worked it out from the verdicts, and 0 if it was entered.",
            if_remark<Elicited>(&Elicited::refined));
  table.add("interests",
            "Of a profile: how much each of the role's interests matters, from 0 to 3, separated by spaces.",
            if_remark<Elicited>(
                [](const Elicited& each) { return fmt::to_string(fmt::join(each.interests, " ")); }));
  table.add("accuracy",
            "Of a profile: the Pearson correlation of its utilities with the true ones over all outcomes, "
            "and 0 if it is flat.",
            [](const AsideRow& row) { return row.aside.accuracy; });
}

void add_affect_remarks(TableMaker<AsideRow>& table) {
  const auto of_tip = [](auto part) {
    return if_remark<Coaching>([part](const Coaching& coaching) { return coaching.tips.at(0).*part; });
  };
  table.add("pleasure", "Of a mood: from 1, unpleasant, to 5, pleasant.", if_remark<Mood>(&Mood::pleasure));
  table.add("arousal", "Of a mood: from 1, calm, to 5, excited.", if_remark<Mood>(&Mood::arousal));
  table.add("style", "Of a mood: the conflict style that they chose.", if_remark<Mood>(&Mood::style));
  table.add("feeling", "Of a signal: the emotion that the other side was shown.",
            if_remark<Emotion>(&Emotion::feeling));
  table.add("tip", "Of a tip: its id in the file of tips.", of_tip(&Tip::id));
  table.add("tip_kind", "Its kind of support.", of_tip(&Tip::kind));
  table.add("concern", "The core concern that it speaks to, if any.", [](const AsideRow& row) {
    const auto* coaching = std::get_if<Coaching>(&row.aside.remark);
    return coaching != nullptr ? coaching->tips.at(0).concern : std::nullopt;
  });
}

struct ElicitedRow : AsideRow {
  const Issue& issue;
  int place = 0;  ///< Of the issue.
  int value = 0;

  [[nodiscard]] const Elicited& elicited() const { return std::get<Elicited>(aside.remark); }
};

const Domain& domain_of_aside(const Snapshot& snapshot, const AsideRow& row) {
  return case_of(snapshot.study.domains.at(row.played.record.game)).domain;
}

std::vector<ElicitedRow> elicited_rows(const Snapshot& snapshot) {
  std::vector<ElicitedRow> rows;
  for (const AsideRow& row : aside_rows(snapshot)) {
    if (row.aside.kind() != AsideKind::profile) continue;
    if (!row.is_final_profile() && &row.aside != elicited_profile(*row.played.negotiation, row.side(), true))
      continue;
    const std::vector<Issue>& issues = domain_of_aside(snapshot, row).issues();
    for (int issue = 0; issue < std::ssize(issues); ++issue) {
      for (int value = 0; value < std::ssize(issues[issue].values); ++value)
        rows.push_back({row, issues[issue], issue, value});
    }
  }
  return rows;
}

}  // namespace

DataTable asides_data(const Snapshot& snapshot) {
  TableMaker table("asides",
                   "A row for each thing that was said beside the moves of a negotiation, in order, and for "
                   "each tip when it "
                   "appeared. The private ones of somebody who withdrew are left out.",
                   aside_rows(snapshot));
  add_round_and_author(table, snapshot);
  table.add("aside", "From 1 in each round, counting both sides'.", &AsideRow::number);
  table.add("after_turn", "How many turns came before it.",
            [](const AsideRow& row) { return row.played.negotiation->turns_in(row.aside.after); });
  table.add("kind",
            "A query and a tip are said to the participant. A verdict repeats its query's outcomes. Messages "
            "are not here but in messages.csv, and ratings of likeness in rounds.csv.",
            [](const AsideRow& row) { return row.aside.kind(); });
  table.add("private", "1 if the other side did not hear it.",
            [](const AsideRow& row) { return !heard_by_both(row.aside.remark); });
  table.add("words", "What was said, in short.", [](const AsideRow& row) { return row.aside.words; });
  table.add("elapsed_ms", "When, in milliseconds of running time since the round began.",
            [](const AsideRow& row) { return row.aside.at_ms; });
  table.add("response_ms",
            "Milliseconds since the question, phase or turn was shown, on the client's monotonic clock.",
            [](const AsideRow& row) { return row.aside.response_ms; });
  add_preference_remarks(table);
  add_affect_remarks(table);
  table.add("remark", "All of it as JSON, which is what ctlab analyze reads.",
            [](const AsideRow& row) { return json::print(json::write(row.aside.remark)); });
  table.add("after_step", "How many acts came before it.",
            [](const AsideRow& row) { return row.aside.after; });
  return table.finish();
}

DataTable elicited_data(const Snapshot& snapshot) {
  using Row = const ElicitedRow&;
  TableMaker table(
      "elicited",
      "A row for each value of each issue in a side's last profile before any refinement, and in its last of "
      "all. profiles.csv has the true ones.",
      elicited_rows(snapshot));
  add_round_and_author(table, snapshot);
  table.add("aside", "The profile's row in asides.csv.", &ElicitedRow::number);
  table.add("final",
            "1 for the last, which an adviser or delegate went by. It is also in elicited/ROUND-ROLE.xml.",
            &ElicitedRow::is_final_profile);
  table.add("issue", "The issue's name.", [](Row row) { return row.issue.name; });
  table.add("value", "One of its values. Read it as text.",
            [](Row row) { return row.issue.values[row.value]; });
  table.add("weight", "The issue's weight.",
            [](Row row) { return row.elicited().profile.weights[row.place]; });
  table.add("evaluation", "What the value is worth, from 0 to 1.",
            [](Row row) { return row.elicited().profile.evaluations[row.place][row.value]; });
  return table.finish();
}

std::map<std::string, std::string> elicited_files(const Snapshot& snapshot) {
  std::map<std::string, std::string> files;
  for (const AsideRow& row : aside_rows(snapshot)) {
    if (row.aside.kind() != AsideKind::profile || !row.is_final_profile()) continue;
    const GeniusDomain genius = as_genius_domain(domain_of_aside(snapshot, row));
    files[fmt::format("{}/domain{}.xml", elicited_folder, row.played.record.game + 1)] =
        format_genius_domain(genius);
    files[fmt::format("{}/{}-{}.xml", elicited_folder, round_key(row.played.record), name_of(row.side()))] =
        format_genius_profile(genius, std::get<Elicited>(row.aside.remark).profile);
  }
  return files;
}

}  // namespace ctlab
