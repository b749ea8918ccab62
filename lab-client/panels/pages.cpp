#include "lab-client/panels/pages.hpp"

namespace ctlab::client {

void PageState::turn_to(const wire::Page& page) {
  if (const auto* asked = std::get_if<wire::QuestionsPage>(&page)) {
    if (questions != asked->questions) answers = asked->answers;
    questions = asked->questions;
    flawed = asked->answers;
    flaws = asked->flaws;
    seek_flaw = true;
  } else if (!std::holds_alternative<wire::InstructionsPage>(page)) {
    *this = {};
  }
  scroll_to = 0;
}

}  // namespace ctlab::client
