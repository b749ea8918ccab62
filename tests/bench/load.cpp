// A real server under load: bench_load [seats] [seconds]. Each seat decides about once a second.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <chrono>

#include "experiments/schedule/schedule.hpp"
#include "experiments/store/session_file.hpp"
#include "experiments/study/study_file.hpp"
#include "formats/wire/messages.hpp"
#include "game/random.hpp"
#include "lab-client/connection/network.hpp"
#include "lab-server/transport.hpp"
#include "tests/support/server.hpp"

namespace {

using namespace ctlab;
using Clock = std::chrono::steady_clock;

constexpr Seed session_seed = 1;
constexpr int group_size = 20;
constexpr auto console_secret = "benchmark-secret";
constexpr Millis settling_time = 4000;
/// Before an offer, an answer and leaving the result. A period lasts as long as its group's slowest pair,
/// which comes to just under a second.
constexpr double shortest_thought_ms = 180;
constexpr double longest_thought_ms = 365;

double ms_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

/// What follows the first `key`; empty if there is none. Parsing every screen would take the server's cores.
std::string_view after(std::string_view text, std::string_view key) {
  const std::size_t at = text.find(key);
  return at == std::string_view::npos ? "" : text.substr(at + key.size());
}

int number_after(std::string_view text, std::string_view key) {
  const std::string_view rest = after(text, key);
  int number = 0;
  if (std::from_chars(rest.data(), rest.data() + rest.size(), number).ec != std::errc{})
    throw std::runtime_error(fmt::format("no {} in {}", key, text));
  return number;
}

/// Never the no-deal outcome, which would end the round without an answer.
Terms some_offer(std::string_view screen) {
  if (const std::string_view options = after(screen, R"("options":)"); !options.empty()) {
    const bool first_is_no_deal = options.substr(0, options.find('}')).ends_with(R"("no_deal":true)");
    return Cell{number_after(first_is_no_deal ? after(options, "}") : options, R"("cell":)")};
  }
  const std::string_view hand = after(after(screen, R"("proposer":{)"), R"("chips":")");
  return Exchange{.give = Chips::parse(hand.substr(0, 1))};
}

/// User and system time of all threads.
double cpu_ms(int process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0)
    throw std::runtime_error("the server has gone");
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

double peak_megabytes(int process) {
  const std::string status = testing::contents_of(fmt::format("/proc/{}/status", process));
  return std::stod(std::string(after(status, "VmHWM:"))) * 1024 / 1e6;
}

struct Measured {
  std::vector<double> delays_ms;  ///< From each decision to the partner's new view.
  double elapsed_ms = 0;
  double server_cpu_ms = 0;
};

/// Every seat of a session, and a console.
class Room {
 public:
  Room(const Study& study, const testing::Server& server) : server_(server), seats_(study.open_seats()) {
    std::vector<std::string> labels(seats_.size());
    for (std::size_t i = 0; i < labels.size(); ++i) labels[i] = fmt::format("pc{}", i);
    // The same draw as the server's, since no seat is told who its partner is.
    schedule_ = make_schedule(study, labels, session_seed);
    for (int slot = 0; slot < std::ssize(seats_); ++slot) {
      seats_[slot].socket = connect(wire::Hello{.code = testing::Server::code,
                                                .label = schedule_.slots[slot].label,
                                                .token = random_token(),
                                                .simulated = true},
                                    [this, slot](std::string_view text) { receive(slot, text); });
    }
    console_ = connect(wire::ConsoleHello{.secret = console_secret}, [this](std::string_view text) {
      if (text.starts_with(R"({"type":"ping")")) console_->send(pong_);
    });
  }

