"""Genki's statistics against SciPy's and statsmodels', on fixed cases, by the methods of docs/insights.md."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy import stats
from statsmodels.tsa.stattools import acf

Z = stats.norm.ppf(0.99)
START = "2022-01-03"
UNITS = {
    "heartRate": "count/min",
    "restingHeartRate": "count/min",
    "vo2Max": "mL/min·kg",
    "respiratoryRate": "count/min",
    "bloodGlucose": "mg/dL",
    "walkingStepLength": "cm",
    "heartRateVariabilitySDNN": "ms",
    "dietaryWater": "mL",
    "peakExpiratoryFlowRate": "L/min",
    "timeInDaylight": "min",
    "bodyMass": "kg",
}


def wandering(seed, days):
    """Noise with a day-to-day correlation of 0.5, a weekly rhythm, and a tenth of the days missing."""
    random = np.random.default_rng(seed)
    values = np.zeros(days)
    for day in range(1, days):
        values[day] = 0.5 * values[day - 1] + random.normal()
    series = pd.Series(values, pd.date_range(START, periods=days))
    return (series + 0.8 * (series.index.day_of_week > 4)).mask(random.random(days) < 0.1)


def load(genki, tmp_path, **measures):
    rows = [
        f"{kind},{day:%F} 08:00,{day:%F} 08:00,{value!r},{UNITS[kind]}"
        for kind, series in measures.items()
        for day, value in series.dropna().items()
    ]
    (tmp_path / "days.csv").write_text("\n".join(["type,start,end,value,unit", *rows, ""]))
    genki.run("import", tmp_path / "days.csv")


def rank_deviations(series):
    ranks = pd.Series(stats.rankdata(series), series.index)
    level = ranks - ranks.rolling("61D", center=True).mean()
    return level - around_by_weekday(level, "mean")


def around_by_weekday(series, figure):
    """Of the same weekday in the eight weeks on either side."""
    return series.groupby(series.index.day_of_week).transform(lambda own: own.rolling("113D", center=True).agg(figure))


def association(first, second, lag=0):
    both = pd.concat([first, second.shift(-lag)], axis=1).dropna()
    x, y = rank_deviations(both[0]), rank_deviations(both[1])
    correlation = stats.pearsonr(x, y).statistic
    effective = len(x) / max(1, 1 + 2 * acf(x, nlags=10)[1:] @ acf(y, nlags=10)[1:])
    spent = (1 / around_by_weekday(x, "count")).mean()
    fit = sm.OLS(y - y.mean(), x - x.mean()).fit()
    unevenness = max(1, fit.HC0_se.iloc[0] ** 2 / (fit.ssr / len(x) / ((x - x.mean()) ** 2).sum()))
    error = np.sqrt(1.06 * unevenness / (effective * (1 - spent) - 3))
    z = np.arctanh(correlation)
    return {
        "days": len(x),
        "correlation": correlation,
        "effectiveDays": effective,
        "chance": 2 * stats.norm.sf(abs(z) / error),
        "interval": list(np.tanh([z - Z * error, z + Z * error])),
    }


def step(series, day, seasons=False):
    """The fit, and the size and 98% interval of a step at a day."""
    columns = pd.get_dummies(series.index.day_of_week, dtype=float).set_index(series.index)
    angles = 2 * np.pi * (series.index - pd.Timestamp(START)).days.to_numpy() / 365.25
    for cycles in (1, 2) if seasons else ():
        columns[f"sin{cycles}"], columns[f"cos{cycles}"] = np.sin(cycles * angles), np.cos(cycles * angles)
    columns["step"] = (series.index >= day).astype(float)
    fit = sm.OLS(series, columns).fit()
    correlations = acf(fit.resid, nlags=14)[1:]
    positive = correlations[: np.argmax(np.append(correlations, 0) <= 0)]
    inflation = max((1 + correlations[0]) / (1 - correlations[0]), 1 + 2 * positive.sum())
    size, margin = fit.params["step"], Z * fit.bse["step"] * np.sqrt(inflation)
    return fit, size, [size - margin, size + margin]


@pytest.mark.parametrize("lag", [0, 2, -1])
def test_compare_agrees(genki, tmp_path, lag):
    first = wandering(1, 365)
    # Whole numbers have ties.
    pulse = (60 + 2 * (0.3 * first.fillna(0).shift(2) + wandering(2, 365))).round()
    load(genki, tmp_path, bodyMass=70 + first, restingHeartRate=pulse)
    answer = genki.json("compare", "weight", "rhr", "--lag", lag)
    for key, expected in association(first, pulse, lag).items():
        assert answer[key] == pytest.approx(expected, rel=1e-4), key


@pytest.mark.parametrize(("days", "seasons"), [(365, False), (800, True)])
def test_trend_finds_the_step_that_least_squares_does(genki, tmp_path, days, seasons):
    series = (70 + wandering(3, days) - 1.5 * (np.arange(days) >= 200)).dropna()
    load(genki, tmp_path, bodyMass=series)
    ordered = np.sort(series)
    clipped = series.clip(ordered[3], ordered[-4])
    day = min(clipped.index[21:-20], key=lambda day: step(clipped, day, seasons)[0].ssr)
    _, size, interval = step(clipped, day, seasons)
    [change] = genki.json("trend", "weight")["changes"]
    assert change["date"] == f"{day:%F}"
    assert change["after"] - change["before"] == pytest.approx(size, abs=1e-3)
    assert change["interval"] == pytest.approx(interval, rel=1e-4)


def test_before_and_after_and_the_usual_range_agree(genki, tmp_path):
    series = (70 + wandering(4, 365)).dropna()
    load(genki, tmp_path, bodyMass=series)
    day = series.index[150]
    _, size, interval = step(series[day - pd.Timedelta(days=90) : day + pd.Timedelta(days=89)], day)
    difference = genki.json("measure", "weight", "--since", f"{day:%F}")["beforeAndAfter"]["difference"]
    assert [difference["size"], *difference["interval"]] == pytest.approx([size, *interval], rel=1e-4)

    low, median, high = np.quantile(series[day - pd.Timedelta(days=60) : day - pd.Timedelta(days=1)], [0.1, 0.5, 0.9])
    [weight] = genki.json("day", f"{day:%F}")["measures"]
    assert weight["usual"] == pytest.approx([median - 2 * (median - low), median + 2 * (high - median)], rel=1e-5)


def test_a_scan_keeps_what_benjamini_and_hochberg_do(genki, tmp_path):
    target = wandering(5, 365)
    kinds = [kind for kind in UNITS if kind != "bodyMass"]
    others = {kind: 60 + wandering(10 + n, 365) + 0.03 * n * target.fillna(0) for n, kind in enumerate(kinds)}
    load(genki, tmp_path, bodyMass=70 + target, **others)
    chances = np.array([association(other, target)["chance"] for other in others.values()])
    kept = {
        kind for kind, adjusted in zip(kinds, stats.false_discovery_control(chances), strict=True) if adjusted <= 0.02
    }
    assert 0 < len(kept) < (chances < 0.02).sum(), "The case should have a tie that only the procedure drops."
    assert {finding["first"]["measure"] for finding in genki.json("related", "weight")["findings"]} == kept
