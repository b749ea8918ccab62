#include "formats/wire/messages.hpp"

#include "tests/support/catch.hpp"

namespace ctlab::wire {
namespace {

TEST_CASE("a command has the documented form") {
  const Command command{7, 3, Act{ActKind::offer, Exchange{Chips::parse("RG"), Chips::parse("B")}}, 1500};
  const std::string text =
      R"({"type":"command","sequence":7,"step":3,"action":{"type":"act","act":"offer","give":"GR","take":"B"},)"
      R"("response_ms":1500})";
  CHECK(encode(command) == text);
  CHECK(encode(decode_client_message(text)) == text);
}

TEST_CASE("a screen survives the wire") {
  const View view{.kind = ViewKind::table,
                  .side = Side::responder,
                  .options = {{Cell{0}, -5, 100, true}, {Cell{1}, 0.25, -15}},
                  .history = {{Side::proposer, {ActKind::offer, Cell{1}}}},
                  .ending = Ending{Fate::timeout, Side::responder, -5, std::nullopt}};
  const Screen screen{4, RoundPage{.period = 2, .periods = 12, .history = false, .view = view}, 900, true,
                      120};
  CHECK(std::get<Screen>(decode_server_message(encode(screen))) == screen);
}

TEST_CASE("a bad message gets an error that names the field and the cause") {
  const auto command = [](const std::string& rest) {
    return decode_client_message(R"({"type":"command","sequence":1,)" + rest + "}");
  };
  CHECK_THROWS_WITH(command(R"("action":{"type":"continue"})"), Mentions(R"("step": is missing)"));
  CHECK_THROWS_WITH(command(R"("step":99999999999)"), Mentions("within range"));
  CHECK_THROWS_WITH(command(R"("step":1,"action":{"type":"act","act":"beg"})"),
                    Mentions(R"("action.act": expected "offer")"));
  CHECK_THROWS_WITH(command(R"("step":1,"action":{"type":"act","act":"offer","give":"R7"})"),
                    Mentions("action.give"));
  CHECK_THROWS_WITH(decode_client_message("[1]"), Mentions("expected an object"));
  CHECK_THROWS_WITH(decode_client_message("{\"type\":\"\xff\"}"), Mentions("not valid JSON"));
  CHECK_THROWS_WITH(decode_client_message(std::string(60000, '[')), Mentions("nested deeper"));
}

TEST_CASE("keys from a later version are ignored") {
  CHECK(std::holds_alternative<Pong>(decode_client_message(R"({"type":"pong","mood":"fine"})")));
}

}  // namespace
}  // namespace ctlab::wire
