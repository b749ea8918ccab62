#include "experiments/agents/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <mutex>

#include "experiments/agents/child.hpp"
#include "experiments/study/toml_table.hpp"
#include "formats/wire/screen_json.hpp"
#include "game/random.hpp"
#include "models/agents/prospects.hpp"

namespace ctlab {

namespace {

constexpr int program_protocol = 1;
constexpr std::size_t max_retold_rounds = 10'000;
constexpr std::size_t max_forfeit_reason = 400;
constexpr std::size_t max_signals_with_an_act = 3;

/// Bounds the time lost to a program that always fails. After five failures in a row it is spared 4
/// requests, after the next failure 16, and so on, until it answers again.
class Respite {
 public:
  /// The last reason, if this request is to fail without being made.
  std::optional<std::string> spares() {
    const std::scoped_lock lock(mutex_);
    if (spared_ == 0) return std::nullopt;
    --spared_;
    return reason_;
  }
  void failed(const std::string& reason) {
    const std::scoped_lock lock(mutex_);
    reason_ = reason;
    if (++failures_ >= 5) spared_ = 1 << (2 * std::min(failures_ - 4, 15));
  }
  void answered() {
    const std::scoped_lock lock(mutex_);
    failures_ = spared_ = 0;
  }

 private:
  std::mutex mutex_;
  int failures_ = 0;
  int spared_ = 0;
  std::string reason_;
};

/// What all the seats of one entry share.
struct ProgramSettings {
  std::vector<std::string> command;
  Millis time_limit = 0;
  Millis start_limit = 0;
  bool learns = true;
  std::optional<std::string> output_label;  ///< None unless its output is shown.
  Respite starts;
};

/// 31 bits, which every language reads exactly and takes as a seed.
std::int64_t portable_seed(Seed seed) { return static_cast<std::int64_t>(derive(seed, "program") >> 33U); }

/// A domain's options follow from its brief, and may be a million.
View without_derived_options(View view) {
  if (view.brief) view.options = std::vector<Option>();
  return view;
}

/// Writes the requests to one process. In a negotiation it leaves out the task that the last one held.
class RequestWriter {
 public:
  json::Value write(const char* type, const Turn& turn) {
    View view = without_derived_options(turn.view);
    const bool same_task = view.course && told_ && has_task_of(view, *told_);
    if (same_task) {
      view.game.reset();
      view.brief = {};
      view.graph = {};
      view.options.clear();
    } else {
      told_ = view.course ? std::optional(view) : std::nullopt;
      view.options = options_in(view);
    }
    json::Value message = json::new_object();
    json::FieldWriter field(message);
    field.put("type", type);
    field("partner", turn.partner);
    field("seed", portable_seed(turn.seed));
    field.optional("same_task", same_task);
    field("view", view);
    return message;
  }

 private:
  static bool has_task_of(const View& view, const View& told) {
    return view.side == told.side && view.secret == told.secret && view.game == told.game &&
           view.brief == told.brief && view.graph == told.graph && view.listing == told.listing &&
           view.options == told.options && view.course->no_deal == told.course->no_deal &&
           view.course->other_no_deal == told.course->other_no_deal;
  }

  std::optional<View> told_;
};

struct ProgramAnswer {
  Act act;
  std::optional<std::string> forfeit;  ///< The program gives this request up, and goes on.
  std::vector<Remark> remarks;
};

std::vector<Remark> read_signals(json::FieldReader& field) {
  std::vector<Remark> remarks;
  field.optional("remarks", remarks);
  const std::size_t signals = std::ranges::count_if(
      remarks, [](const Remark& remark) { return std::holds_alternative<Emotion>(remark); });
  const std::size_t messages = std::ranges::count_if(
      remarks, [](const Remark& remark) { return std::holds_alternative<Message>(remark); });
  if (signals > max_signals_with_an_act || messages > 1 || signals + messages < remarks.size())
    throw InputError(fmt::format(R"("remarks" may hold only emotions, at most {}, and one message)",
                                 max_signals_with_an_act));
  return remarks;
}

ProgramAnswer read_program_answer(const std::string& line, const std::string& wanted) {
  const json::Value message = json::parse(line);
  json::FieldReader field(message);
  std::string type;
  field("type", type);
  if (type == "forfeit" && wanted != "ready") {
    std::string reason = "gave up the round";
    field.optional("reason", reason);
    return {.forfeit = printable_excerpt(reason, max_forfeit_reason)};
  }
  if (type != wanted) throw InputError(fmt::format(R"("type" must be "{}" here)", wanted));
  if (type == "ready") {
    int protocol = 0;
    field("protocol", protocol);
    if (protocol != program_protocol)
      throw InputError(fmt::format("this ctlab speaks protocol {}", program_protocol));
  }
  if (type != "act") return {};
  return {.act = json::read<Act>(message), .remarks = read_signals(field)};
}

class ProgramAgent : public Agent {
 public:
  ProgramAgent(std::shared_ptr<ProgramSettings> settings, AgentStart start)
      : settings_(std::move(settings)), start_(std::move(start)) {}
  ProgramAgent(const ProgramAgent&) = delete;
  ProgramAgent& operator=(const ProgramAgent&) = delete;
  ~ProgramAgent() override {
    if (child_) child_->dismiss();
  }

