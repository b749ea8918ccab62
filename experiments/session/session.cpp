// What can be asked of a session. apply.cpp has what changes it.
#include "experiments/session/session.hpp"

#include <algorithm>

#include "game/trails_scenario.hpp"

namespace ctlab {

namespace {

std::optional<PersonId> person_under(const std::unordered_map<std::string, PersonId>& index,
                                     const std::string& key) {
  const auto found = index.find(key);
  if (found == index.end()) return std::nullopt;
  return found->second;
}

}  // namespace

Session::Session(std::shared_ptr<const Study> study, Seed seed)
    : study_(std::move(study)), seed_(seed), scenarios_(study_->games.size()) {}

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
    if (visit.online && !visit.group) labels.push_back(visit.label);
  }
  return labels;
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

const std::shared_ptr<const Scenario>& Session::scenario(int game) const {
  std::shared_ptr<const Scenario>& solved = scenarios_.at(game);
  if (!solved) solved = std::make_shared<TrailsScenario>(study_->games[game]);
  return solved;
}

}  // namespace ctlab
