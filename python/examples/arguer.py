from ctlab import Act, Agent, Claim, Turn, run


class Arguer(Agent):
    def act(self, turn: Turn) -> Act:
        best = max(turn.ranked[0].own, turn.no_deal)
        goal = best - (best - turn.no_deal) * turn.progress**2
        if turn.offer and turn.offer.own >= goal:
            return Act.accept()
        if "ask-reason" in turn.legal and not turn.questions_asked:
            return Act.ask_reason()
        if alternative := next(turn.alternatives(), None):  # The best for this seat.
            return Act.attack(alternative)
        if "offer" in turn.legal and turn.at_least(goal):
            return Act.offer(turn.at_least(goal)[-1])
        return Act.reject() if "reject" in turn.legal else Act.walk_away()

    def explain(self, turn: Turn) -> Claim | None:
        return next(iter(turn.true_claims), None)


run(Arguer)
