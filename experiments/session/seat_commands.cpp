#include "experiments/session/seat_commands.hpp"

#include "experiments/session/flow.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

class SeatCommand {
 public:
  SeatCommand(Transaction& transaction, PersonId person, const wire::Command& command)
      : transaction_(transaction),
        session_(transaction.session()),
        visit_(session_.visit(person)),
        stamp_{person, command.sequence},
        response_ms_(command.response_ms >= 0 ? command.response_ms : std::nullopt) {}

  void operator()(const Act& act) const {
    if (!visit_.round) throw InputError("there is no round to act in");
    const RoundId round = *visit_.round;
    const Match& match = session_.match(round);
    const Bargain& bargain = match.bargain;
    event::Acted acted{
        .round = round,
        .move = bargain.checked({match.side_of(stamp_.person), match.lens.translate(bargain, act)}),
        .response_ms = response_ms_};
    if (acted.move.act.kind == ActKind::offer) {
      acted.offered = bargain.scenario().scores(bargain.scenario().find(acted.move.act.terms));
    }
    transaction_.emit(acted, stamp_);
    if (bargain.fate()) close_round(transaction_, round, *bargain.fate());
  }

  void operator()(const wire::Continue& /*onward*/) const {
    if (!visit_.round || !session_.match(*visit_.round).scores)
      throw InputError("this screen cannot be left yet");
    transaction_.emit(event::Advanced{stamp_.person}, stamp_);
  }

 private:
  Transaction& transaction_;
  const Session& session_;
  const Visit& visit_;
  Stamp stamp_;
  std::optional<Millis> response_ms_;
};

}  // namespace

void obey_seat(Transaction& transaction, PersonId person, const wire::Command& command) {
  const Visit& visit = transaction.session().visit(person);
  if (command.sequence < 1) throw InputError("sequence numbers start at 1");
  if (command.sequence <= visit.sequence) return;
  if (command.step != visit.step) throw InputError("that screen is no longer the current one");
  std::visit(SeatCommand(transaction, person, command), command.action);
  if (visit.group) settle(transaction, *visit.group);
}

}  // namespace ctlab
