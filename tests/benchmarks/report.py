"""What the benchmarks share."""

import math


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1]


def report(figure, value, must, aim=None, detail=""):
    """One line of results. Lower is better for every figure."""
    verdict = "MISSES THE MUST" if value > must else "ok"
    if aim is not None and value <= must:
        verdict = "meets the aim" if value <= aim else "meets the must, misses the aim"
    limits = f"must {must:,.6g}" + (f", aim {aim:,.6g}" if aim is not None else "")
    print(f"{figure}: {value:,.5g} ({limits}): {verdict}. {detail}", flush=True)
