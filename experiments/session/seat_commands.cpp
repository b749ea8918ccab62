#include "experiments/session/seat_commands.hpp"

#include <algorithm>

#include "experiments/session/chat.hpp"
#include "experiments/session/flow.hpp"
#include "experiments/session/phases.hpp"
#include "experiments/session/remarks.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

// Far beyond what anybody does by hand; they bound what one seat can add to the file.
constexpr int max_sheets_in_a_stage = 200;
constexpr int max_traces_in_a_round = 2000;

class SeatCommand {
 public:
  SeatCommand(Transaction& transaction, PersonId person, const wire::Command& command)
      : transaction_(transaction),
        session_(transaction.session()),
        person_(person),
        visit_(session_.visit(person)),
        stamp_{person, command.sequence},
        response_ms_(command.response_ms >= 0 ? command.response_ms : std::nullopt) {}

  void operator()(const Act& act) const {
    const Match& match = current_match();
    const Side side = match.side_of(person_);
    if (!match.scores && !match.both_in(wire::Phase::bidding))
      throw InputError("this is not the time to bid");
    if (match.delegated[side]) throw InputError("your agent bids for you");
    Move move;
    try {
      move = match.bargain.checked({side, match.lens.translate(match.bargain, act)});
    } catch (const InputError& error) {
      if (visit_.agent.empty() || !match.to_move(side)) throw;
      return forfeit(transaction_, person_, std::string("illegal act: ") + error.what(), stamp_);
    }
    make_move(transaction_, *visit_.round, move, response_ms_, stamp_);
  }

  void operator()(const wire::Say& say) const {
    const Match& match = current_match();
    const Side side = match.side_of(person_);
    try {
      hear_remark(transaction_, {*visit_.round, side, say.remark, response_ms_}, stamp_);
    } catch (const InputError&) {
      // An agent need not know which channels a condition has.
      if (visit_.agent.empty() || !visit_.played_by_server) throw;
    }
    // An agent's act follows its words.
    if (visit_.agent.empty() && std::holds_alternative<Message>(say.remark) && message_ends_turn(match, side))
      make_move(transaction_, *visit_.round, {side, {ActKind::talk}}, response_ms_);
  }

  void operator()(const wire::Forfeit& given_up) const {
    if (visit_.agent.empty()) throw InputError("only an agent can forfeit");
    const Match& match = current_match();
    if (match.scores) {
      note_failure(transaction_, person_, given_up.reason);
      return emit(event::Advanced{person_});
    }
    if (!match.to_move(match.side_of(person_))) throw InputError("it is the other side's turn");
    forfeit(transaction_, person_, given_up.reason, stamp_);
  }

  void operator()(const wire::Trace& trace) const {
    const Match& match = current_match();
    if (!std::holds_alternative<std::monostate>(trace.terms)) {
      static_cast<void>(match.bargain.scenario().find(
          match.lens.translate(match.bargain, {ActKind::offer, trace.terms}).terms));
    }
    if (std::ranges::count(match.traces, match.side_of(person_), &TraceRecord::by) >= max_traces_in_a_round) {
      throw InputError("no more traces are kept in this round");
    }
    emit(event::Traced{person_, trace, response_ms_});
  }

  void operator()(const wire::Continue& /*onward*/) const {
    if (asked(wire::Phase::preparation) || asked(wire::Phase::elicitation)) return answer(true);
    if (session_.reading(visit_)) {
      const bool last = visit_.page + 1 == std::ssize(content().instructions);
      if (!last || !at(Stage::Kind::instructions)) return emit(event::Paged{person_, visit_.page + 1});
    } else if (!visit_.round || session_.open_match(visit_) != nullptr) {
      throw InputError("this screen cannot be left yet");
    } else if (!visit_.only_plays() && current_match().awaits_likeness(current_match().side_of(person_))) {
      throw InputError("please rate your partner first");
    }
    emit(event::Advanced{person_});
  }

  void operator()(const wire::Back& /*back*/) const {
    if (!(at(Stage::Kind::instructions) || at(Stage::Kind::quiz)) || visit_.page == 0) {
      throw InputError("there is no page before this one");
    }
    emit(event::Paged{person_, visit_.page - 1});
  }

  void operator()(const wire::Consent& consent) const {
    if (asked(wire::Phase::search) || asked(wire::Phase::closing)) return answer(consent.agree);
    if (!session_.must_consent(visit_)) throw InputError("consent is not being asked for");
    if (consent.agree) return emit(event::Consented{person_});
    leave(transaction_, person_, wire::EndPage::Reason::declined, stamp_);
  }

