// The JSON form of remarks.
#include "formats/wire/game_json.hpp"

namespace ctlab::json {

template <>
struct Schema<Priorities> {
  static constexpr auto type = "priorities";
  static void fields(auto& field, auto& priorities) { field("ranking", priorities.ranking); }
};

template <>
struct Schema<Query> {
  static constexpr auto type = "query";
  static void fields(auto& field, auto& query) {
    field("first", query.first);
    field("second", query.second);
  }
};

template <>
struct Schema<Verdict> {
  static constexpr auto type = "verdict";
  static void fields(auto& field, auto& verdict) { field("choice", verdict.choice); }
};

template <>
struct Schema<Elicited> {
  static constexpr auto type = "elicited";
  static void fields(auto& field, auto& elicited) {
    field.optional("interests", elicited.interests);
    field("profile", elicited.profile);
    field.optional("refine", elicited.refine);
    field.optional("refined", elicited.refined);
  }
};

template <>
struct Schema<Mood> {
  static constexpr auto type = "mood";
  static void fields(auto& field, auto& mood) {
    field("pleasure", mood.pleasure);
    field("arousal", mood.arousal);
    field("style", mood.style);
  }
};

template <>
struct Schema<Emotion> {
  static constexpr auto type = "emotion";
  static void fields(auto& field, auto& emotion) { field("feeling", emotion.feeling); }
};

template <>
struct Schema<Tip> {
  static void fields(auto& field, auto& tip) {
    field("id", tip.id);
    field("kind", tip.kind);
    field("concern", tip.concern);
    field("text", tip.text);
  }
};

template <>
struct Schema<Coaching> {
  static constexpr auto type = "coaching";
  static void fields(auto& field, auto& coaching) { field("tips", coaching.tips); }
};

template <>
struct Schema<Message> {
  static constexpr auto type = "message";
  static void fields(auto& field, auto& message) { field("text", message.text); }
};

template <>
struct Schema<Likeness> {
  static constexpr auto type = "likeness";
  static void fields(auto& field, auto& likeness) { field("rating", likeness.rating); }
};

Value Codec<Remark>::write(const Remark& remark) { return Tagged<Remark>::write(remark); }

Remark Codec<Remark>::read(const Value& json) { return Tagged<Remark>::read(json); }

}  // namespace ctlab::json
