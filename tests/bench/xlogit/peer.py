"""Fits a choice file as a user of xlogit would, and prints what `ctlab fit --json --timing` does."""

import json
import sys
import time

import pandas
from xlogit import MultinomialLogit

FEATURES = ["own", "other"]

start = time.perf_counter()
rows = pandas.read_csv(sys.argv[1])
read = time.perf_counter()
model = MultinomialLogit()
model.fit(X=rows[FEATURES], y=rows["chosen"], varnames=FEATURES, alts=rows["alt"], ids=rows["set"], verbose=0)
print(f"read {read - start:.4f} s, fit {time.perf_counter() - read:.4f} s", file=sys.stderr)

weights = zip(model.coeff_names, model.coeff_, model.stderr, strict=True)
coefficients = {name: {"estimate": estimate, "se": se} for name, estimate, se in weights}
json.dump({"loglik": model.loglikelihood, "coefficients": coefficients}, sys.stdout)
