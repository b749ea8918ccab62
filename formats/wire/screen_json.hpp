// The JSON form of screens.
#pragma once

#include "formats/wire/advice_json.hpp"
#include "formats/wire/content_json.hpp"
#include "formats/wire/screen.hpp"

namespace ctlab::json {

template <>
struct Schema<wire::LobbyPage> {
  static constexpr auto type = "lobby";
};

template <>
struct Schema<wire::WaitPage> {
  static constexpr auto type = "wait";
  static void fields(auto& field, auto& page) { field("reason", page.reason); }
};

template <>
struct Schema<wire::RoundPage> {
  static constexpr auto type = "round";
  static void fields(auto& field, auto& page) {
    field("period", page.period);
    field("periods", page.periods);
    field("practice", page.practice);
    field("confirm", page.confirm);
    field("history", page.history);
    field("view", page.view);
    field.optional("partner", page.partner);
    field.optional("seed", page.seed);
    field.optional("phase", page.phase);
    field.optional("waiting", page.waiting);
    field.optional("advised", page.advised);
    field.optional("delegated", page.delegated);
    field.optional("advice", page.advice);
    field.optional("closing_offer", page.closing_offer);
    field.optional("closing", page.closing);
    field("time_left_ms", page.time_left);
  }
};

template <>
struct Schema<wire::Completion> {
  static void fields(auto& field, auto& completion) {
    field.optional("code", completion.code);
    field.optional("link", completion.link);
  }
};

template <>
struct Schema<wire::EndPage> {
  static constexpr auto type = "end";
  static void fields(auto& field, auto& page) {
    field("complete", page.complete);
    field("reason", page.reason);
    field("payment", page.payment);
    field.optional("debriefing", page.debriefing);
    field.optional("completion", page.completion);
  }
};

template <>
struct Schema<wire::ConsentPage> {
  static constexpr auto type = "consent";
  static void fields(auto& field, auto& page) { field("text", page.text); }
};

template <>
struct Schema<wire::InstructionsPage> {
  static constexpr auto type = "instructions";
  static void fields(auto& field, auto& page) {
    field("text", page.text);
    field("page", page.page);
    field("pages", page.pages);
  }
};

template <>
struct Schema<wire::QuestionsPage> {
  static constexpr auto type = "questions";
  static void fields(auto& field, auto& page) {
    field("quiz", page.quiz);
    field("back", page.back);
    field("questions", page.questions);
    field.optional("answers", page.answers);
    field.optional("flaws", page.flaws);
  }
};

template <>
struct Schema<wire::Notice> {
  static void fields(auto& field, auto& notice) {
    field("number", notice.number);
    field("text", notice.text);
  }
};

template <>
struct Schema<wire::Wording> {
  static constexpr auto type = "wording";
  static void fields(auto& field, auto& wording) {
    field("texts", wording.texts);
    field.optional("font", wording.font);
  }
};

template <>
struct Schema<wire::Screen> {
  static constexpr auto type = "screen";
  static void fields(auto& field, auto& screen) {
    field("step", screen.step);
    field("page", screen.page);
    field("time_left_ms", screen.time_left);
    field.optional("paused", screen.paused);
    field("total", screen.total);
    field.optional("notices", screen.notices);
    field.optional("help", screen.help);
    field.optional("disclosure", screen.disclosure);
  }
};

}  // namespace ctlab::json
