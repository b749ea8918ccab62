#include "experiments/session/events.hpp"

#include "formats/wire/actions_json.hpp"
#include "formats/wire/advice_json.hpp"

namespace ctlab::json {

template <>
struct Schema<Pairing> {
  static void fields(auto& field, auto& pairing) {
    field("slots", pairing.slots);
    field("game", pairing.game);
  }
};

template <>
struct Schema<Period> {
  static void fields(auto& field, auto& period) {
    field("number", period.number);
    field.optional("practice", period.practice);
    field("condition", period.condition);
    field("pairs", period.pairs);
  }
};

template <>
struct Schema<Group> {
  static void fields(auto& field, auto& group) {
    field("slots", group.slots);
    field("periods", group.periods);
  }
};

template <>
struct Schema<Slot> {
  static void fields(auto& field, auto& slot) {
    field("group", slot.group);
    field.optional("label", slot.label);
    field.optional("agent", slot.agent);
  }
};

template <>
struct Schema<event::Joined> {
  static constexpr auto type = "joined";
  static void fields(auto& field, auto& joined) {
    field("person", joined.person);
    field("label", joined.label);
    field.optional("token_hash", joined.token_hash);
    field("kind", joined.kind);
    field.optional("outside_id", joined.outside_id);
    field.optional("agent", joined.agent);
  }
};

template <>
struct Schema<event::Presence> {
  static constexpr auto type = "presence";
  static void fields(auto& field, auto& presence) {
    field("person", presence.person);
    field("online", presence.online);
  }
};

template <>
struct Schema<event::Unseated> {
  static constexpr auto type = "unseated";
  static void fields(auto& field, auto& unseated) { field("person", unseated.person); }
};

template <>
struct Schema<event::Restarted> {
  static constexpr auto type = "restarted";
  static void fields(auto& field, auto& restarted) { field("cause", restarted.cause); }
};

template <>
struct Schema<event::Started> {
  static constexpr auto type = "started";
  static void fields(auto& field, auto& started) {
    field("slots", started.schedule.slots);
    field("groups", started.schedule.groups);
    field("occupants", started.occupants);
  }
};

template <>
struct Schema<event::PeriodOpened> {
  static constexpr auto type = "period-opened";
  static void fields(auto& field, auto& opened) { field("group", opened.group); }
};

template <>
struct Schema<event::RoundOpened> {
  static constexpr auto type = "round-opened";
  static void fields(auto& field, auto& opened) {
    field("round", opened.round);
    field("group", opened.group);
    field("pair", opened.pair);
    field("game", opened.game);
    field("persons", opened.persons);
    field("no_deal", opened.no_deal);
    field.optional("cell_order", opened.cell_order);
    field.optional("phases", opened.phases);
  }
};

template <>
struct Schema<event::Acted> {
  static constexpr auto type = "acted";
  static void fields(auto& field, auto& acted) {
    field("round", acted.round);
    field.flat(acted.move);
    field("offered", acted.offered);
    field("response_ms", acted.response_ms);
  }
};

template <>
struct Schema<event::RoundClosed> {
  static constexpr auto type = "round-closed";
  static void fields(auto& field, auto& closed) {
    field("round", closed.round);
    field("fate", closed.fate);
    field("by", closed.by);
    field("scores", closed.scores);
    field.optional("closing", closed.closing);
  }
};

template <>
struct Schema<event::Said> {
  static constexpr auto type = "said";
  static void fields(auto& field, auto& event) {
    field("round", event.round);
    field("by", event.by);
    field("remark", event.remark);
    field("response_ms", event.response_ms);
  }
};

template <>
struct Schema<event::Labelled> {
  static constexpr auto type = "labelled";
  static void fields(auto& field, auto& event) {
    field("round", event.round);
    field("intent", event.label.intent);
    field("price", event.label.price);
    field("parser", event.label.parser);
  }
};

template <>
struct Schema<event::Advised> {
  static constexpr auto type = "advised";
  static void fields(auto& field, auto& event) {
    field("round", event.round);
    field("side", event.side);
    field("advice", event.advice);
  }
};

template <>
struct Schema<event::AdviceAged> {
  static constexpr auto type = "advice-aged";
  static void fields(auto& field, auto& event) {
    field("round", event.round);
    field("side", event.side);
  }
};

template <>
struct Schema<event::PhaseOpened> {
  static constexpr auto type = "phase-opened";
  static void fields(auto& field, auto& event) {
    field("round", event.round);
    field("side", event.side);
    field("phase", event.phase);
  }
};

template <>
struct Schema<event::PhaseAnswered> {
  static constexpr auto type = "phase-answered";
  static void fields(auto& field, auto& event) {
    field("round", event.round);
    field("side", event.side);
    field("agree", event.agree);
    field("cause", event.cause);
    field("response_ms", event.response_ms);
  }
};

template <>
struct Schema<event::ClosingOffered> {
  static constexpr auto type = "closing-offered";
  static void fields(auto& field, auto& event) {
    field("round", event.round);
    field.flat(event.terms);
    field("scores", event.scores);
  }
};

template <>
struct Schema<event::Advanced> {
  static constexpr auto type = "advanced";
  static void fields(auto& field, auto& advanced) {
    field("person", advanced.person);
    field("cause", advanced.cause);
  }
};

template <>
struct Schema<event::Completed> {
  static constexpr auto type = "completed";
};

template <>
struct Schema<event::Consented> {
  static constexpr auto type = "consented";
  static void fields(auto& field, auto& event) { field("person", event.person); }
};

template <>
struct Schema<event::Paged> {
  static constexpr auto type = "paged";
  static void fields(auto& field, auto& event) {
    field("person", event.person);
    field("page", event.page);
  }
};

template <>
struct Schema<event::Answered> {
  static constexpr auto type = "answered";
  static void fields(auto& field, auto& event) {
    field("person", event.person);
    field("answers", event.answers);
    field.optional("flaws", event.flaws);
    field("response_ms", event.response_ms);
  }
};

template <>
struct Schema<event::Traced> {
  static constexpr auto type = "traced";
  static void fields(auto& field, auto& event) {
    field("person", event.person);
    field.flat(event.trace);
    field("response_ms", event.response_ms);
  }
};

template <>
struct Schema<event::HelpWanted> {
  static constexpr auto type = "help";
  static void fields(auto& field, auto& event) {
    field("person", event.person);
    field("wanted", event.wanted);
  }
};

template <>
struct Schema<event::Notified> {
  static constexpr auto type = "notified";
  static void fields(auto& field, auto& event) {
    field("persons", event.persons);
    field("text", event.text);
  }
};

template <>
struct Schema<event::Dismissed> {
  static constexpr auto type = "dismissed";
  static void fields(auto& field, auto& event) {
    field("person", event.person);
    field("notice", event.notice);
  }
};

template <>
struct Schema<event::Ordered> {
  static constexpr auto type = "ordered";
  static void fields(auto& field, auto& event) {
    field.flat(event.order);
    field("person", event.person);
  }
};

template <>
struct Schema<event::Paused> {
  static constexpr auto type = "paused";
  static void fields(auto& field, auto& event) { field("paused", event.paused); }
};

template <>
struct Schema<event::Extended> {
  static constexpr auto type = "extended";
  static void fields(auto& field, auto& event) {
    field("person", event.person);
    field("by_ms", event.by);
  }
};

template <>
struct Schema<event::Left> {
  static constexpr auto type = "left";
  static void fields(auto& field, auto& event) {
    field("person", event.person);
    field("reason", event.reason);
  }
};

template <>
struct Schema<event::Seated> {
  static constexpr auto type = "seated";
  static void fields(auto& field, auto& event) {
    field("slot", event.slot);
    field("person", event.person);
    field("round", event.round);
  }
};

template <>
struct Schema<event::Moved> {
  static constexpr auto type = "moved";
  static void fields(auto& field, auto& event) {
    field("person", event.person);
    field("spare", event.spare);
  }
};

template <>
struct Schema<event::Adjusted> {
  static constexpr auto type = "adjusted";
  static void fields(auto& field, auto& event) {
    field("person", event.person);
    field("amount", event.amount);
    field("reason", event.reason);
  }
};

template <>
struct Schema<event::Withdrawn> {
  static constexpr auto type = "withdrawn";
  static void fields(auto& field, auto& event) { field("person", event.person); }
};

template <>
struct Schema<event::Curtailed> {
  static constexpr auto type = "curtailed";
};

template <>
struct Schema<event::Settled> {
  static constexpr auto type = "settled";
  static void fields(auto& field, auto& event) {
    field("person", event.person);
    field("payment", event.payment);
  }
};

template <>
struct Schema<event::KeyAdded> {
  static constexpr auto type = "key-added";
  static void fields(auto& field, auto& event) { field("secret_hash", event.secret_hash); }
};

template <>
struct Schema<event::AgentFailed> {
  static constexpr auto type = "agent-failed";
  static void fields(auto& field, auto& event) {
    field("person", event.person);
    field("reason", event.reason);
    field("round", event.round);
  }
};

}  // namespace ctlab::json

namespace ctlab {

std::string encode_event(const Event& event) { return json::print(json::write(event)); }

Event decode_event(std::string_view text) { return json::read<Event>(json::parse(text)); }

}  // namespace ctlab
