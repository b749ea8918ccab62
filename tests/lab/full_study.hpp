// Studies with every part of a visit, for tests that need more than rounds.
#pragma once

#include "tests/lab/fake_lab.hpp"

namespace ctlab::testing {

/// Adds consent, two pages of instructions, a quiz whose question "sum" has the answer 7, a questionnaire
/// with the text question "why", and payment: a fee of 5.00, 1,000 starting points, and a cent a point.
Study with_whole_visit(Study study);

/// `seats` table seats in fixed pairs for three periods, with the whole visit.
Study visit_study(int seats = 2);

inline std::shared_ptr<const Study> shared(Study study) { return std::make_shared<Study>(std::move(study)); }

/// Fills the study's seats and plays until the first round is open.
void reach_first_round(FakeLab& lab);

/// An offer that changes something, in the table view.
Act some_offer(const FakeSeat& seat);

/// Two partners negotiate `pay_and_car` once, in private, in six turns.
Study negotiation_study(BySide<bool> adviser = {}, const std::string& view = "task");

/// Has every condition haggle over a lamp, listed at 200, for which the buyer hopes to pay 120.
Study with_haggling(Study study, int turns);

}  // namespace ctlab::testing