  Measured play(Millis duration) {
    duration_ = duration;
    network_.after(duration + 60'000, [] { throw std::runtime_error("the session did not start"); });
    network_.run();
    return measured_;
  }

 private:
  struct Seat {
    std::unique_ptr<Socket> socket;
    std::int64_t sequence = 0;
    int step = 0;
    std::optional<Clock::time_point> partner_acted;
  };

  std::unique_ptr<Socket> connect(const wire::ClientMessage& hello,
                                  std::function<void(const std::string&)> on_message) {
    auto socket = network_.connect(
        server_.url(),
        {.on_message = std::move(on_message), .on_close = [this](const std::string& cause) {
           throw std::runtime_error("a line was lost: " + cause + "\n" + server_.process().err());
         }});
    socket->send(wire::encode(hello));
    return socket;
  }

  void receive(int slot, std::string_view text) {
    const std::string_view type = after(text, R"("type":")");
    if (type.starts_with("ping")) seats_[slot].socket->send(pong_);
    if (type.starts_with("screen")) show(slot, text);
    if (type.starts_with("goodbye") || (type.starts_with("receipt") && !after(text, "refusal").empty()))
      throw std::runtime_error(fmt::format("the server said {}", text));
  }

  void show(int slot, std::string_view screen) {
    Seat& seat = seats_[slot];
    const std::string_view page = after(screen, R"("page":{"type":")");
    if (page.starts_with("end")) throw std::runtime_error("the periods ran out");
    if (!page.starts_with("round")) return;
    if (!std::exchange(started_, true)) network_.after(settling_time, [this] { measure(); });
    const int step = number_after(screen, R"("step":)");
    if (std::exchange(seat.step, step) == step) return;

    const std::string_view legal = after(page, R"("legal":[)");
    const bool ended = !after(legal, R"("ending")").empty();
    if (legal.starts_with(']') && !ended) return;
    if (const auto acted = std::exchange(seat.partner_acted, std::nullopt))
      measured_.delays_ms.push_back(ms_since(*acted));

    const int period = number_after(page, R"("period":)");
    double wait = shortest_thought_ms + (longest_thought_ms - shortest_thought_ms) * random_.uniform();
    wire::Action action = wire::Continue{};
    if (legal.starts_with(R"("offer")")) {
      action = Act{ActKind::offer, some_offer(page)};
      // Real groups drift apart within a few periods; these are spread over the second at once.
      if (period == 1)
        wait += 1000.0 * schedule_.slots[slot].group / static_cast<double>(schedule_.groups.size());
    } else if (!ended) {
      action = Act{random_.uniform() < 0.5 ? ActKind::accept : ActKind::reject};
    }
    network_.after(std::llround(wait), [=, this] { send(slot, period, action); });
  }

  void send(int slot, int period, const wire::Action& action) {
    Seat& seat = seats_[slot];
    if (std::holds_alternative<Act>(action)) seats_[partner_of(slot, period)].partner_acted = Clock::now();
    seat.socket->send(wire::encode(wire::Command{++seat.sequence, seat.step, action, /*response_ms=*/300}));
  }

  [[nodiscard]] int partner_of(int slot, int period) const {
    for (const Pairing& pair : schedule_.groups[schedule_.slots[slot].group].periods.at(period - 1).pairs) {
      if (pair.slots.proposer == slot) return pair.slots.responder;
      if (pair.slots.responder == slot) return pair.slots.proposer;
    }
    throw std::runtime_error("a seat plays without a partner");
  }

  void measure() {
    const int server = server_.process().id();
    measured_.delays_ms.clear();
    network_.after(duration_, [this, server, began = Clock::now(), cpu = cpu_ms(server)] {
      measured_.elapsed_ms = ms_since(began);
      measured_.server_cpu_ms = cpu_ms(server) - cpu;
      network_.stop();
    });
  }

  const testing::Server& server_;
  const std::string pong_ = wire::encode(wire::ClientMessage(wire::Pong{}));
  Network network_;
  Schedule schedule_;
  std::vector<Seat> seats_;  ///< By slot.
  std::unique_ptr<Socket> console_;
  Random random_{1};
  Millis duration_ = 0;
  bool started_ = false;
  Measured measured_;
};

std::string study_text(int seats, int seconds) {
  return fmt::format(R"(
    periods = {0}
    matching = {{ rule = 'random-stranger', group_size = {1} }}
    conditions = [{{ name = 'task', view = 'task', seats = {2} }}, {{ name = 'table', view = 'table', seats = {2} }}]
  )",
                     seconds * 5 / 4 + 10, group_size, seats / 2);
}

void report_commit_time() {
  const testing::Scratch folder;
  SessionFile file(folder.path("commits.db"));
  file.create({}, parse_study({{"study.toml", study_text(2 * group_size, 0)}}));
  const std::vector<Entry> entries{{0, event::Presence{0, true}}};
  std::vector<double> times;
  for (int i = 0; i < 500; ++i) {
    const auto start = Clock::now();
    file.append(entries, i);
    times.push_back(ms_since(start));
  }
  fmt::print("A synced commit: median {:.2f} ms, 99th percentile {:.2f} ms\n", quantile(times, 0.5),
             quantile(times, 0.99));
}

void report_load(int seats, int seconds) {
  const testing::Scratch folder;
  const std::string study = study_text(seats, seconds);
  const testing::Server server(
      folder.write("study.toml", study), folder.path("load.db"),
      {"--auto-start", "--seed", std::to_string(session_seed), "--secret", console_secret});
  const Measured measured = Room(parse_study({{"study.toml", study}}), server).play(Millis{1000} * seconds);
  const std::vector<double>& delays = measured.delays_ms;
  const auto decisions = static_cast<double>(delays.size());
  fmt::print("{} seats: {} decisions in {} s, {:.2f} a second at each seat\n", seats, decisions, seconds,
             decisions / seats / (measured.elapsed_ms / 1000));
  fmt::print("  Act to the partner's view   median {:.1f} ms, 99th percentile {:.1f} ms, most {:.1f} ms\n",
             quantile(delays, 0.5), quantile(delays, 0.99), quantile(delays, 1));
  fmt::print("  Server CPU a decision       {:.3f} ms\n", measured.server_cpu_ms / decisions);
  fmt::print("  Server's peak memory        {:.0f} MB\n", peak_megabytes(server.process().id()));
}

}  // namespace

int main(int count, char** arguments) try {
  const std::vector<int> sizes = count > 1 ? std::vector{std::atoi(arguments[1])} : std::vector{200, 2000};
  const int seconds = count > 2 ? std::atoi(arguments[2]) : 15;
  if (sizes[0] <= 0 || sizes[0] % (2 * group_size) != 0 || seconds <= 0) {
    fmt::print(stderr, "Usage: ./run bench load [seats, a multiple of {}] [seconds]\n", 2 * group_size);
    return 2;
  }
  // /tmp may be in memory, where a sync costs nothing.
  setenv("TMPDIR", "/var/tmp", /*replace=*/1);
  raise_open_file_limit();
  report_commit_time();
  for (const int seats : sizes) report_load(seats, seconds);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
