"""Offers the other side a share of the benefit, and a larger one after each rejection."""

from ctlab import Act, Agent, Turn, run


class Haggler(Agent):
    share = 0.2

    def act(self, turn: Turn) -> Act:
        if turn.offer:
            return Act.accept() if turn.offer.own_benefit > 0 else Act.reject()
        fair = [o for o in turn.options if o.other_benefit >= self.share * (o.own_benefit + o.other_benefit)]
        return Act.offer(max(fair, key=lambda option: option.own))

    def observe(self, turn: Turn) -> None:
        if turn.side == "proposer" and turn.ending and turn.ending.fate == "rejected":
            self.share = min(self.share + 0.05, 0.5)


run(Haggler)
