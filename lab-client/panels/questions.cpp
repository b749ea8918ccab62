// A quiz or questionnaire: all its questions on one sheet, each with what is wrong with its answer.
#include <algorithm>

#include "lab-client/panels/pages.hpp"
#include "lab-client/ui/document.hpp"

namespace ctlab::client {
namespace {

constexpr float number_room = 40;
constexpr float question_width = column_width - number_room;
constexpr float question_gap = 44;
constexpr float remark_width = question_width - 56;

bool is_blank(const std::string& answer) { return answer.find_first_not_of(" \n") == std::string::npos; }

/// A question as it stands in this frame.
struct Asked {
  const wire::Question& question;
  bool flawed = false;  ///< And not changed since.
  std::string remark;
  float answer_height = 0;
  float remark_height = 0;
  float height = 0;
};

Asked measure_question(const Canvas& canvas, const wire::Question& question, PageState& state) {
  Asked asked{question};
  const std::string& answer = state.answers[question.id];
  const auto flaw = std::find_if(state.flaws.begin(), state.flaws.end(),
                                 [&](const wire::Flaw& each) { return each.question == question.id; });
  if (flaw != state.flaws.end()) {
    asked.flawed = state.flawed[question.id] == answer;
    if (asked.flawed) asked.remark = canvas.say("question." + name_of(flaw->kind));
    // A hint stays while the answer is changed.
    if (!flaw->hint.empty()) asked.remark += (asked.flawed ? "\n" : "") + flaw->hint;
  }
  asked.answer_height = answer_height(canvas, question, answer, question_width);
  if (!asked.remark.empty())
    asked.remark_height = canvas.height_of(asked.remark, Font::body, remark_width) + 20;
  asked.height = document_height(canvas, question.prompt, question_width) + (question.optional ? 20 : 0) +
                 10 + asked.answer_height + (asked.remark.empty() ? 0 : 10 + asked.remark_height);
  return asked;
}

void draw_question(const Canvas& canvas, Box box, int number, const Asked& asked, PageState& state) {
  const wire::Question& question = asked.question;
  canvas.fill({box.x, box.y - question_gap / 2, box.width, 1}, theme::line);
  const Box disc = box.cut_left(28, number_room - 28).cut_top(26);
  canvas.disc(disc.centre(), 14, asked.flawed ? theme::caution : theme::accent_wash);
  canvas.text(disc, std::to_string(number),
              {Font::small_strong, asked.flawed ? theme::white : theme::accent, Align::centre});
  box.cut_top(draw_document(canvas, box, question.prompt));
  if (question.optional)
    canvas.text(box.cut_top(20), canvas.say("question.optional"), {Font::small, theme::muted});
  box.cut_top(10);
  answer_panel(canvas, box.cut_top(asked.answer_height, 10), "answer." + question.id, question,
               state.answers[question.id]);
  if (asked.remark.empty()) return;

  Box remark = box.cut_top(asked.remark_height);
  const Ink ink = asked.flawed ? theme::caution : theme::muted;
  canvas.mark((asked.flawed ? "flaw." : "hint.") + question.id, remark);
  canvas.fill(remark, asked.flawed ? theme::caution_wash : theme::well, theme::radius);
  badge(canvas, remark.cut_left(44).cut_top(42).centre(), 11, asked.flawed ? Icon::attention : Icon::arrow,
        theme::white, ink);
  canvas.paragraph(remark.cut_left(remark_width).inset(0, 10), asked.remark, {Font::body, ink});
}

/// A sheet with gaps is not sent, since it would use up an attempt.
void submit(const wire::QuestionsPage& page, Reader& reader) {
  PageState& state = reader.state;
  wire::Answers sheet;
  std::vector<wire::Flaw> gaps;
  for (const wire::Question& question : page.questions) {
    if (!is_blank(state.answers[question.id])) {
      sheet.answers[question.id] = state.answers[question.id];
    } else if (!question.optional) {
      gaps.push_back({question.id, wire::Flaw::Kind::missing});
    }
  }
  if (gaps.empty()) {
    reader.action = sheet;
    return;
  }
  for (const wire::Flaw& gap : gaps) state.flawed[gap.question] = state.answers[gap.question];
  state.flaws.insert(state.flaws.begin(), gaps.begin(), gaps.end());
  state.seek_flaw = true;
}

}  // namespace

void questions_panel(const Canvas& canvas, Box box, const wire::QuestionsPage& page, Reader& reader) {
  PageState& state = reader.state;
  const std::string kind = page.quiz ? "quiz" : "questionnaire";
  canvas.mark(kind, box);
  const std::string hint = canvas.say(kind + ".hint");
  const float hint_height = canvas.height_of(hint, Font::body, column_width);

  std::vector<Asked> all;
  float height = hint_height;
  for (const wire::Question& question : page.questions) {
    all.push_back(measure_question(canvas, question, state));
    height += question_gap;
    if (state.seek_flaw && all.back().flawed) {
      // Of a question that is taller than the sheet, the end, where the remark is.
      state.scroll_to = height + std::max(0.F, all.back().height - (box.height - 140));
      state.seek_flaw = false;
    }
    height += all.back().height;
  }
  state.seek_flaw = false;

  const auto draw = [&](Box column) {
    canvas.paragraph(column.cut_top(hint_height, question_gap), hint, {Font::body, theme::muted});
    int number = 0;
    for (const Asked& asked : all)
      draw_question(canvas, column.cut_top(asked.height, question_gap), ++number, asked, state);
  };
  const SheetButtons buttons = sheet_panel(canvas, box, {height, draw}, state.scroll_to);
  if (page.back &&
      button(canvas, "page.back", buttons.back, canvas.say("quiz.back"), Look::plain, reader.can_send))
    reader.action = wire::Back{};
  if (button(canvas, "page.submit", buttons.onward, canvas.say(kind + ".submit"), buttons.onward_look,
             reader.can_send))
    submit(page, reader);
}

}  // namespace ctlab::client
