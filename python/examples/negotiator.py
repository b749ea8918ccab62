from ctlab import Act, Agent, Option, Turn, run


class Negotiator(Agent):
    def act(self, turn: Turn) -> Act:
        best = turn.ranked[0].own
        if best <= turn.no_deal:
            return Act.walk_away() if "walk-away" in turn.legal else Act.reject()
        goal = best - (best - turn.no_deal) * turn.progress**3  # It gives way late.
        if turn.offer and turn.offer.own >= goal:
            return Act.accept()
        if "offer" not in turn.legal:
            return Act.reject()

        def likeness(option: Option) -> int:
            return sum(len(option.values.items() & seen.values.items()) for seen in turn.other_offers[:5])

        # Of the cheapest offers that meet its goal, the one most like the other side's first ones.
        return Act.offer(max(reversed(turn.at_least(goal)[-200:]), key=likeness))


run(Negotiator)
