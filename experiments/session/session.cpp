// What can be asked of a session. The apply_ files have what changes it.
#include "experiments/session/session.hpp"

#include <algorithm>

#include "game/random.hpp"

namespace ctlab {

namespace {

std::optional<PersonId> person_under(const std::unordered_map<std::string, PersonId>& index,
                                     const std::string& key) {
  const auto found = index.find(key);
  if (found == index.end()) return std::nullopt;
  return found->second;
}

/// Every condition asks for consent, and in the same words.
bool has_shared_consent(const Study& study) {
  const wire::Document& first = study.conditions.front().content.consent;
  return !first.empty() && std::ranges::all_of(study.conditions, [&](const Condition& each) {
    return each.content.consent == first;
  });
}

}  // namespace

Session::Session(std::shared_ptr<const Study> study, Seed seed)
    : study_(std::move(study)),
      seed_(seed),
      consent_at_door_(has_shared_consent(*study_)),
      scenarios_(study_->game_count()) {}

void Session::apply(const Entry& entry) {
  now_ = entry.at;
  if (entry.stamp) visits_.at(entry.stamp->person).counted.push_back(entry.stamp->sequence);
  std::visit([this](const auto& event) { on(event); }, entry.event);
}

bool Session::simulated() const {
  return started() && std::ranges::none_of(visits_, [](const Visit& visit) {
           return visit.group && visit.kind == PersonKind::human;
         });
}

std::optional<PersonId> Session::find_label(const std::string& label) const {
  return person_under(by_label_, label);
}

std::optional<PersonId> Session::find_token(const std::string& token_hash) const {
  return person_under(by_token_, token_hash);
}

std::vector<std::string> Session::lobby() const {
  std::vector<std::string> labels;
  for (const Visit& visit : visits_) {
    if (visit.online && !visit.group && !visit.left && !must_consent(visit)) labels.push_back(visit.label);
  }
  return labels;
}

bool Session::must_consent(const Visit& visit) const {
  if (visit.left || complete_ || visit.guest()) return false;
  return visit.group ? stage_of(visit).kind == Stage::Kind::consent : consent_at_door_ && !visit.consented;
}

std::optional<wire::EndPage::Reason> Session::outcome(const Visit& visit) const {
  if (!visit.left && visit.group && stage_of(visit).kind == Stage::Kind::end)
    return wire::EndPage::Reason::finished;
  return visit.left;
}

bool Session::reading(const Visit& visit) const {
  if (!under_way(visit)) return false;
  const Stage::Kind kind = stage_of(visit).kind;
  return (kind == Stage::Kind::instructions || kind == Stage::Kind::quiz) &&
         visit.page < std::ssize(condition_of(visit).content.instructions);
}

const Match* Session::open_match(const Visit& visit) const {
  return visit.round && !match(*visit.round).scores ? &match(*visit.round) : nullptr;
}

Seed Session::pay_seed(const Visit& visit) const { return derive(seed_, "paid periods", visit.id); }

Payment Session::payment_due(const Visit& visit) const {
  return payment_for(visit.ledger, study_->payment.value(), pay_seed(visit));
}

const Stage& Session::stage_of(const Visit& visit) const {
  return groups_.at(visit.group.value()).itinerary.at(visit.stage);
}

const Condition& Session::condition_of(const Visit& visit) const {
  return study_->conditions.at(stage_of(visit).condition);
}

const Period& Session::period_of(const Match& match) const {
  return schedule_.groups.at(match.group).periods.at(match.period);
}

const Condition& Session::condition_of(const Match& match) const {
  return study_->conditions.at(period_of(match).condition);
}

const std::shared_ptr<const Scenario>& Session::scenario(int game) const {
  std::shared_ptr<const Scenario>& solved = scenarios_.at(game);
  if (!solved) solved = study_->scenario(game);
  return solved;
}

}  // namespace ctlab
