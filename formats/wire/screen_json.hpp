// The JSON form of screens.
#pragma once

#include "formats/wire/game_json.hpp"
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
  }
};

template <>
struct Schema<wire::EndPage> {
  static constexpr auto type = "end";
  static void fields(auto& field, auto& page) { field("complete", page.complete); }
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
  }
};

}  // namespace ctlab::json
