// ctlab payments, as a user runs it.
#include <nlohmann/json.hpp>

#include "tests/cli/export_sessions.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

nlohmann::json payment_at(const nlohmann::json& sheet, const std::string& label) {
  for (const auto& payment : sheet.at("payments")) {
    if (payment.at("seat") == label) return payment;
  }
  throw std::logic_error("no payment for " + label);
}

std::string receipt_for(const std::string& page, const std::string& label) {
  const std::size_t start = page.find("seat " + label + "<");
  return page.substr(start, page.find("</section>", start) - start);
}

TEST_CASE("the sheet, the receipts and the CSV give the sums worked out by hand") {
  EventfulSession played;
  played.finish();
  const Scratch scratch;
  const std::string db = save_session(played.lab, scratch.path("s.db"));
  const auto sheet =
      nlohmann::json::parse(run_ctlab({"payments", db, "--json", "--out", scratch.path("pay")}).out);
  const std::string reader = played.reader->hello.label;
  // 5.00, and a cent for each of 100 starting points and of 100 or 110 a round.
  CHECK(payment_at(sheet, played.leaver->hello.label).at("total") == 700);
  CHECK(payment_at(sheet, played.quitter->hello.label).at("total") == 930);
  CHECK(payment_at(sheet, reader).at("total") == 930 + 250);
  CHECK(payment_at(sheet, reader).at("reasons").at(0).at("reason") == awkward_reason);
  REQUIRE(sheet.at("payments").size() == 6);
  Money total = 0;
  for (const auto& payment : sheet.at("payments")) total += payment.at("total").get<Money>();
  CHECK(sheet.at("totals").at("total") == total);

  const std::string sum = Currency().number(total);
  CHECK_THAT(run_ctlab({"payments", db}).out, Mentions("11.80") && Mentions(sum) &&
                                                  Mentions(awkward_reason) && !Mentions("PROVISIONAL") &&
                                                  !Mentions("SIMULATED"));
  const std::string paper = contents_of(scratch.path("pay/payment-sheet.html"));
  const std::string receipts = contents_of(scratch.path("pay/receipts.html"));
  CHECK_THAT(paper, Mentions("Signature") && Mentions("11.80") && Mentions(sum));
  CHECK_THAT(receipt_for(receipts, reader),
             Mentions("11.80 EUR") && Mentions("&#60;b&#62;taxi") && !Mentions("<b>"));
  CHECK_THAT(receipt_for(receipts, played.leaver->hello.label), Mentions("7.00 EUR") && !Mentions("taxi"));
  CHECK_THAT(paper + receipts, !Mentions(played.id_of(played.reader)));
  CHECK(rows_with(rows_in(scratch.path("pay/payments.csv")),
                  {{"seat", reader}, {"adjustment_reasons", awkward_reason + " (2.50)"}})
            .size() == 1);
}

TEST_CASE("unfinished visits are provisional, a substitute has a line of their own, and a receipt adds up") {
  EventfulSession played;
  const std::string leaver = played.leaver->hello.label;
  REQUIRE(
      played.lab.order({.kind = wire::Order::Kind::adjust, .seat = leaver, .amount = "-2.5", .text = "late"})
          .empty());
  REQUIRE(played.lab.order({.kind = wire::Order::Kind::substitute, .seat = leaver}).empty());
  const Scratch scratch;
  const Finished shown =
      run_ctlab({"payments", save_session(played.lab, scratch.path("s.db")), "--out", scratch.path()});
  CHECK_THAT(shown.out,
             Mentions("PROVISIONAL: 6 of 7") && Mentions("dropped") && Mentions("provisional, substitute"));
  CHECK_THAT(contents_of(scratch.path("payment-sheet.html")), Mentions("PROVISIONAL"));
  const std::string receipts = contents_of(scratch.path("receipts.html"));
  CHECK_THAT(receipt_for(receipts, played.reader->hello.label),
             Mentions("PROVISIONAL") && Mentions("7.10 EUR"));
  CHECK_THAT(receipt_for(receipts, leaver),
             Mentions(">-2.50<") && Mentions(">4.50 EUR") && !Mentions("PROVISIONAL"));
}

TEST_CASE("simulated participants are marked, and stay out of a total that people are in") {
  FakeLab lab(paying_study("periods = 1", condition_toml("task", 2)));
  lab.join("person");
  lab.greet({.code = FakeLab::code, .label = "bot", .token = "a-long-token-of-a-bot", .simulated = true});
  lab.play_on();
  const Scratch scratch;
  const std::string db = save_session(lab, scratch.path("s.db"));
  const auto sheet =
      nlohmann::json::parse(run_ctlab({"payments", db, "--json", "--out", scratch.path()}).out);
  CHECK(payment_at(sheet, "bot").at("simulated") == true);
  CHECK(sheet.at("totals").at("total") == payment_at(sheet, "person").at("total"));
  CHECK_THAT(run_ctlab({"payments", db}).out, Mentions("SIMULATED"));
  const std::string receipts = contents_of(scratch.path("receipts.html"));
  CHECK_THAT(receipt_for(receipts, "bot"), Mentions("SIMULATED"));
  CHECK_THAT(receipt_for(receipts, "person"), !Mentions("SIMULATED"));
}

TEST_CASE("a study that pays nothing has no sheet") {
  const Scratch scratch;
  const FakeLab lab(study_with("periods = 1", condition_toml("task", 2)));
  const Finished shown = run_ctlab({"payments", save_session(lab, scratch.path("s.db"))});
  CHECK(shown.status == 1);
  CHECK_THAT(shown.err, Mentions("no [payment] section"));
}

}  // namespace
}  // namespace ctlab::testing
