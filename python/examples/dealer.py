import re

from ctlab import Act, Agent, Turn, run


class Dealer(Agent):
    def act(self, turn: Turn) -> Act:
        listing = turn.listing
        assert listing, "it only haggles"
        start = listing.target or listing.price  # Only the buyer has a target.
        limit = (start + listing.price) / 2 if listing.target else 0.75 * listing.price
        gain = -1 if listing.target else 1  # From a higher price.
        if turn.price is not None:
            return Act.accept().saying("Deal.") if gain * (turn.price - limit) >= 0 else Act.reject()

        talks = len(turn.history) // 2
        mine = listing.nearest(start + (limit - start) * min(talks / 4, 1))
        named = re.findall(re.escape(listing.currency) + r"(\d[\d,]*(?:\.\d+)?)", " ".join(turn.unanswered))
        if named and gain * ((theirs := listing.nearest(float(named[-1].replace(",", "")))) - mine) >= 0:
            return Act.offer_price(theirs).saying("That suits me.")
        if talks > 4 or "talk" not in turn.legal:
            return Act.offer_price(mine).saying("This is my last word.")
        return Act.talk(f"How about {listing.written(mine)}?")


run(Dealer)