  Act act(const Turn& turn) override {
    const ProgramAnswer answer = attempt(acts_[turn.view.side], [&] {
      if (!child_) start();
      return ask(requests_.write("turn", turn), "act", settings_->time_limit);
    });
    if (answer.forfeit) throw AgentFailure(*answer.forfeit);
    remarks_ = answer.remarks;
    return answer.act;
  }

  std::vector<Remark> remarks(const Turn& /*turn*/, const Act& /*act*/) override { return remarks_; }

  void observe(const Turn& ended) override {
    if (!settings_->learns) return;
    ProgramAnswer answer;
    // A round that brings the program down is not kept, or it would do so again after every restart.
    if (child_) answer = attempt(observations_, [&] { return tell(ended); });
    if (observed_.size() == max_retold_rounds) observed_.pop_front();
    observed_.push_back({without_derived_options(ended.view), ended.partner, ended.seed});
    if (answer.forfeit) throw AgentFailure(*answer.forfeit);
  }

  void start() {
    attempt(settings_->starts, [&] { return greet(); });
    for (auto round = observed_.begin(); round != observed_.end(); ++round) {
      try {
        tell(*round);
      } catch (const AgentFailure&) {
        observed_.erase(round);
        throw;
      }
    }
  }

 private:
  template <class Request>
  ProgramAnswer attempt(Respite& respite, const Request& request) {
    if (const auto reason = respite.spares()) throw AgentFailure(*reason);
    try {
      ProgramAnswer answer = request();
      respite.answered();
      return answer;
    } catch (const AgentFailure& failure) {
      child_.reset();
      respite.failed(failure.what());
      throw;
    }
  }

  ProgramAnswer greet() {
    requests_ = {};
    child_ = std::make_unique<Child>(settings_->command, start_.folder, settings_->output_label);
    const json::Value message{{"type", "start"},
                              {"protocol", program_protocol},
                              {"seed", portable_seed(start_.seed)},
                              {"time_limit_ms", settings_->time_limit}};
    try {
      return ask(message, "ready", settings_->start_limit);
    } catch (const AgentFailure& failure) {
      throw AgentFailure(fmt::format("while starting: {}", failure.what()));
    }
  }

  ProgramAnswer tell(const Turn& ended) {
    try {
      return ask(requests_.write("observe", ended), "ok", settings_->time_limit);
    } catch (const AgentFailure& failure) {
      throw AgentFailure(fmt::format("while observing: {}", failure.what()));
    }
  }

  ProgramAnswer ask(const json::Value& message, const std::string& wanted, Millis time_limit) {
    const std::string line = child_->exchange(json::print(message), time_limit);
    try {
      return read_program_answer(line, wanted);
    } catch (const InputError& error) {
      child_->fail(fmt::format("wrote \"{}\": {}", printable_excerpt(line, 100),
                               printable_excerpt(error.what(), max_forfeit_reason)));
    }
  }

  std::shared_ptr<ProgramSettings> settings_;
  AgentStart start_;
  std::unique_ptr<Child> child_;
  RequestWriter requests_;
  std::vector<Remark> remarks_;
  std::deque<Turn> observed_;
  BySide<Respite> acts_;
  Respite observations_;
};

std::vector<std::string> read_program_command(const TomlTable& settings) {
  const std::string what = R"(a list of words, such as ["python3", "agent.py"])";
  std::vector<std::string> command = settings.texts("command", what);
  if (command.empty() || command[0].empty() ||
      (settings.has_text("command") && command[0].find(' ') != std::string::npos))
    settings.fail("command", fmt::format("command must be {}; no shell reads it", what));
  return command;
}

}  // namespace

void read_program(const TomlTable& settings, StudyFolder& /*folder*/, AgentEntry& entry) {
  const auto program = std::make_shared<ProgramSettings>();
  program->command = read_program_command(settings);
  program->time_limit = std::llround(1000 * settings.number("time_limit", 0.01, 600, 10));
  program->start_limit = std::llround(1000 * settings.number("start_limit", 0.01, 600, 30));
  program->learns = settings.flag("learns", true);
  if (settings.flag("show_output", false)) program->output_label = entry.name;
  entry.plays = Plays::all;
  entry.is_program = true;
  entry.learns = program->learns;
  entry.time_limit = program->time_limit;
  entry.make = [program](const AgentStart& start) { return std::make_unique<ProgramAgent>(program, start); };
}

std::optional<std::string> failure_to_start(const AgentEntry& entry, const std::filesystem::path& folder) {
  if (!entry.is_program) return std::nullopt;
  const std::unique_ptr<Agent> agent = entry.make({.folder = folder});
  try {
    dynamic_cast<ProgramAgent&>(*agent).start();
  } catch (const AgentFailure& failure) {
    return failure.what();
  }
  return std::nullopt;
}

}  // namespace ctlab
