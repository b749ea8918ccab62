// The controls for each kind of question.
#include <algorithm>

#include "lab-client/panels/pages.hpp"

namespace ctlab::client {
namespace {

using QuestionKind = wire::Question::Kind;

constexpr float choice_gap = 6;
constexpr float choice_indent = 44;
constexpr int most_points_a_row = 15;
constexpr int most_scale_points = 201;
constexpr float number_width = 200;
constexpr std::size_t longest_number = 18;
constexpr int least_text_lines = 3;

/// An optional answer is taken back by a second click.
void choose(const wire::Question& question, const std::string& value, std::string& answer) {
  answer = question.optional && answer == value ? "" : value;
}

float choice_height(const Canvas& canvas, const std::string& choice, float width) {
  return std::max(22.F, canvas.height_of(choice, Font::body, width - choice_indent - theme::gap)) + 18;
}

void choice_list(const Canvas& canvas, Box box, const std::string& name, const wire::Question& question,
                 std::string& answer) {
  for (std::size_t i = 0; i < question.choices.size(); ++i) {
    const std::string value = std::to_string(i + 1);
    Box row = box.cut_top(choice_height(canvas, question.choices[i], box.width), choice_gap);
    const Touch touch = canvas.touch(std::string(name).append(".").append(value), row);
    if (touch.clicked) choose(question, value, answer);
    const bool chosen = answer == value;
    canvas.fill(row, chosen ? theme::accent_wash : touch.hovered ? theme::well : theme::white, theme::radius);
    canvas.outline(row, chosen || touch.hovered ? theme::accent : theme::line, theme::radius);
    const Point dot = row.cut_left(choice_indent).centre();
    canvas.ring(dot, 8.5F, chosen ? theme::accent : theme::faint, 1.6F);
    if (chosen) canvas.disc(dot, 4.8F, theme::accent);
    row.cut_right(theme::gap);
    canvas.paragraph(row.inset(0, 9), question.choices[i]);
  }
}

struct Scale {
  explicit Scale(const wire::Question& question)
      : first(static_cast<long long>(question.min.value_or(1))),
        count(
            static_cast<int>(std::clamp<double>(question.max.value_or(1) - first + 1, 1, most_scale_points))),
        rows((count + most_points_a_row - 1) / most_points_a_row),
        columns((count + rows - 1) / rows) {}

  long long first;
  int count;
  int rows;
  int columns;
};

/// On a scale of several rows the words say which point they belong to.
std::string end_label(const wire::Question& question, bool last) {
  const Scale scale(question);
  const std::string& words = last ? question.max_label : question.min_label;
  if (words.empty() || scale.rows == 1) return words;
  return format_score(last ? scale.first + scale.count - 1 : scale.first) + ": " + words;
}

float end_labels_height(const Canvas& canvas, const wire::Question& question, float width) {
  const float each = Box{0, 0, width, 0}.column(0, 2, 80).width;
  return std::max(canvas.height_of(end_label(question, false), Font::small, each),
                  canvas.height_of(end_label(question, true), Font::small, each));
}

void scale_points(const Canvas& canvas, Box box, const std::string& name, const wire::Question& question,
                  std::string& answer) {
  const Scale scale(question);
  Box row;
  for (int i = 0; i < scale.count; ++i) {
    if (i % scale.columns == 0) row = box.cut_top(theme::button_height, choice_gap);
    const Box place = row.column(i % scale.columns, scale.columns, choice_gap);
    const std::string value = std::to_string(scale.first + i);
    const Touch touch = canvas.touch(std::string(name).append(".").append(value), place);
    if (touch.clicked) choose(question, value, answer);
    const bool chosen = answer == value;
    canvas.fill(place,
                chosen          ? theme::accent
                : touch.hovered ? theme::accent_wash
                                : theme::white,
                theme::radius);
    canvas.outline(place, chosen || touch.hovered ? theme::accent : theme::edge, theme::radius);
    canvas.text(place.inset(2, 0), format_score(scale.first + i),
                {Font::strong, chosen ? theme::white : theme::text, Align::centre});
  }
  canvas.paragraph(box.column(0, 2, 80), end_label(question, false), {Font::small, theme::muted});
  canvas.paragraph(box.column(1, 2, 80), end_label(question, true),
                   {Font::small, theme::muted, Align::right});
}

std::string range_note(const Canvas& canvas, const wire::Question& question) {
  const char* key = question.min ? (question.max ? "question.between" : "question.at-least")
                                 : (question.max ? "question.at-most" : "question.number");
  return canvas.say(key, {{"min", format_score(question.min.value_or(0))},
                          {"max", format_score(question.max.value_or(0))}});
}

/// No further character may fit.
bool is_full(const std::string& answer) { return answer.size() + 4 > wire::Question::max_answer_bytes; }

}  // namespace

float answer_height(const Canvas& canvas, const wire::Question& question, const std::string& answer,
                    float width) {
  if (question.kind == QuestionKind::number) return canvas.typing_height(answer, number_width, 1);
  if (question.kind == QuestionKind::text)
    return canvas.typing_height(answer, width, least_text_lines) + (is_full(answer) ? 26 : 0);
  if (question.kind == QuestionKind::scale) {
    return Scale(question).rows * (theme::button_height + choice_gap) +
           end_labels_height(canvas, question, width);
  }
  float height = -choice_gap;
  for (const std::string& choice : question.choices)
    height += choice_height(canvas, choice, width) + choice_gap;
  return height;
}

void answer_panel(const Canvas& canvas, Box box, const std::string& name, const wire::Question& question,
                  std::string& answer) {
  switch (question.kind) {
    case QuestionKind::choice:
      choice_list(canvas, box, name, question, answer);
      break;
    case QuestionKind::scale:
      scale_points(canvas, box, name, question, answer);
      break;
    case QuestionKind::number:
      canvas.typing(name, box.cut_left(number_width, theme::gap), answer, longest_number, true);
      canvas.text(box, range_note(canvas, question), {Font::small, theme::muted});
      break;
    case QuestionKind::text:
      if (is_full(answer))
        canvas.text(box.cut_bottom(26), canvas.say("question.full"), {Font::small, theme::caution});
      canvas.typing(name, box, answer, wire::Question::max_answer_bytes, false);
      break;
  }
}

}  // namespace ctlab::client
