// Chat, ratings and haggling: two tables, and columns of rounds.csv.
#include <fmt/format.h>

#include <algorithm>

#include "analysis/export/round_columns.hpp"
#include "experiments/study/study_listings.hpp"
#include "formats/files/dialogue_file.hpp"

namespace ctlab {

namespace {

struct MessageRow {
  const PlayedRound& played;
  const ChatMessage& message;
  Authors::Author author;

  [[nodiscard]] Side side() const { return message.by; }
};

std::vector<MessageRow> message_rows(const Snapshot& snapshot) {
  std::vector<MessageRow> rows;
  for (const PlayedRound& played : snapshot.played) {
    for (const ChatMessage& message : played.talk().messages)
      rows.push_back(
          {played, message, snapshot.authors.of(played.record, message.by, message.response_ms.has_value())});
  }
  return rows;
}

void add_talk_columns(TableMaker<const PlayedRound*>& table) {
  using Row = const PlayedRound*;
  table.add("chat", "1 if the sides could write to each other. What they wrote is in messages.csv.",
            [](Row row) { return row->talk().chat; });
  table.add("length", "With chat: how many messages both sides sent.",
            [](Row row) { return only_if(row->talk().chat, row->talk().length()); });
  table.add_sides("SIDE_messages", "With chat: how many the SIDE sent.", [](Row row, Side side) {
    return only_if(row->talk().chat, row->talk().messages_by(side));
  });
  table.add_sides("SIDE_likeness_given",
                  "How far the SIDE found that the partner behaved like a reasonable person, from 1 to 5. "
                  "Empty if not asked or not answered, and after a withdrawal.",
                  [](Row row, Side side) { return row->talk().ratings[side]; });
  table.add_sides("SIDE_likeness_received", "The same, as the partner rated the SIDE.",
                  [](Row row, Side side) { return row->talk().ratings[other(side)]; });
}

void add_haggling_columns(TableMaker<const PlayedRound*>& table, const Study& study) {
  using Row = const PlayedRound*;
  const auto of_sale = [](auto get) {
    return [get](Row row, auto... side) {
      const std::optional<Sale>& sale = row->negotiation->sale;
      return sale ? std::optional(std::invoke(get, *sale, side...)) : std::nullopt;
    };
  };
  table.add("listed_price", "The listing's price, which is the target of the seller, who is the responder.",
            [&study](Row row) { return listing_in(study.domains.at(row->record.game)).price; });
  table.add("target", "The target of the buyer, who is the proposer.",
            [&study](Row row) { return listing_in(study.domains.at(row->record.game)).target; });
  table.add("price", "The price that was agreed. Empty without a deal, like the next three.",
            of_sale(&Sale::price));
  table.add_sides("SIDE_price_utility",
                  "1 at the SIDE's own target, 0 midway between the two targets, and -1 at the other's, "
                  "without bounds.",
                  of_sale([](const Sale& sale, Side side) { return sale.utilities[side]; }));
  table.add("fairness", "Minus the gap between those two utilities. 0 is the fairest.",
            of_sale(&Sale::fairness));
}

}  // namespace

std::vector<DataColumn> talk_columns(const Snapshot& snapshot) {
  const auto talks = [](const Condition& condition) { return condition.chat || condition.likeness; };
  TableMaker table("", "", pointers_to(snapshot.played));
  if (is_haggling(snapshot.study)) add_haggling_columns(table, snapshot.study);
  if (std::ranges::any_of(snapshot.study.conditions, talks)) add_talk_columns(table);
  return table.finish().columns;
}

DataTable messages_data(const Snapshot& snapshot) {
  using Row = const MessageRow&;
  TableMaker table("messages",
                   "A row for each message of the chat, in order, under any protocol. People can name "
                   "themselves in one: read them before you publish.",
                   message_rows(snapshot));
  add_round_and_author(table, snapshot);
  table.add("agent", "The agent's name, if one wrote it.", [](Row row) {
    return row.author.kind == row.played.record.kinds[row.side()] ? row.played.record.agents[row.side()] : "";
  });
  table.add("message", "From 1 in each round, counting both sides'.",
            [](Row row) { return &row.message - row.played.talk().messages.data() + 1; });
  table.add("after_step", "How many acts came before it.", [](Row row) { return row.message.after; });
  table.add("at_ms", "When the server got it, in milliseconds of the session's running time.",
            [](Row row) { return static_cast<double>(row.played.record.opened_at) + row.message.at_ms; });
  table.add("elapsed_ms", "The same, since the round began.", [](Row row) { return row.message.at_ms; });
  table.add("response_ms", "Milliseconds since the turn was shown, on the client's monotonic clock.",
            [](Row row) { return row.message.response_ms; });
  table.add("text", "As it was typed. Empty if its writer has withdrawn consent, like the next three.",
            [](Row row) { return row.message.text; });
  table
      .add("model_intent", "Model-labelled: what the parser took the message to do. No person checked it.",
           [](Row row) { return row.message.label.intent; })
      .values = fmt::to_string(fmt::join(dialogue::intent_names, ", "));
  table.add("model_price", "Model-labelled: the price that the parser found in it, if any. It binds nobody.",
            [](Row row) { return row.message.label.price; });
  table.add("parser",
            "What labelled it: rules, linear or transformer. The rules also stand in for a parser that was "
            "slow or had died.",
            [](Row row) { return row.message.label.parser; });
  return table.finish();
}

DataTable listings_data(const Snapshot& snapshot) {
  using Row = const NamedScenario*;
  const auto part = [](auto member) { return [member](Row row) { return listing_in(*row).*member; }; };
  TableMaker table("listings", "A row for each of the listings of a study that haggles.",
                   is_haggling(snapshot.study) ? pointers_to(snapshot.study.domains) : std::vector<Row>());
  table.add_session(snapshot.stored.info.id);
  table.add("game", "The listing's id, as in rounds.csv.", &NamedScenario::id);
  table.add("title", "What is for sale.", part(&Listing::title));
  table.add("category", "Its category, if it has one.", part(&Listing::category));
  table.add("description", "Shown to both sides.", part(&Listing::description));
  table.add("note", "Shown to the seller alone.", part(&Listing::note));
  table.add("currency", "What stood before every sum.", part(&Listing::currency));
  table.add("price", "The listed price, which is the seller's target.", part(&Listing::price));
  table.add("target", "The buyer's target, which the seller was not shown.", part(&Listing::target));
  table.add("points", "The score of a deal at one's own target.", part(&Listing::points));
  return table.finish();
}

}  // namespace ctlab
