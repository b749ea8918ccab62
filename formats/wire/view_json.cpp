// The JSON form of a view.
#include "formats/wire/game_json.hpp"

namespace ctlab::json {

/// Without `other` where that is private.
template <>
struct Codec<Option> {
  static Value write(const Option& option) {
    Value object = new_object();
    FieldWriter field(object);
    field.flat(option.terms);
    field("own", option.own);
    if (!option.secret) field("other", option.other);
    field.optional("no_deal", option.no_deal);
    return object;
  }
  static Option read(const Value& json) {
    FieldReader field(json);
    Option option{.secret = field.find("other") == nullptr};
    field.flat(option.terms);
    field("own", option.own);
    field.optional("other", option.other);
    field.optional("no_deal", option.no_deal);
    return option;
  }
};

template <>
struct Schema<Ending> {
  static void fields(auto& field, auto& ending) {
    field("fate", ending.fate);
    field("by", ending.by);
    field("own", ending.own);
    field("other", ending.other);
    field.optional("deal", ending.deal);
  }
};

template <>
struct Schema<Issue> {
  static void fields(auto& field, auto& issue) {
    field("name", issue.name);
    field("values", issue.values);
  }
};

template <>
struct Codec<Domain> {
  static Value write(const Domain& domain) { return json::write(domain.issues()); }
  static Domain read(const Value& json) { return Domain(json::read<std::vector<Issue>>(json)); }
};

template <>
struct Schema<Interest> {
  static void fields(auto& field, auto& interest) {
    field("name", interest.name);
    field("served", interest.served);
  }
};

template <>
struct Schema<Brief> {
  static void fields(auto& field, auto& brief) {
    field("title", brief.title);
    field.optional("story", brief.story);
    field("roles", brief.roles);
    field.optional("note", brief.note);
    field("issues", brief.domain);
    field("points", brief.points);
    field("own", brief.own);
    field("other", brief.other);
    field.optional("interests", brief.interests);
    field.optional("trends", brief.trends);
  }
};

template <>
struct Schema<GoalGraph::Goal> {
  static void fields(auto& field, auto& goal) {
    field("name", goal.name);
    field("serves", goal.serves);
    field("achieved_by", goal.achieved_by);
    field("threatened_by", goal.threatened_by);
    field("worth", goal.worth);
  }
};

template <>
struct Schema<GoalGraph> {
  static void fields(auto& field, auto& graph) { field("goals", graph.goals); }
};

template <>
struct Schema<Course> {
  static void fields(auto& field, auto& course) {
    field("protocol", course.protocol);
    field.optional("turns", course.turns);
    field.optional("time_limit_ms", course.time_limit);
    field("turns_used", course.turns_used);
    field("progress", course.progress);
    field("no_deal", course.no_deal);
    field("other_no_deal", course.other_no_deal);
    field("discount", course.discount.factor);
    field("discount_floor", course.discount.floor);
    field("truthful", course.truthful);
  }
};

template <>
struct Schema<Listing> {
  static void fields(auto& field, auto& listing) {
    field("title", listing.title);
    field.optional("category", listing.category);
    field.optional("description", listing.description);
    field.optional("note", listing.note);
    field("currency", listing.currency);
    field("price", listing.price);
    field("target", listing.target);
    field("points", listing.points);
  }
};

template <>
struct Schema<ChatLimits> {
  static void fields(auto& field, auto& limits) {
    field("length", limits.length);
    field("per_minute", limits.per_minute);
  }
};

template <>
struct Schema<Channels> {
  static void fields(auto& field, auto& channels) {
    field.optional("emotions", channels.emotions);
    field("chat", channels.chat);
    field.optional("likeness", channels.likeness);
  }
};

template <>
struct Schema<Aside> {
  static void fields(auto& field, auto& aside) {
    field("by", aside.by);
    field("after", aside.after);
    field("remark", aside.remark);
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
    field.optional("private", view.secret);
    field.optional("brief", view.brief);
    field.optional("graph", view.graph);
    field("course", view.course);
    field.optional("asides", view.asides);
    field.optional("channels", view.channels);
    field.optional("listing", view.listing);
    field.optional("out_of_turn", view.out_of_turn);
  }
};

Value Codec<View>::write(const View& view) { return write_fields(view); }

View Codec<View>::read(const Value& json) { return read_fields<View>(json); }

}  // namespace ctlab::json
