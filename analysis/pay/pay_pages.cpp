// The sheet and the receipts, laid out for A4 and Letter paper.
#include <fmt/format.h>

#include <cmath>

#include "analysis/pay/pay_sheet.hpp"
#include "analysis/report/html.hpp"

namespace ctlab {

namespace {

constexpr std::string_view paper_style = R"(
@page { margin: 12mm; }
body { margin: 0 auto; max-width: 190mm; color: #000; background: #fff;
       font: 10pt/1.35 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; overflow-wrap: anywhere; }
@media screen { body { padding: 10mm; } }
h1 { margin: 0; font-size: 16pt; }
h2 { margin: 0; font-size: 13pt; }
p { margin: 1mm 0; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
tr, section { break-inside: avoid; }
.warning { margin: 2mm 0; padding: 1mm 2mm; border: 1.5pt solid; font-weight: 600; }
.sheet { margin: 4mm 0; }
.sheet th, .sheet td { padding: 0 1.5mm; border-bottom: .5pt solid #777; text-align: right; overflow-wrap: normal; }
.sheet th { border-bottom: 1.5pt solid; padding-bottom: 1mm; white-space: nowrap; }
.sheet td { height: 11mm; }
.sheet :is(th, td):is(:nth-child(1), :nth-child(2), :last-child) { text-align: left; }
.sheet td:is(:nth-child(1), :nth-child(7)), .sum td { font-weight: 700; }
.sheet td:first-child { min-width: 20mm; max-width: 35mm; overflow-wrap: break-word; }
.sheet td:nth-child(2) { font-size: 8.5pt; }
.sheet :is(th, td):last-child { width: 46mm; padding-left: 4mm; }
.sheet .sum td { border-top: 1.5pt solid; border-bottom: 0; }
.receipts { display: grid; grid-template-columns: 1fr 1fr; }
.receipts section { display: flex; flex-direction: column; box-sizing: border-box; min-height: 82mm;
                    padding: 4mm 5mm; border: .5pt dashed #777; font-size: 9pt; }
.receipts table { margin: 2mm 0 auto; }
.receipts td { padding: .3mm 0; vertical-align: top; }
.receipts td:last-child { padding-left: 3mm; text-align: right; white-space: nowrap; }
.receipts .sum td { padding-top: 1mm; border-top: 1pt solid; font-size: 12pt; }
.small { color: #444; font-size: 8pt; }
.sign { margin-top: 10mm; border-top: .5pt solid; font-size: 8pt; break-inside: avoid; }
body > .sign { margin-top: 16mm; width: 90mm; }
)";

std::string paragraph_of_class(std::string_view name, std::string_view text) {
  return html::element("p", text, fmt::format("class=\"{}\"", name)) + '\n';
}

std::string occasion(const PaySheet& sheet) {
  return fmt::format("{}, {} session {}, {}", sheet.study, name_of(sheet.kind), sheet.session, sheet.date);
}

std::string sheet_row(const std::string& seat, const std::string& status, const PaySheet::Line& line) {
  std::vector<std::string> cells = line.sums();
  cells.insert(cells.begin(), {seat, status});
  cells.emplace_back();
  return html::row("td", cells);
}

/// Such as "Points: 100 to start, 215 in rounds. Periods drawn: 2, 5."
std::string describe_points(const Payment& payment) {
  // A bye can be worth a mean, which has many digits.
  const auto points = [](Score score) { return fmt::to_string(std::round(score * 100) / 100); };
  std::string text = "Points: ";
  if (payment.starting_points != 0) text += points(payment.starting_points) + " to start, ";
  text += points(payment.round_points) + " in rounds";
  if (payment.bye_points != 0) text += ", " + points(payment.bye_points) + " for periods sat out";
  if (!payment.drawn_periods.empty())
    text += fmt::format(". Periods drawn: {}", fmt::join(payment.drawn_periods, ", "));
  return text + ".";
}

std::string receipt(const PaySheet& sheet, const PaySheet::Line& line) {
  const Payment& payment = line.payment;
  // A participant takes it home, so it does not give away the study's name.
  std::string page = "<section>\n" + html::element("h2", "Receipt for seat " + line.label) +
                     paragraph_of_class("small", fmt::format("Session {}, {}: {}", sheet.session, sheet.date,
                                                             line.status()));
  if (!line.settled) page += paragraph_of_class("warning", "PROVISIONAL: the visit has not ended.");
  if (line.simulated()) page += paragraph_of_class("warning", "SIMULATED: do not pay.");
  page += "<table>\n";
  const auto add = [&](const std::string& what, Money amount) {
    page += html::row("td", {what, payment.currency.number(amount)});
  };
  add("Show-up fee", payment.show_up_fee);
  if (line.ledger.took_part) add("Earned", payment.earned);
  if (payment.top_up != 0) add("Top-up to the least payment", payment.top_up);
  Money waived = payment.adjustments;
  for (const auto& [amount, reason] : line.ledger.adjustments) {
    add("Adjustment: " + reason, amount);
    waived -= amount;
  }
  if (waived != 0) add("Not deducted, as no total is negative", waived);
  page += "<tbody class=\"sum\">" + html::row("td", {"Total", payment.currency.text(payment.total)}) +
          "</tbody></table>\n";
  if (line.ledger.took_part) page += paragraph_of_class("small", describe_points(payment));
  return page + paragraph_of_class("sign", "Received: name, date and signature") + "</section>\n";
}

}  // namespace

std::string sheet_as_page(const PaySheet& sheet) {
  std::string page =
      html::element("h1", "Payments") + '\n' +
      html::element("p", fmt::format("{}. Sums in {}.", occasion(sheet), sheet.currency.name)) + '\n';
  for (const std::string& warning : sheet.warnings()) page += paragraph_of_class("warning", warning);
  page +=
      "<table class=\"sheet\">\n<thead>" +
      html::row("th", {"Seat", "Status", "Show-up", "Earned", "Top-up", "Adjusted", "Total", "Signature"}) +
      "</thead>\n";
  for (const PaySheet::Line& line : sheet.lines) page += sheet_row(line.label, line.status(), line);
  page += "<tbody class=\"sum\">" + sheet_row("Total", "", sheet.total) + "</tbody></table>\n";
  return html::page("Payments of " + occasion(sheet), paper_style,
                    page + paragraph_of_class("sign", "Paid out by: name, date and signature"));
}

std::string receipts_as_page(const PaySheet& sheet) {
  std::string page = "<div class=\"receipts\">\n";
  for (const PaySheet::Line& line : sheet.lines) page += receipt(sheet, line);
  return html::page("Receipts of session " + sheet.session, paper_style, page + "</div>\n");
}

}  // namespace ctlab
