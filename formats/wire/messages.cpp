#include "formats/wire/messages.hpp"

#include "formats/wire/screen_json.hpp"

namespace ctlab::json {

template <>
struct Schema<wire::Hello> {
  static constexpr auto type = "hello";
  static void fields(auto& field, auto& hello) {
    field("wire", hello.wire);
    field.optional("code", hello.code);
    field.optional("label", hello.label);
    field.optional("token", hello.token);
    field.optional("simulated", hello.simulated);
  }
};

template <>
struct Schema<wire::Continue> {
  static constexpr auto type = "continue";
};

template <>
struct Schema<wire::Command> {
  static constexpr auto type = "command";
  static void fields(auto& field, auto& command) {
    field("sequence", command.sequence);
    field("step", command.step);
    field("action", command.action);
    field("response_ms", command.response_ms);
  }
};

template <>
struct Schema<wire::Pong> {
  static constexpr auto type = "pong";
};

template <>
struct Schema<wire::Welcome> {
  static constexpr auto type = "welcome";
  static void fields(auto& field, auto& welcome) {
    field("label", welcome.label);
    field("sequence", welcome.sequence);
  }
};

template <>
struct Schema<wire::Wording> {
  static constexpr auto type = "wording";
  static void fields(auto& field, auto& wording) { field("texts", wording.texts); }
};

template <>
struct Schema<wire::Receipt> {
  static constexpr auto type = "receipt";
  static void fields(auto& field, auto& receipt) {
    field("sequence", receipt.sequence);
    field.optional("refusal", receipt.refusal);
  }
};

template <>
struct Schema<wire::Goodbye> {
  static constexpr auto type = "goodbye";
  static void fields(auto& field, auto& goodbye) {
    field("reason", goodbye.reason);
    field.optional("detail", goodbye.detail);
  }
};

template <>
struct Schema<wire::Ping> {
  static constexpr auto type = "ping";
};

}  // namespace ctlab::json

namespace ctlab::wire {

std::string encode(const ClientMessage& message) { return json::print(json::write(message)); }

std::string encode(const ServerMessage& message) { return json::print(json::write(message)); }

ClientMessage decode_client_message(std::string_view text) {
  return json::read<ClientMessage>(json::parse(text));
}

ServerMessage decode_server_message(std::string_view text) {
  return json::read<ServerMessage>(json::parse(text));
}

}  // namespace ctlab::wire
