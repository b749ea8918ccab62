#include "lab-server/bots/bots.hpp"

#include <fmt/format.h>

#include <chrono>
#include <list>

#include "experiments/session/rehearsal.hpp"
#include "experiments/study/sha256.hpp"
#include "game/error.hpp"
#include "game/overloaded.hpp"
#include "game/random.hpp"
#include "lab-client/connection/connection.hpp"
#include "lab-server/transport.hpp"

namespace ctlab {

namespace {

/// What the bots of one run share.
struct Crew {
  const BotOptions& options;
  Network network;
  int unfinished = options.count;
  std::chrono::steady_clock::time_point heard = std::chrono::steady_clock::now();
};

/// Not drawn, so that the same command, run again, returns to the same seats.
std::string token_for(const BotOptions& options, const std::string& label) {
  return sha256(fmt::format("{} {} {}", options.code, options.seed, label));
}

/// A step, and how often the seat has spoken to the other side or rated it, which leaves the step as it is.
using Moment = std::pair<int, std::ptrdiff_t>;

Moment moment_of(const wire::Screen& screen) {
  const auto* round = std::get_if<wire::RoundPage>(&screen.page);
  if (round == nullptr) return {screen.step, 0};
  return {screen.step, std::ranges::count_if(round->view.asides, [&](const Aside& aside) {
            return aside.by == round->view.side &&
                   (heard_by_both(aside.remark) || std::holds_alternative<Likeness>(aside.remark));
          })};
}

class Bot {
 public:
  Bot(Crew& crew, int number)
      : crew_(crew),
        label_(bot_label(number)),
        connection_(crew.network, crew.options.url,
                    wire::Hello{.code = crew.options.code,
                                .label = label_,
                                .token = token_for(crew.options, label_),
                                .simulated = true},
                    {.on_message = [this](const wire::ServerMessage& message) { receive(message); },
                     .on_offline = [this](const std::string& cause) { offline(cause); }}) {}

 private:
  void receive(const wire::ServerMessage& message) {
    crew_.heard = std::chrono::steady_clock::now();
    std::visit(Overloaded{[&](const wire::Screen& screen) {
                            screen_ = screen;
                            answer();
                          },
                          [&](const wire::Receipt& receipt) {
                            if (!receipt.refusal.empty() && receipt.sequence == sent_) try_again();
                          },
                          [&](const wire::Goodbye& goodbye) {
                            throw InputError(fmt::format(
                                "the server turned {} away: {}", label_,
                                goodbye.detail.empty() ? name_of(goodbye.reason) : goodbye.detail));
                          },
                          [](const auto& /*other*/) {}},
               message);
  }

  /// After a refusal, as for a decision that met a pause.
  void try_again() {
    answered_ = {};
    crew_.network.after(200, [this] { answer(); });
  }

  void answer() {
    const wire::Screen& screen = screen_;
    if (const auto* end = std::get_if<wire::EndPage>(&screen.page); end != nullptr && end->complete) {
      if (!std::exchange(finished_, true) && --crew_.unfinished == 0) crew_.network.stop();
    }
    const Moment moment = moment_of(screen);
    if (moment == answered_) return;
    const BotOptions& options = crew_.options;
    const std::optional<wire::Action> action =
        simulated_action(options.populations, options.seed, label_, screen);
    if (!action) return;
    answered_ = moment;
    Millis wait = 0;
    const auto* say = std::get_if<wire::Say>(&*action);
    const bool writes = say != nullptr && std::holds_alternative<Message>(say->remark);
    if (options.think > 0 && (writes || std::holds_alternative<Act>(*action))) {
      wait = std::llround(options.think *
                          (0.5 + Random(derive(options.seed, "think", label_, screen.step)).uniform()));
    }
    crew_.network.after(wait, [this, wait, moment, action = *action] {
      if (moment == answered_) sent_ = connection_.send(moment.first, action, wait);
    });
  }

  void offline(const std::string& cause) const {
    if (std::chrono::steady_clock::now() - crew_.heard > std::chrono::milliseconds(crew_.options.patience)) {
      throw InputError(fmt::format("cannot reach {}: {}", crew_.options.url, cause));
    }
  }

  Crew& crew_;
  std::string label_;
  Connection connection_;
  wire::Screen screen_;
  Moment answered_;
  std::int64_t sent_ = 0;
  bool finished_ = false;
};

}  // namespace

void run_bots(const BotOptions& options) {
  raise_open_file_limit();
  Crew crew{options};
  std::list<Bot> bots;
  for (int i = 0; i < options.count; ++i) bots.emplace_back(crew, options.first + i);
  crew.network.run();
}

}  // namespace ctlab
