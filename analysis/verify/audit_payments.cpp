// The audit of adjustments and payments.
#include <fmt/format.h>

#include <utility>

#include "analysis/verify/audit.hpp"

namespace ctlab {

namespace {

std::vector<std::pair<std::string, std::string>> parts_of(const Payment& payment) {
  const Currency& currency = payment.currency;
  return {{"total", currency.text(payment.total)},
          {"drawn periods", fmt::format("[{}]", fmt::join(payment.drawn_periods, " "))},
          {"starting points", fmt::to_string(payment.starting_points)},
          {"round points", fmt::to_string(payment.round_points)},
          {"bye points", fmt::to_string(payment.bye_points)},
          {"show-up fee", currency.number(payment.show_up_fee)},
          {"earned", currency.number(payment.earned)},
          {"top-up", currency.number(payment.top_up)},
          {"adjustments", currency.number(payment.adjustments)}};
}

}  // namespace

void Audit::check(const event::Adjusted& event) {
  if (unordered_)
    report(Discrepancy::Kind::payment, name_of_person(unordered_->person) + ": an adjustment has no order");
  unordered_ = event;
  ledgers_[event.person].adjustments.push_back({event.amount, event.reason});
}

void Audit::check(const event::Ordered& event) {
  if (event.order.kind != wire::Order::Kind::adjust) return;
  const Currency& currency = session_.study().payment.value().currency;
  const Money ordered = currency.parse(event.order.amount);
  const auto made = std::exchange(unordered_, std::nullopt);
  const Money logged = made && made->person == event.person ? made->amount : 0;
  if (logged == ordered) return;
  report(Discrepancy::Kind::payment,
         fmt::format("{}: an adjustment of {} was ordered, but {} is logged",
                     name_of_person(event.person.value()), currency.text(ordered), currency.text(logged)));
}

void Audit::check(const event::Settled& event) {
  wrongly_paid_.erase(event.person);
  compare_payment(event.person, event.payment);
}

void Audit::check_account(PersonId person) {
  const Visit& visit = session_.visit(person);
  if (!session_.study().payment || visit.only_plays()) return;
  if (visit.payment) {
    ++verdict_.payments;
    // Something may have been added to the ledger since, without a new payment.
    if (!wrongly_paid_.contains(person)) compare_payment(person, *visit.payment);
  } else if (session_.outcome(visit)) {
    report(Discrepancy::Kind::payment,
           name_of_person(person) + ": the visit has ended, but its payment is missing");
  }
}

void Audit::compare_payment(PersonId person, const Payment& logged) {
  const Visit& visit = session_.visit(person);
  if (!session_.study().payment)
    return report(Discrepancy::Kind::payment,
                  name_of_person(person) + " is paid, but the study pays nothing");
  Ledger& ledger = ledgers_[person];
  ledger.took_part = visit.ledger.took_part;
  const Payment due = payment_for(ledger, *session_.study().payment, session_.pay_seed(visit));
  if (due == logged) return;
  wrongly_paid_.insert(person);
  const auto said = parts_of(logged);
  const auto right = parts_of(due);
  std::vector<std::string> differences;
  for (std::size_t i = 0; i < said.size(); ++i) {
    if (said[i] != right[i])
      differences.push_back(fmt::format("{} is logged as {}, but the rules give {}", said[i].first,
                                        said[i].second, right[i].second));
  }
  report(Discrepancy::Kind::payment,
         fmt::format("{}: {}", name_of_person(person), fmt::join(differences, "; ")));
}

}  // namespace ctlab
