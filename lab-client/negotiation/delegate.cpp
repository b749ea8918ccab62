// What a delegate's owner has been asked, and has answered.
#include "lab-client/negotiation/panels.hpp"

namespace ctlab::client {
namespace {

constexpr float question_head = 20;
constexpr float compared_height = 42;
constexpr float question_height = question_head + 2 * (compared_height + 2) + 6;

struct Comparison {
  const ctlab::Query* query = nullptr;
  Verdict::Choice choice = Verdict::Choice::unanswered;
};

std::vector<Comparison> answered_questions(const View& view) {
  std::vector<Comparison> answered;
  const ctlab::Query* open = nullptr;
  for (const Aside& aside : view.asides) {
    if (const auto* query = std::get_if<ctlab::Query>(&aside.remark)) open = query;
    // What came before a profile was asked by the elicitation.
    if (std::holds_alternative<Elicited>(aside.remark)) answered.clear();
    const auto* verdict = std::get_if<Verdict>(&aside.remark);
    if (verdict != nullptr && open != nullptr && verdict->choice != Verdict::Choice::skipped)
      answered.push_back({open, verdict->choice});
  }
  return answered;
}

void compared_terms(const Canvas& canvas, Box box, const View& view, const Terms& terms, const Terms& beside,
                    bool preferred) {
  canvas.fill(box, preferred ? theme::accent_wash : theme::well, 6);
  if (preferred) canvas.mark("asked.preferred", box);
  box = box.inset(6, 2);
  const Point tick = box.cut_left(18, 6).centre();
  if (preferred) badge(canvas, tick, 9, Icon::tick, theme::white, theme::accent);
  if (terms == Terms{}) {
    canvas.text(box, canvas.say("tally.no-deal"), {Font::small, theme::muted});
  } else {
    draw_terms(canvas, box, view, terms, beside);
  }
}

void question_row(const Canvas& canvas, Box box, const View& view, const Comparison& asked, int number) {
  using Choice = Verdict::Choice;
  canvas.mark("asked." + std::to_string(number), box);
  Box head = box.cut_top(question_head);
  head.cut_left(canvas.text(head, canvas.say("delegate.asked", {{"number", std::to_string(number)}}),
                            {Font::small_strong}),
                8);
  const char* answer = asked.choice == Choice::equal        ? "delegate.asked.equal"
                       : asked.choice == Choice::unanswered ? "delegate.asked.unanswered"
                                                            : "delegate.asked.preferred";
  canvas.text(head, canvas.say(answer), {Font::small, theme::muted, Align::right});
  compared_terms(canvas, box.cut_top(compared_height, 2), view, asked.query->first, asked.query->second,
                 asked.choice == Choice::first);
  compared_terms(canvas, box.cut_top(compared_height), view, asked.query->second, asked.query->first,
                 asked.choice == Choice::second);
}

}  // namespace

bool is_asked(const Round& round) {
  const View& view = round.view();
  return round.page.delegated && !view.ending && open_query(view.asides, view.side) != nullptr;
}

std::string bidder_key(const Round& round, const std::string& key) {
  return round.page.delegated ? "delegate." + key : key;
}

void answers_panel(const Canvas& canvas, Box box, const View& view) {
  const std::vector<Comparison> answered = answered_questions(view);
  Box inside = card(canvas, box);
  canvas.mark("answers", box);
  canvas.text(inside.cut_top(26, 6), canvas.say("delegate.answers"), {Font::heading});
  if (answered.empty()) {
    canvas.paragraph(inside, canvas.say(view.ending ? "delegate.answers.none" : "delegate.answers.empty"),
                     {Font::small, theme::muted});
    return;
  }
  canvas.layer("answers", inside, question_height * answered.size(), [&](Box list) {
    for (int number = static_cast<int>(answered.size()); number > 0; --number) {
      const Box row = list.cut_top(question_height);
      if (row.bottom() > inside.y && row.y < inside.bottom())
        question_row(canvas, row, view, answered[number - 1], number);
    }
  });
}

}  // namespace ctlab::client
