#include "analysis/power/trial.hpp"

#include <algorithm>
#include <map>

#include "game/random.hpp"

namespace ctlab {

namespace {

Population population_of_group(Population population, double spread, Seed seed) {
  if (spread == 0) return population;
  Random random(seed);
  for (Trait* trait : {&population.kindness, &population.willingness})
    trait->mean += spread * trait->sd * random.normal();
  return population;
}

}  // namespace

Crowd crowd_of(const Study& study) {
  Crowd crowd;
  for (const Condition& condition : study.conditions)
    crowd.populations.push_back(condition.populations[static_cast<std::size_t>(condition.view)]);
  return crowd;
}

TrialPlayer::TrialPlayer(const Study& study) {
  if (!study.domains.empty()) return;
  menus_.reserve(study.paid_games());
  for (int game = 0; game < study.paid_games(); ++game) menus_.push_back(menu_of(study.games[game]));
}

TrialPlayer::Menu TrialPlayer::menu_of(const Game& game) {
  Menu menu{solve(game)};
  const int no_offer = menu.payoffs.exchanges.empty_index();
  std::map<std::tuple<Points, Points, bool>, Choice> choices;
  for (int exchange = 0; exchange < menu.payoffs.exchanges.size(); ++exchange) {
    const BySide<Points> benefit = menu.payoffs.benefit(exchange);
    const std::tuple key{benefit.responder, benefit.proposer, exchange == no_offer};
    ++choices.try_emplace(key, Choice{benefit, exchange}).first->second.count;
  }
  for (const auto& [key, choice] : choices) menu.choices.push_back(choice);
  return menu;
}

const TrialPlayer::Choice& TrialPlayer::propose(const Menu& menu, const Temperament& person, double luck,
                                                std::vector<double>& scratch) {
  scratch.resize(menu.choices.size());
  double acceptance = 0;
  for (std::size_t i = 0; i < scratch.size(); ++i) {
    const auto [own, other] = menu.choices[i].benefit;
    if (i == 0 || other != menu.choices[i - 1].benefit.responder)
      acceptance = person.chance_of_accepting(other);
    scratch[i] = person.appeal(own, other, acceptance);
  }
  const double highest = std::ranges::max(scratch);
  constexpr double negligible = -30;  // Less than one chance in 10^13.
  double sum = 0;
  for (std::size_t i = 0; i < scratch.size(); ++i) {
    if (scratch[i] - highest > negligible) sum += menu.choices[i].count * std::exp(scratch[i] - highest);
    scratch[i] = sum;
  }
  return menu.choices[std::upper_bound(scratch.begin(), scratch.end() - 1, luck * sum) - scratch.begin()];
}

Round& TrialPlayer::add_round(Trial& trial, const Period& period, const Pairing& pair, int group) const {
  Round& round = trial.rounds.emplace_back();
  round.session = trial.sessions;
  round.game = pair.game;
  trial.arms[period.condition].plays.push_back(
      {.round = &round,
       .payoffs = menus_.empty() ? nullptr : &menus_.at(pair.game).payoffs,
       .people = {trial.people + pair.slots.proposer, trial.people + pair.slots.responder},
       .participant = {true, true},
       .group = trial.groups + group});
  return round;
}

void TrialPlayer::add_session(Trial& trial, const Schedule& schedule, const auto& choose) const {
  const auto has_person = [&](int slot) { return !schedule.slots[slot].label.empty(); };
  for (int group = 0; group < std::ssize(schedule.groups); ++group) {
    for (const Period& period : schedule.groups[group].periods) {
      for (const Pairing& pair : period.pairs) {
        // The analysis keeps apart the rounds of a seat that the server plays.
        if (!period.practice && has_person(pair.slots.proposer) && has_person(pair.slots.responder))
          choose(add_round(trial, period, pair, group), pair, period.condition);
      }
    }
  }
  ++trial.sessions;
  trial.people += static_cast<int>(schedule.slots.size());
  trial.groups += static_cast<int>(schedule.groups.size());
}

void TrialPlayer::seat(Trial& trial, const Schedule& schedule) const {
  add_session(trial, schedule, [](Round&, const Pairing&, int) {});
}

void TrialPlayer::play(Trial& trial, const Schedule& schedule, const Crowd& crowd, Seed session_seed) const {
  std::vector<std::pair<int, Temperament>> latest(schedule.slots.size(), {-1, {}});  // With its condition.
  const auto person_in = [&](int slot, int condition) -> const Temperament& {
    if (latest[slot].first != condition) {
      const Slot& place = schedule.slots[slot];
      const Population population = population_of_group(crowd.populations[condition], crowd.group_spread,
                                                        derive(session_seed, "group traits", place.group));
      latest[slot] = {condition, draw_temperament(population, session_seed, place.label)};
    }
    return latest[slot].second;
  };
  Random random(derive(session_seed, "choices"));
  std::vector<double> scratch;
  add_session(trial, schedule, [&](Round& round, const Pairing& pair, int condition) {
    const Menu& menu = menus_[pair.game];
    const Choice& choice =
        propose(menu, person_in(pair.slots.proposer, condition), random.uniform(), scratch);
    round.exchange = choice.exchange;
    if (choice.exchange == menu.payoffs.exchanges.empty_index()) return;
    round.offer = Offer::made;
    const double chance =
        person_in(pair.slots.responder, condition).chance_of_accepting(choice.benefit.responder);
    round.response = random.chance(chance) ? Response::accept : Response::reject;
  });
}

}  // namespace ctlab
