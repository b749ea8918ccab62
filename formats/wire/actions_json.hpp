// The JSON form of seats' actions and the console's orders, which the log holds too.
#pragma once

#include "formats/wire/console.hpp"
#include "formats/wire/content_json.hpp"

namespace ctlab::json {

template <>
struct Schema<wire::Continue> {
  static constexpr auto type = "continue";
};

template <>
struct Schema<wire::Back> {
  static constexpr auto type = "back";
};

template <>
struct Schema<wire::Consent> {
  static constexpr auto type = "consent";
  static void fields(auto& field, auto& consent) { field("agree", consent.agree); }
};

template <>
struct Schema<wire::Answers> {
  static constexpr auto type = "answers";
  static void fields(auto& field, auto& sheet) { field("answers", sheet.answers); }
};

template <>
struct Schema<wire::Help> {
  static constexpr auto type = "help";
  static void fields(auto& field, auto& help) { field("wanted", help.wanted); }
};

template <>
struct Schema<wire::Dismiss> {
  static constexpr auto type = "dismiss";
  static void fields(auto& field, auto& dismiss) { field("notice", dismiss.notice); }
};

template <>
struct Schema<wire::Trace> {
  static constexpr auto type = "trace";
  static void fields(auto& field, auto& trace) {
    field("kind", trace.kind);
    field.flat(trace.terms);
    field("player", trace.player);
    field("chips", trace.chips);
    field.optional("sorting", trace.sorting);
  }
};

template <>
struct Schema<wire::Forfeit> {
  static constexpr auto type = "forfeit";
  static void fields(auto& field, auto& forfeit) { field("reason", forfeit.reason); }
};

template <>
struct Schema<wire::Say> {
  static constexpr auto type = "say";
  static void fields(auto& field, auto& say) { field("remark", say.remark); }
};

template <>
struct Schema<wire::Order> {
  static constexpr auto type = "order";
  static void fields(auto& field, auto& order) {
    field("order", order.kind);
    field.optional("seat", order.seat);
    field.optional("other", order.other);
    field.optional("condition", order.condition);
    field.optional("seconds", order.seconds);
    field.optional("amount", order.amount);
    field.optional("text", order.text);
    field.optional("questionnaire", order.questionnaire);
    field.optional("sequence", order.sequence);
    field.optional("id", order.id);
  }
};

}  // namespace ctlab::json
