#include "analysis/pay/pay_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/report.hpp"
#include "formats/wire/json.hpp"

namespace ctlab {

namespace {

constexpr std::array<std::pair<const char*, Money Payment::*>, 5> money_parts{
    {{"show_up_fee", &Payment::show_up_fee},
     {"earned", &Payment::earned},
     {"top_up", &Payment::top_up},
     {"adjustments", &Payment::adjustments},
     {"total", &Payment::total}}};

json::Value sums_as_json(const Payment& payment) {
  json::Value sums;
  for (const auto& [name, part] : money_parts) sums[name] = payment.*part;
  return sums;
}

json::Value line_as_json(const PaySheet::Line& line) {
  json::Value value{{"seat", line.label},
                    {"outside_id", line.outside_id.empty() ? json::Value() : json::Value(line.outside_id)},
                    {"participant", line.participant.empty() ? json::Value() : json::Value(line.participant)},
                    {"outcome", line.outcome ? json::write(*line.outcome) : json::Value()},
                    {"provisional", !line.settled},
                    {"simulated", line.simulated()},
                    {"substitute", line.substitute},
                    {"drawn_periods", line.payment.drawn_periods},
                    {"starting_points", json::write(line.payment.starting_points)},
                    {"round_points", json::write(line.payment.round_points)},
                    {"bye_points", json::write(line.payment.bye_points)}};
  value.update(sums_as_json(line.payment));
  value["reasons"] = json::Value::array();
  for (const auto& [amount, reason] : line.ledger.adjustments)
    value["reasons"].push_back({{"amount", amount}, {"reason", reason}});
  return value;
}

}  // namespace

std::string PaySheet::Line::status() const {
  const std::string ending = outcome ? name_of(*outcome) : "no place";
  return (settled ? ending : "provisional") + (substitute ? ", substitute" : "") +
         (simulated() ? ", simulated" : "");
}

std::vector<std::string> PaySheet::Line::sums() const {
  std::vector<std::string> texts;
  texts.reserve(money_parts.size());
  for (const auto& [name, part] : money_parts) texts.push_back(payment.currency.number(payment.*part));
  return texts;
}

std::vector<std::string> PaySheet::warnings() const {
  std::vector<std::string> texts;
  if (const auto open = std::ranges::count(lines, false, &Line::settled); open > 0) {
    texts.push_back(fmt::format(
        "PROVISIONAL: {} of {} visits have not ended, and their sums can still change.", open, lines.size()));
  }
  if (const auto bots = std::ranges::count_if(lines, &Line::simulated); bots > 0) {
    texts.push_back(
        bots == std::ssize(lines)
            ? "SIMULATED: these participants are simulated. Pay nobody."
            : fmt::format(
                  "SIMULATED: the total leaves out simulated participants ({} of {}). Do not pay them.", bots,
                  lines.size()));
  }
  return texts;
}

PaySheet pay_sheet_of(const StoredSession& stored, const SessionRecords& records) {
  const Study& study = stored.session.study();
  if (!study.payment) throw InputError("the session's study has no [payment] section, so it pays nothing");
  PaySheet sheet{.study = study.name,
                 .session = stored.info.id,
                 .kind = stored.kind(),
                 .date = stored.info.created.substr(0, stored.info.created.find('T')),
                 .complete = records.complete,
                 .currency = study.payment->currency};
  std::set<std::string> substitutes;
  for (const ParticipantRecord& person : records.participants) {
    if (!person.replaces.empty()) substitutes.insert(person.id);
  }
  const bool has_people = std::ranges::count(records.payments, PersonKind::human, &PaymentRecord::kind) > 0;
  sheet.total.payment.currency = sheet.currency;
  for (const PaymentRecord& record : records.payments) {
    sheet.lines.push_back({record, substitutes.contains(record.participant)});
    if (has_people && sheet.lines.back().simulated()) continue;
    for (const auto& [name, part] : money_parts) sheet.total.payment.*part += record.payment.*part;
  }
  return sheet;
}

std::string sheet_as_text(const PaySheet& sheet) {
  Table table{"In " + sheet.currency.name,
              {"Seat", "Participant", "Status", "Show-up", "Earned", "Top-up", "Adjusted", "Total"}};
  const auto add_row = [&](std::vector<std::string> cells, const PaySheet::Line& line) {
    std::ranges::move(line.sums(), std::back_inserter(cells));
    table.rows.emplace_back(cells.begin(), cells.end());
  };
  for (const PaySheet::Line& line : sheet.lines) {
    add_row({line.label, line.participant, line.status()}, line);
    for (const auto& [amount, reason] : line.ledger.adjustments)
      table.notes.push_back(
          fmt::format("{} was adjusted by {}: {}", line.label, sheet.currency.text(amount), reason));
  }
  add_row({"Total", "", ""}, sheet.total);
  return render_text({.title = fmt::format("Payments of {}: {} session {}, {}", sheet.study,
                                           name_of(sheet.kind), sheet.session, sheet.date),
                      .paragraphs = sheet.warnings(),
                      .tables = {table}});
}

std::string sheet_as_json(const PaySheet& sheet) {
  json::Value value{{"session", sheet.session},
                    {"kind", name_of(sheet.kind)},
                    {"complete", sheet.complete},
                    {"currency", sheet.currency.name},
                    {"decimals", sheet.currency.decimals},
                    {"payments", json::Value::array()},
                    {"totals", sums_as_json(sheet.total.payment)}};
  for (const PaySheet::Line& line : sheet.lines) value["payments"].push_back(line_as_json(line));
  return json::print(value) + '\n';
}

}  // namespace ctlab