  void operator()(const wire::Answers& sheet) const {
    const bool quiz = at(Stage::Kind::quiz) && !session_.reading(visit_);
    if (!quiz && !at(Stage::Kind::questionnaire)) throw InputError("there are no questions to answer");
    if (visit_.attempts >= max_sheets_in_a_stage) throw InputError("too many attempts; please ask for help");
    const std::vector<StudyQuestion>& questions = quiz ? content().quiz : content().questionnaire;
    for (const auto& [id, given] : sheet.answers) {
      const auto has_id = [&id = id](const StudyQuestion& question) { return question.shown.id == id; };
      if (std::ranges::none_of(questions, has_id)) throw InputError("an answer belongs to no question");
      if (given.size() > wire::Question::max_answer_bytes) throw InputError("an answer is too long");
    }
    const std::vector<wire::Flaw> flaws = flaws_in(questions, sheet.answers);
    emit(event::Answered{person_, sheet.answers, flaws, response_ms_});
    // A simulated participant cannot read, so its one attempt is logged and it goes on.
    const bool excused =
        visit_.kind != PersonKind::human || (quiz && visit_.attempts == content().quiz_attempts);
    if (flaws.empty() || excused) transaction_.emit(event::Advanced{person_});
  }

  void operator()(const wire::Help& help) const { emit(event::HelpWanted{person_, help.wanted}); }

  void operator()(const wire::Dismiss& dismiss) const { emit(event::Dismissed{person_, dismiss.notice}); }

 private:
  void emit(Event event) const { transaction_.emit(std::move(event), stamp_); }
  [[nodiscard]] bool at(Stage::Kind kind) const {
    return session_.under_way(visit_) && session_.stage_of(visit_).kind == kind;
  }
  [[nodiscard]] bool asked(wire::Phase phase) const {
    const Match* match = session_.open_match(visit_);
    return match != nullptr && match->asks(match->side_of(person_), phase);
  }
  void answer(bool agree) const {
    answer_phase(transaction_,
                 {*visit_.round, current_match().side_of(person_), agree, event::Advanced::Cause::continued,
                  response_ms_},
                 stamp_);
  }
  [[nodiscard]] const Content& content() const { return session_.condition_of(visit_).content; }
  [[nodiscard]] const Match& current_match() const {
    if (!visit_.round) throw InputError("there is no round to act in");
    return session_.match(*visit_.round);
  }

  Transaction& transaction_;
  const Session& session_;
  PersonId person_;
  const Visit& visit_;
  Stamp stamp_;
  std::optional<Millis> response_ms_;
};

/// What is said to the other side may cross their move, and so may a person's act that needs no turn.
bool may_cross_move(const Visit& visit, const Match& match, const wire::Action& action) {
  if (visit.played_by_server) return false;
  if (const auto* say = std::get_if<wire::Say>(&action)) return heard_by_both(say->remark);
  const auto* act = std::get_if<Act>(&action);
  return act != nullptr && visit.agent.empty() &&
         std::ranges::count(protocol_of(match.bargain.procedure().kind).out_of_turn(match.bargain.history()),
                            act->kind) > 0;
}

bool fits_step(const Session& session, PersonId person, const wire::Command& command) {
  const Visit& visit = session.visit(person);
  const Match* match = session.open_match(visit);
  if (match == nullptr || !may_cross_move(visit, *match, command.action)) return command.step == visit.step;
  return command.step >= match->first_steps[match->side_of(person)] && command.step <= visit.step;
}

}  // namespace

void obey_seat(Transaction& transaction, PersonId person, const wire::Command& command) {
  const Visit& visit = transaction.session().visit(person);
  if (std::ranges::binary_search(visit.counted, command.sequence)) return;
  if (command.sequence <= visit.sequence()) throw InputError("a later command has overtaken it");
  if (!std::holds_alternative<wire::Help>(command.action) &&
      !std::holds_alternative<wire::Dismiss>(command.action)) {
    if (!fits_step(transaction.session(), person, command))
      throw InputError("that screen is no longer the current one");
    if (transaction.session().paused()) throw InputError("the session is paused");
  }
  std::visit(SeatCommand(transaction, person, command), command.action);
  if (visit.group) settle(transaction, *visit.group);
}

}  // namespace ctlab
