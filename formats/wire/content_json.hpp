// The JSON form of documents, questions and payments.
#pragma once

#include "formats/wire/game_json.hpp"
#include "formats/wire/payment.hpp"
#include "formats/wire/question.hpp"

namespace ctlab::json {

template <>
struct Schema<wire::Span> {
  static void fields(auto& field, auto& span) {
    field("text", span.text);
    field.optional("bold", span.bold);
    field.optional("italic", span.italic);
    field.optional("column", span.column);
  }
};

template <>
struct Schema<wire::Block> {
  static void fields(auto& field, auto& block) {
    field("kind", block.kind);
    field.optional("level", block.level);
    field.optional("number", block.number);
    field.optional("spans", block.spans);
    field.optional("asset", block.asset);
  }
};

template <>
struct Schema<wire::Question> {
  static void fields(auto& field, auto& question) {
    field("id", question.id);
    field("kind", question.kind);
    field("prompt", question.prompt);
    field.optional("choices", question.choices);
    field("min", question.min);
    field("max", question.max);
    field.optional("min_label", question.min_label);
    field.optional("max_label", question.max_label);
    field.optional("optional", question.optional);
  }
};

template <>
struct Schema<wire::Flaw> {
  static void fields(auto& field, auto& flaw) {
    field("question", flaw.question);
    field("kind", flaw.kind);
    field.optional("hint", flaw.hint);
  }
};

template <>
struct Schema<Currency> {
  static void fields(auto& field, auto& currency) {
    field("name", currency.name);
    field("decimals", currency.decimals);
  }
};

template <>
struct Schema<Payment> {
  static void fields(auto& field, auto& payment) {
    field("currency", payment.currency);
    field.optional("drawn_periods", payment.drawn_periods);
    field("starting_points", payment.starting_points);
    field("round_points", payment.round_points);
    field("bye_points", payment.bye_points);
    field("show_up_fee", payment.show_up_fee);
    field("earned", payment.earned);
    field("top_up", payment.top_up);
    field("adjustments", payment.adjustments);
    field("total", payment.total);
  }
};

}  // namespace ctlab::json
