#include <cmath>

#include "models/agents/learned.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

/// Three in four accept with the odds 3^(r / 10), and the others with the odds 3^(r / 10 - 4).
BehaviourModel easy_and_hard_responders() {
  const double step = std::log(3.0);
  return {find_model_kind(Side::responder, "selfish"),
          {{0.75, {0, step / 10}}, {0.25, {-4 * step, step / 10}}}};
}

/// No deal gives both 10. The benefits are 100 and 10, 60 and 50, and -10 and 90.
View split_table() {
  return {.kind = ViewKind::table,
          .options = {{Cell{0}, 110, 20}, {Cell{1}, 70, 60}, {Cell{2}, 10, 10, true}, {Cell{3}, 0, 100}},
          .legal = {ActKind::offer, ActKind::pass}};
}

Turn greedy_offer_ended(int partner, Fate fate) {
  View view = split_table();
  view.legal = {};
  view.history = {{Side::proposer, {ActKind::offer, Cell{0}}},
                  {Side::responder, answer(fate == Fate::agreed)}};
  view.ending = Ending{.fate = fate};
  return {view, partner};
}

int cell_offered_to(Agent& agent, int partner) {
  return std::get<Cell>(agent.act({split_table(), partner}).terms).number;
}

TEST_CASE("an offer's expected benefit is its benefit times the chance of acceptance") {
  const OfferOutlook outlook = weigh_offers(easy_and_hard_responders(), Prospects(split_table()));
  CHECK(outlook.p_accept[0] == Approx(0.75 * 3 / 4 + 0.25 / 28));
  CHECK(outlook.expected_benefit[0] == Approx(400.0 / 7));
  CHECK(outlook.expected_benefit[1] == Approx(60 * (0.75 * 243 / 244 + 0.25 * 3 / 4)));
  CHECK(outlook.expected_benefit[2] == 0);
  CHECK(outlook.best == 0);

  const OfferOutlook hard =
      weigh_offers(easy_and_hard_responders(), Prospects(split_table()), std::array{0.0, 1.0});
  CHECK(hard.expected_benefit[0] == Approx(100.0 / 28));
  CHECK(hard.best == 1);
}

TEST_CASE("the learned proposer is kindest among equals, and makes no offer that gains it nothing") {
  const BehaviourModel coin{find_model_kind(Side::responder, "selfish"), {{1, {0, 0}}}};
  View view = split_table();
  view.options[1].own = view.options[0].own;
  CHECK(learned_agent(coin)->act({view}) == Act{ActKind::offer, Cell{1}});
  view.options[0].own = view.options[1].own = 10;
  CHECK(learned_agent(coin)->act({view}).kind == ActKind::pass);
}

TEST_CASE("the learned agent accepts only what benefits it") {
  View view = split_table();
  view.side = Side::responder;
  view.legal = {ActKind::accept, ActKind::reject};
  view.history = {{Side::proposer, {ActKind::offer, Cell{0}}}};
  for (const int score : {9, 10, 11}) {
    view.options[0].own = score;
    CHECK(learned_agent(easy_and_hard_responders())->act({view}) == answer(score == 11));
  }
}

// The greedy offer is better while the odds of the easy type are above 2.72. They start at 3; a refusal
// multiplies them by 7 / 27, and an acceptance by 21.
TEST_CASE("the learned proposer updates its belief about each partner by Bayes' rule") {
  const auto agent = learned_agent(easy_and_hard_responders());
  agent->observe(greedy_offer_ended(1, Fate::rejected));
  CHECK(cell_offered_to(*agent, 1) == 1);  // 0.78
  CHECK(cell_offered_to(*agent, 2) == 0);
  agent->observe(greedy_offer_ended(1, Fate::agreed));
  CHECK(cell_offered_to(*agent, 1) == 0);  // 16.3
  agent->observe(greedy_offer_ended(1, Fate::rejected));
  CHECK(cell_offered_to(*agent, 1) == 0);  // 4.23
  agent->observe(greedy_offer_ended(1, Fate::rejected));
  CHECK(cell_offered_to(*agent, 1) == 1);  // 1.10
}

TEST_CASE("the learned proposer learns nothing from a hidden answer, a timeout or its own refusal") {
  Turn hidden = greedy_offer_ended(1, Fate::rejected);
  hidden.view.history.pop_back();
  hidden.view.ending->fate.reset();
  Turn late = hidden;
  late.view.ending->fate = Fate::timeout;
  Turn refused = greedy_offer_ended(1, Fate::rejected);
  refused.view.side = Side::responder;
  const auto agent = learned_agent(easy_and_hard_responders());
  for (const Turn& ended : {hidden, late, refused}) agent->observe(ended);
  CHECK(cell_offered_to(*agent, 1) == 0);
}

TEST_CASE("an answer that no type would give leaves the belief usable") {
  const BehaviourModel certain{find_model_kind(Side::responder, "selfish"),
                               {{0.5, {900, 0}}, {0.5, {800, 0}}}};
  const auto agent = learned_agent(certain);
  agent->observe(greedy_offer_ended(1, Fate::rejected));
  CHECK(cell_offered_to(*agent, 1) == 0);
}

}  // namespace
}  // namespace ctlab
