// The JSON form of what the console is sent.
#pragma once

#include "formats/wire/actions_json.hpp"
#include "formats/wire/screen_json.hpp"

namespace ctlab::json {

template <>
struct Schema<wire::Watch> {
  static constexpr auto type = "watch";
  static void fields(auto& field, auto& watch) { field.optional("seat", watch.seat); }
};

template <>
struct Schema<wire::Mirror> {
  static constexpr auto type = "mirror";
  static void fields(auto& field, auto& mirror) {
    field("seat", mirror.seat);
    field("wording", mirror.wording);
    field("screen", mirror.screen);
    field("traces", mirror.traces);
  }
};

template <>
struct Schema<wire::SeatRow> {
  static void fields(auto& field, auto& row) {
    field("label", row.label);
    field.optional("participant", row.participant);
    field.optional("condition", row.condition);
    field.optional("group", row.group);
    field("online", row.online);
    field.optional("computer", row.computer);
    field("doing", row.doing);
    field.optional("detail", row.detail);
    field("time_there_ms", row.time_there);
    field("time_left_ms", row.time_left);
    field.optional("holding_up", row.holding_up);
    field.optional("help", row.help);
    field("points", row.points);
    field("pay", row.pay);
  }
};

template <>
struct Schema<wire::PeriodSummary> {
  static void fields(auto& field, auto& summary) {
    field("period", summary.period);
    field("rounds", summary.rounds);
    field("offers", summary.offers);
    field("answered", summary.answered);
    field("accepted", summary.accepted);
    field("offered_benefit", summary.offered_benefit);
  }
};

template <>
struct Schema<wire::ConditionSummary> {
  static void fields(auto& field, auto& summary) {
    field("name", summary.name);
    field("periods", summary.periods);
  }
};

template <>
struct Schema<wire::LoggedOrder> {
  static void fields(auto& field, auto& logged) {
    field("at_ms", logged.at);
    field.flat(logged.order);
  }
};

template <>
struct Schema<wire::AgentFault> {
  static void fields(auto& field, auto& fault) {
    field("at_ms", fault.at);
    field("text", fault.text);
    field.optional("forfeited_by", fault.forfeited_by);
  }
};

template <>
struct Schema<wire::Overview> {
  static constexpr auto type = "overview";
  static void fields(auto& field, auto& overview) {
    field("study", overview.study);
    field("code", overview.code);
    field("state", overview.state);
    field.optional("fault", overview.fault);
    field("running_ms", overview.running);
    field("seats_wanted", overview.seats_wanted);
    field("seats_ready", overview.seats_ready);
    field.optional("start_note", overview.start_note);
    field("rounds_ended", overview.rounds_ended);
    field("rounds_planned", overview.rounds_planned);
    field("currency", overview.currency);
    field("seats", overview.seats);
    field("conditions", overview.conditions);
    field("orders", overview.orders);
    field.optional("agent_faults", overview.agent_faults);
    field.optional("haggling", overview.haggling);
  }
};

}  // namespace ctlab::json
