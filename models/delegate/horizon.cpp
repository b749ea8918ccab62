#include "models/delegate/horizon.hpp"

#include <algorithm>

#include "models/agents/stakes.hpp"

namespace ctlab {

namespace {

// In milliseconds. A view tells the time only as of the latest move, so that of questions is assumed.
constexpr double usual_answer_time = 6000;
constexpr double least_round_trip = 3000;

constexpr double time_share_for_questions = 0.3;  ///< Of what is left, in one turn.
constexpr double time_share_relied_on = 0.8;

/// Under a clock alone, programs could trade a thousand offers before time pressed at all.
constexpr int own_deadline = 60;

void keep_own_pace(const Course& course, Horizon& horizon) {
  horizon.progress = std::clamp(1.0 * course.turns_used / own_deadline, horizon.progress, 1.0);
  // No offer is its last, so it goes on to another when one is refused.
  const int offers = std::max((own_deadline - course.turns_used) / 2, 2);
  if (offers >= horizon.offers) return;
  horizon.offers = offers;
  horizon.answers_last = false;
}

double time_of_questions(const View& view, int since_move) {
  const auto counts = [&](const Aside& aside) {
    return aside.after >= since_move && std::holds_alternative<Query>(aside.remark);
  };
  return usual_answer_time * static_cast<double>(std::ranges::count_if(view.asides, counts));
}

void shorten_by_clock(const View& view, Horizon& horizon) {
  const Course& course = view.course.value();
  const double used = course.progress * static_cast<double>(course.time_limit);
  const double left = static_cast<double>(course.time_limit) - used;
  const double asking_now = time_of_questions(view, static_cast<int>(view.history.size()));
  const double asking_before = time_of_questions(view, 0) - asking_now;
  const int waits = std::max((course.turns_used + 1) / 2, 1);
  const double round_trip = std::max((used - asking_before) / waits, least_round_trip);
  const auto offers = static_cast<int>(time_share_relied_on * (left - asking_now) / round_trip);
  horizon.time_to_ask = asking_now + usual_answer_time <= time_share_for_questions * left;
  if (offers >= horizon.offers) return;
  horizon.offers = std::max(offers, 1);
  horizon.answers_last = false;
  horizon.overdue = offers < 1;
}

}  // namespace

Horizon horizon_of(const View& view) {
  const Course& course = view.course.value();
  const int turns_left = most_turns_of(course) - course.turns_used;
  Horizon horizon{.offers = turns_left / 2,
                  .answers_last = turns_left > 1 && turns_left % 2 == 1,
                  .progress = course.progress};
  if (course.turns == 0) keep_own_pace(course, horizon);
  if (course.time_limit > 0 && horizon.offers > 0) shorten_by_clock(view, horizon);
  return horizon;
}

}  // namespace ctlab
