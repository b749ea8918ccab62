from math import tanh

from ctlab import Act, Agent, Turn, run


class Haggler(Agent):
    ask = 0  # Its guess of the benefit at which the other side accepts half of the time.

    def act(self, turn: Turn) -> Act:
        if turn.offer:
            return Act.accept() if turn.offer.own_benefit > 0 else Act.reject()
        best = max(turn.options, key=lambda o: o.own_benefit * (1 + tanh((o.other_benefit - self.ask) / 30)))
        return Act.offer(best)

    def observe(self, turn: Turn) -> None:
        if turn.side == "proposer" and turn.offer and turn.ending and turn.ending.fate:
            self.ask += -2 if turn.ending.fate == "agreed" else 5


run(Haggler)
