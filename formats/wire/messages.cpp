#include "formats/wire/messages.hpp"

#include <boost/beast/core/detail/base64.hpp>

#include "formats/wire/console_json.hpp"

namespace ctlab::json {

namespace base64 = boost::beast::detail::base64;

template <>
struct Schema<wire::Hello> {
  static constexpr auto type = "hello";
  static void fields(auto& field, auto& hello) {
    field("wire", hello.wire);
    field.optional("code", hello.code);
    field.optional("label", hello.label);
    field.optional("token", hello.token);
    field.optional("simulated", hello.simulated);
    field.optional("session", hello.session);
    field.optional("outside_id", hello.outside_id);
    field.optional("agent", hello.agent);
  }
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
    field("session", welcome.session);
  }
};

template <>
struct Schema<wire::Fetch> {
  static constexpr auto type = "fetch";
  static void fields(auto& field, auto& fetch) {
    field("asset", fetch.asset);
    field("offset", fetch.offset);
  }
};

template <>
struct Schema<wire::AssetPiece> {
  static constexpr auto type = "asset";

  static void place(auto& field, auto& piece) {
    field("asset", piece.asset);
    field("offset", piece.offset);
    field("size", piece.size);
  }
  static void fields(FieldWriter& field, const wire::AssetPiece& piece) {
    place(field, piece);
    std::string text(base64::encoded_size(piece.bytes.size()), '\0');
    base64::encode(text.data(), piece.bytes.data(), piece.bytes.size());
    field("base64", text);
  }
  static void fields(FieldReader& field, wire::AssetPiece& piece) {
    place(field, piece);
    std::string text;
    field("base64", text);
    piece.bytes.resize(text.size());
    piece.bytes.resize(base64::decode(piece.bytes.data(), text.data(), text.size()).first);
  }
};

template <>
struct Schema<wire::ConsoleHello> {
  static constexpr auto type = "console";
  static void fields(auto& field, auto& hello) {
    field("wire", hello.wire);
    field("secret", hello.secret);
    field.optional("session", hello.session);
  }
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
