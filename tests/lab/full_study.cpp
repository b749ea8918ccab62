#include "tests/lab/full_study.hpp"

#include "game/price_scenario.hpp"
#include "tests/game/sample_domain.hpp"

namespace ctlab::testing {

namespace {

wire::Document paragraph(const std::string& text) { return {{.spans = {{text}}}}; }

}  // namespace

Study with_whole_visit(Study study) {
  using Kind = wire::Question::Kind;
  for (Condition& condition : study.conditions) {
    Content& content = condition.content;
    content.consent = paragraph("Do you agree?");
    content.instructions = {paragraph("First page"), paragraph("There are {periods} rounds")};
    content.quiz = {
        {{.id = "sum", .kind = Kind::number, .prompt = paragraph("3 + 4?")}, {"7"}, "Count again"}};
    content.questionnaire = {{{.id = "why", .kind = Kind::text, .prompt = paragraph("Why?")}}};
    content.debriefing = paragraph("Thank you");
  }
  study.payment = PaymentRules{.show_up_fee = 500, .starting_points = 1000, .rate = 1'000'000};
  return study;
}

Study visit_study(int seats) {
  return with_whole_visit(*study_with("periods = 3\n[matching]\nrule = \"partner\"\n[time]\npropose = 60",
                                      condition_toml("table", seats)));
}

Study negotiation_study(BySide<bool> adviser, const std::string& view) {
  Study study = *study_with("periods = 1", condition_toml(view, 2));
  study.games.clear();
  study.domains = {{"job", std::make_shared<DomainScenario>(pay_and_car())}};
  Condition& condition = study.conditions.front();
  condition.procedure = {.kind = ProtocolKind::alternating, .turns = 6};
  condition.secret = true;
  condition.feedback.other_score = false;
  condition.adviser = adviser;
  return study;
}

Study with_haggling(Study study, int turns) {
  const Listing lamp{.title = "Lamp", .description = "It has a brass foot.", .price = 200, .target = 120};
  study.domains.assign(study.game_count(), {"lamp", std::make_shared<PriceScenario>(lamp)});
  study.games.clear();
  for (Condition& condition : study.conditions) {
    condition.view = ViewKind::task;
    condition.procedure = {.kind = ProtocolKind::haggling, .turns = turns};
    condition.chat.emplace();
    condition.likeness = true;
  }
  return study;
}

void reach_first_round(FakeLab& lab) {
  lab.fill(lab.session().study().open_seats());
  lab.play_on([&] { return !lab.session().matches().empty(); });
}

Act some_offer(const FakeSeat& seat) {
  const std::vector<Option>& options = seat.view().options;
  return {ActKind::offer, options[options[0].no_deal ? 1 : 0].terms};
}

}  // namespace ctlab::testing
