"""Plays Boulware against conceder in NegMAS. Prints the turns played and the seconds that they took."""

import json
import sys
import time

from negmas import SAOMechanism, Scenario
from negmas.sao import BoulwareTBNegotiator, ConcederTBNegotiator


def main(folder: str, turns: int, seconds: float) -> None:
    scenario = Scenario.from_genius_files(
        f"{folder}/domain.xml", [f"{folder}/first.xml", f"{folder}/second.xml"], ignore_discount=True
    )
    kinds = [BoulwareTBNegotiator, ConcederTBNegotiator]
    played = matches = agreed = 0
    start = time.perf_counter()
    while matches % 2 or time.perf_counter() - start < seconds:
        # In one step of NegMAS both sides move.
        mechanism = SAOMechanism(outcome_space=scenario.outcome_space, n_steps=turns // 2)
        for kind, ufun in zip(kinds, scenario.ufuns, strict=True):
            mechanism.add(kind(), ufun=ufun)
        deal = mechanism.run().agreement is not None
        played += len(mechanism.trace) + deal  # The trace holds the offers.
        matches += 1
        agreed += deal
        kinds.reverse()
    elapsed = time.perf_counter() - start
    print(json.dumps({"turns": played, "matches": matches, "agreed": agreed, "seconds": elapsed}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), float(sys.argv[3]))
