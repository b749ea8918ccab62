// Hand-made pages for the desk.
#pragma once

#include "formats/wire/screen.hpp"

namespace ctlab::client {

/// From Debian's fonts-wqy-microhei.
constexpr auto chinese_font = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";

inline wire::Document prose(const std::string& text) { return {{.spans = {{text}}}}; }

/// A choice "pick" of two, a "scale" from -1 to 1, a "sum" and an optional "why".
inline wire::QuestionsPage four_questions() {
  using Kind = wire::Question::Kind;
  return {.quiz = true,
          .back = true,
          .questions = {{"pick", Kind::choice, prose("Which?"), {"This", "That"}},
                        {"scale", Kind::scale, prose("How much?"), {}, -1, 1},
                        {"sum", Kind::number, prose("How many?")},
                        {.id = "why", .kind = Kind::text, .prompt = prose("Why?"), .optional = true}}};
}

}  // namespace ctlab::client
