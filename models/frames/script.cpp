#include "models/frames/script.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/error.hpp"
#include "game/protocol.hpp"

namespace ctlab::frames {

namespace {

/// What the second argument of a message is.
enum class Topic { nothing, new_terms, new_reason, standing_offer, reason_given, attack_made };

struct Saying {
  std::string_view name;
  ActKind act;
  Topic topic;
  Claim::Kind reason = Claim::Kind::none;
};

constexpr std::array<Saying, 12> sayings{{
    {"offer", ActKind::offer, Topic::new_terms},
    {"accept", ActKind::accept, Topic::standing_offer},
    {"ask-reason", ActKind::ask_reason, Topic::standing_offer},
    {"inform", ActKind::inform, Topic::new_reason},
    {"inform-goal", ActKind::inform, Topic::new_reason, Claim::Kind::goal},
    {"inform-problem", ActKind::inform, Topic::new_reason, Claim::Kind::problem},
    {"inform-threat", ActKind::inform, Topic::new_reason, Claim::Kind::threat},
    {"withhold", ActKind::withhold, Topic::nothing},
    {"attack", ActKind::attack, Topic::new_terms},
    {"doubt", ActKind::attack, Topic::reason_given},
    {"concede", ActKind::concede, Topic::attack_made},
    {"insist", ActKind::insist, Topic::nothing},
}};

/// A letter for each argument: X for terms, and R for a reason.
std::string_view signature_of(Test test) {
  constexpr auto signatures = words("X", "XX", "XX", "XR", "R", "R", "X");
  return signatures[static_cast<std::size_t>(test)];
}

class ScriptWriter {
 public:
  explicit ScriptWriter(const Frame& frame) : frame_(frame) {}

  Script write() {
    for (const Atom& message : frame_.messages) add_line(message);
    for (const Atom& condition : frame_.conditions) add_requirement(condition);
    for (const Case& past : frame_.cases) {
      for (const Atom& condition : past.conditions) {
        if (condition.name != "self" || condition.arguments.size() != 1 ||
            (condition.arguments[0] != "A" && condition.arguments[0] != "B"))
          fail(condition, "the condition of a case is self(A) or self(B)");
      }
    }
    return script_;
  }

 private:
  [[noreturn]] void fail(const Atom& atom, const std::string& cause) const {
    throw InputError(fmt::format("frame \"{}\", {}: {}", frame_.name, print_atom(atom), cause));
  }

  [[nodiscard]] const Saying& saying_of(const Atom& message) const {
    const auto* found = std::ranges::find(sayings, message.name, &Saying::name);
    if (found == sayings.end()) {
      std::vector<std::string_view> known(sayings.size());
      std::ranges::transform(sayings, known.begin(), &Saying::name);
      fail(message, fmt::format("the agent knows no such message; use one of {}", fmt::join(known, ", ")));
    }
    const bool bare = found->topic == Topic::nothing;
    if (message.arguments.size() != (bare ? 1U : 2U) ||
        !std::ranges::all_of(message.arguments, is_variable) ||
        (message.arguments[0] != "A" && message.arguments[0] != "B"))
      fail(message, bare ? "give the speaker, A or B, alone" : "give the speaker, A or B, and a variable");
    return *found;
  }

  void check_protocol(const Atom& message, const Line& line) {
    const Protocol& protocol = offers_with_reasons();
    const Side by = line.by_opener ? Side::proposer : Side::responder;
    if (protocol.fate(moves_))
      fail(message, "the message before it ends the negotiation; remove one of them");
    if (protocol.turn(moves_) != by || std::ranges::count(protocol.legal(moves_, 100), line.act) == 0) {
      fail(message, moves_.empty()
                        ? "a frame starts with offer(A, X)"
                        : "the protocol does not allow this here; check the order and the speaker");
    }
    moves_.push_back({by, {line.act, line.proposes ? Terms(Bid{}) : Terms()}});
  }

  [[nodiscard]] int latest_variable(ActKind act) const {
    return std::find_if(script_.rbegin(), script_.rend(), [&](const Line& line) { return line.act == act; })
        ->variable;
  }

  /// The line that brings the variable in, or the script's length.
  [[nodiscard]] int origin(int variable) const {
    return static_cast<int>(std::ranges::find(script_, variable, &Line::variable) - script_.begin());
  }

  void add_line(const Atom& message) {
    const Saying& saying = saying_of(message);
    Line line{.act = saying.act,
              .by_opener = message.arguments[0] == "A",
              .proposes = saying.topic == Topic::new_terms,
              .reason = saying.reason};
    check_protocol(message, line);
    line.closes = offers_with_reasons().fate(moves_).has_value();
    if (saying.topic != Topic::nothing) line.variable = frame_.variable(message.arguments[1]);
    if (saying.topic == Topic::new_terms || saying.topic == Topic::new_reason) {
      if (origin(line.variable) < std::ssize(script_) || message.arguments[1] == "A" ||
          message.arguments[1] == "B")
        fail(message, "this variable is taken; choose a new one");
    } else if (saying.topic != Topic::nothing) {
      const int meant = latest_variable(saying.topic == Topic::standing_offer ? ActKind::offer
                                        : saying.topic == Topic::reason_given ? ActKind::inform
                                                                              : ActKind::attack);
      if (line.variable != meant) fail(message, "it can only be about " + frame_.variables[meant]);
    }
    script_.push_back(line);
  }

  void add_requirement(const Atom& condition) {
    const std::optional<Test> test = from_name<Test>(condition.name);
    if (!test) fail(condition, "the agent knows no such condition; use " + list_of_names<Test>());
    Requirement requirement{*test, condition.negated};
    std::string signature;
    int earliest = 1;
    for (const std::string& argument : condition.arguments) {
      const int variable = requirement.variables.emplace_back(frame_.variable(argument));
      const int at = variable < 0 ? static_cast<int>(script_.size()) : origin(variable);
      signature += at == std::ssize(script_) ? '?' : script_[at].proposes ? 'X' : 'R';
      earliest = std::max(earliest, at + 1);
    }
    if (signature != signature_of(*test)) {
      fail(condition,
           fmt::format("write {}({}), where X stands for an offer or alternative, and R for a reason",
                       condition.name, fmt::join(signature_of(*test), ", ")));
    }
    if (condition.step > 0 && condition.step < earliest)
      fail(condition, fmt::format("its variables are not all bound so early; write @{} or later", earliest));
    script_[std::max(condition.step, earliest) - 1].requirements.push_back(std::move(requirement));
  }

  const Frame& frame_;
  Script script_;
  std::vector<Move> moves_;
};

}  // namespace

std::vector<Script> scripts_of(const Repertoire& repertoire) {
  std::vector<Script> scripts(repertoire.frames.size());
  std::ranges::transform(repertoire.frames, scripts.begin(),
                         [](const Frame& frame) { return ScriptWriter(frame).write(); });
  return scripts;
}

int lines_followed(const Script& script, std::span<const Move> moves) {
  std::size_t step = 0;
  for (; step < std::min(script.size(), moves.size()); ++step) {
    const Line& line = script[step];
    const Act& act = moves[step].act;
    // The protocol settles who speaks.
    if (act.kind != line.act || act.has_terms() != line.proposes ||
        (line.reason != Claim::Kind::none && line.reason != act.claim.kind))
      break;
  }
  return static_cast<int>(step);
}

const Act& act_behind(const Script& script, std::span<const Move> moves, int variable) {
  return moves[std::ranges::find(script, variable, &Line::variable) - script.begin()].act;
}

}  // namespace ctlab::frames
