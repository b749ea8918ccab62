// The JSON form of the rules' types, shared by game files, messages and the session log.
#pragma once

#include "formats/wire/json.hpp"
#include "game/view.hpp"

namespace ctlab::json {

/// [proposer, responder]
template <class Item>
struct Codec<BySide<Item>> {
  static Value write(const BySide<Item>& pair) {
    return Value::array({json::write(pair.proposer), json::write(pair.responder)});
  }
  static BySide<Item> read(const Value& json) {
    if (!json.is_array() || json.size() != 2) expected("[proposer, responder]", json);
    return {read_inside<Item>("[0]", json[0]), read_inside<Item>("[1]", json[1])};
  }
};

/// Sorted letters.
template <>
struct Codec<Chips> {
  static Value write(const Chips& chips);
  static Chips read(const Value& json);
};

/// [row, column]
template <>
struct Codec<Square> {
  static Value write(Square square);
  static Square read(const Value& json);
};

/// Reading validates the game, and refuses unknown keys, since a misspelt one would silently change scores.
template <>
struct Codec<Game> {
  static Value write(const Game& game);
  static Game read(const Value& json);
};

/// `give` and `take`, or `cell`, or `outcome`, or `price`, or nothing.
template <>
struct Codec<Terms> {
  static Value write(const Terms& terms);
  static void write_into(Value& object, const Terms& terms);
  static Terms read(const Value& json);
};

/// Compiled once, like the next: nearly every message holds one.
template <>
struct Codec<View> {
  static Value write(const View& view);
  static View read(const Value& json);
};

template <>
struct Codec<Remark> {
  static Value write(const Remark& remark);
  static Remark read(const Value& json);
};

/// Only with `optional`.
template <class Item>
struct Codec<Shared<Item>> {
  static Value write(const Shared<Item>& shared) { return json::write(*shared); }
  static Shared<Item> read(const Value& json) { return Shared<Item>(json::read<Item>(json)); }
};

template <>
struct Schema<Profile> {
  static void fields(auto& field, auto& profile) {
    field("weights", profile.weights);
    field("evaluations", profile.evaluations);
    field("reservation", profile.reservation);
    field("discount", profile.discount);
  }
};

template <>
struct Schema<Claim> {
  static void fields(auto& field, auto& claim) {
    field("kind", claim.kind);
    field("subject", claim.subject);
    field.optional("detail", claim.detail);
  }
};

template <>
struct Schema<Act> {
  static constexpr auto type = "act";
  static void fields(auto& field, auto& act) {
    field("act", act.kind);
    field.flat(act.terms);
    field.optional("claim", act.claim);
  }
};

template <>
struct Schema<Move> {
  static void fields(auto& field, auto& move) {
    field("by", move.by);
    field.flat(move.act);
  }
};

}  // namespace ctlab::json
