#include "tests/lab/wire_script.hpp"

#include <fmt/format.h>

#include <sstream>

#include "game/error.hpp"

namespace ctlab::testing {

namespace {

class WireRecorder {
 public:
  void sent(char name, const FakeSeat& seat, const wire::ClientMessage& message) {
    script += fmt::format("{} > {}\n", name, wire::encode(message));
    listeners_.try_emplace(name, &seat, 0);
    for (auto& [each, listener] : listeners_) {
      auto& [heard_by, written] = listener;
      for (; written < heard_by->received.size(); ++written)
        script += fmt::format("{} < {}\n", each, heard_by->received[written]);
    }
  }

  std::string script;

 private:
  std::map<char, std::pair<const FakeSeat*, std::size_t>> listeners_;
};

FakeSeat* open_with_greeting(FakeLab& lab, const std::string& text) {
  wire::ClientMessage message;
  try {
    message = wire::decode_client_message(text);
  } catch (const InputError&) {
    return nullptr;
  }
  if (const auto* hello = std::get_if<wire::Hello>(&message)) return &lab.greet(*hello);
  if (const auto* hello = std::get_if<wire::ConsoleHello>(&message)) return &lab.open_console(hello->secret);
  return nullptr;
}

}  // namespace

std::vector<WireLine> lines_of_script(std::string_view script) {
  std::vector<WireLine> lines;
  std::istringstream stream{std::string(script)};
  for (std::string line; std::getline(stream, line);) {
    if (line.size() > 4 && (line[2] == '>' || line[2] == '<'))
      lines.push_back({line[0], line[2] == '>', line.substr(4)});
  }
  return lines;
}

std::string record_script(FakeLab& lab) {
  WireRecorder recorder;
  const int count = lab.session().study().open_seats();
  for (char name = 'A'; name < 'A' + count; ++name) {
    const FakeSeat& seat = lab.join(fmt::format("pc-{}", name));
    recorder.sent(name, seat, seat.hello);
  }
  FakeSeat& console = lab.open_console();
  recorder.sent('Z', console, wire::ConsoleHello{.secret = FakeLab::secret});
  const wire::Order order{.kind = wire::Order::Kind::message, .text = "Please stay seated."};
  lab.say(console, wire::encode(order));
  recorder.sent('Z', console, order);
  for (bool moved = true; moved;) {
    moved = false;
    for (int place = 0; place < count; ++place) {
      FakeSeat& seat = lab.seats[place];
      if (!lab.play(seat)) continue;
      if (!seat.refusal.empty()) throw std::logic_error("the server refused: " + seat.refusal);
      recorder.sent(static_cast<char>('A' + place), seat, seat.acknowledged.back());
      moved = true;
    }
  }
  return recorder.script;
}

std::map<char, FakeSeat*> replay_script(FakeLab& lab, const std::vector<WireLine>& lines) {
  std::map<char, FakeSeat*> seats;
  for (const WireLine& line : lines) {
    if (!line.from_client) continue;
    FakeSeat*& seat = seats[line.seat];
    if (seat != nullptr) {
      lab.say(*seat, line.message);
    } else {
      seat = open_with_greeting(lab, line.message);
    }
  }
  return seats;
}

}  // namespace ctlab::testing
