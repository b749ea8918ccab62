// The pages before and after the rounds, one file each.
#pragma once

#include "lab-client/panels/sheet.hpp"

namespace ctlab::client {

/// What the participant is doing with such a page.
struct PageState {
  std::optional<float> scroll_to;
  bool declining = false;  ///< Consent is declined once this is confirmed.
  /// The questions being answered, and the answers so far. They outlast a look at the instructions.
  std::vector<wire::Question> questions;
  wire::AnswerSheet answers;
  /// The latest sheet that had flaws, found here or by the server.
  wire::AnswerSheet flawed;
  std::vector<wire::Flaw> flaws;
  bool seek_flaw = false;  ///< The first is still to be scrolled into view.

  bool copied = false;  ///< The completion code or link.

  /// Call with each new step.
  void turn_to(const wire::Page& page);
};

/// A page, for the length of one frame.
struct Reader {
  PageState& state;
  bool can_send = false;
  std::optional<wire::Action> action;  ///< What the participant has just decided.
};

void consent_panel(const Canvas& canvas, Box box, const wire::ConsentPage& page, Reader& reader);
void instructions_panel(const Canvas& canvas, Box box, const wire::InstructionsPage& page, Reader& reader);
void questions_panel(const Canvas& canvas, Box box, const wire::QuestionsPage& page, Reader& reader);
void end_panel(const Canvas& canvas, Box box, const wire::EndPage& page, PageState& state);

/// The part of the end page for remote participants; no height if there is nothing to take back.
[[nodiscard]] float completion_height(const Canvas& canvas, const wire::Completion& completion);
void completion_panel(const Canvas& canvas, Box box, const wire::Completion& completion, PageState& state);

/// The controls with which a question is answered. `name` starts theirs.
[[nodiscard]] float answer_height(const Canvas& canvas, const wire::Question& question,
                                  const std::string& answer, float width);
void answer_panel(const Canvas& canvas, Box box, const std::string& name, const wire::Question& question,
                  std::string& answer);

/// A message from the experimenter, over `box`. True when it is dismissed.
bool message_panel(const Canvas& canvas, Box box, const wire::Notice& notice);

}  // namespace ctlab::client
