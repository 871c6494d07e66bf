"""How often 95% intervals from 100 simulated items hold the truth, with the answers to one item correlated."""

from collections.abc import Iterable

from benchmarks.harness import Figure
from benchmarks.simulated_teams import coverage

RUNS = 2000
# The cuts that turn a normal quality into scores, the raters' noise, and alpha's level.
DESIGNS = {
    "1-3, even": ((-0.5, 0.5), 0.5, "ordinal"),
    "1-3, three quarters top scores": ((-1.6, -0.8), 0.45, "ordinal"),
    "1-3, high agreement": ((-0.8, 0.1), 0.2, "nominal"),
    "1-5, low agreement": ((-1.5, -0.6, 0.3, 1.2), 1.0, "interval"),
    "yes/no": ((0.4,), 0.5, "nominal"),
}


def run() -> Iterable[Figure]:
    for name, design in DESIGNS.items():
        held = coverage(RUNS, *design)
        others = ", ".join(f"{key} {share:.3f}" for key, share in held.items() if key != "alpha")
        yield Figure(f"alpha, {name}", held["alpha"], others, at_least=0.93, at_most=0.97)
