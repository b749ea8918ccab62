// The JSON form of screens.
#pragma once

#include "formats/wire/content_json.hpp"
#include "formats/wire/screen.hpp"

namespace ctlab::json {

template <>
struct Schema<Option> {
  static void fields(auto& field, auto& option) {
    field.flat(option.terms);
    field("own", option.own);
    field("other", option.other);
    field.optional("no_deal", option.no_deal);
  }
};

template <>
struct Schema<Ending> {
  static void fields(auto& field, auto& ending) {
    field("fate", ending.fate);
    field("by", ending.by);
    field("own", ending.own);
    field("other", ending.other);
  }
};

template <>
struct Schema<View> {
  static void fields(auto& field, auto& view) {
    field("kind", view.kind);
    field("side", view.side);
    field("game", view.game);
    field.optional("options", view.options);
    field("history", view.history);
    field("turn", view.turn);
    field("legal", view.legal);
    field("ending", view.ending);
  }
};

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
