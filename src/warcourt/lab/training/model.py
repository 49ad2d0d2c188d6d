"""The value network in NumPy, where it can learn."""

from collections.abc import Sequence
from math import ceil

import numpy as np
from numpy.typing import NDArray

from warcourt.bots.weights_file import Field
from warcourt.core.errors import WarcourtError
from warcourt.lab.training.rounding import FloatNetwork, Floats

Rows = NDArray[np.uint8]
Arrays = dict[str, Floats]
# For each field, a first guess at what each of its values adds to the first head.
Prior = Sequence[Sequence[float]]

_MOST_RAMPS = 8
_LAYERS = ("first", "second", "heads")
# The newest weights' share in the average. Good weights gain most from a long one.
_AVERAGING, _ADOPTED_AVERAGING = 0.005, 0.001
# The least and the most that a row's error is expected to be, as shares of the mean.
_USUAL_ERRORS = (0.5, 2.5)
# Adam's first steps are all of full size, which would shake weights that are good already.
_GENTLE_STEPS = 300
# Sets an option's input low, so that a rare one moves the network less than a common count does.
_OPTION_HEIGHT = 0.5
# How many rows of evidence it takes to pull each kind of weight away from zero.
_RESTRAINT = {"linear": 150.0, "first": 20.0, "second": 5.0, "heads": 5.0}
# The log-odds that a logistic head gains from one unit of the linear part.
_LOG_ODDS = 3.0
# Keeps the unit that carries the linear part above zero.
_LIFT = 16.0


def _basis(size: int, ordered: bool) -> Floats:
    """A field's inputs for each of its values.

    An amount is a few ramps laid end to end, so that near values learn from each other.
    """
    if not ordered:
        return _OPTION_HEIGHT * np.eye(size, dtype=np.float32)[:, 1:]
    width = ceil((size - 1) / _MOST_RAMPS)
    starts = np.arange(0, size - 1, width)
    return np.clip((np.arange(size)[:, None] - starts) / width, 0, 1).astype(np.float32)


class Model:
    """A sum over the fields, which starts as the `prior`, plus a network that starts at zero.

    `arrays` holds all that it has learnt: weights, their running average, and Adam's state.
    """

    def __init__(
        self,
        layout: Sequence[Field],
        widths: Sequence[int],
        logistic: Sequence[bool],
        seed: int,
        prior: Prior = (),
    ) -> None:
        self._logistic = np.array(logistic)
        self._bases = [_basis(len(values), ordered) for _, values, ordered in layout]
        self._ends = np.cumsum([basis.shape[1] for basis in self._bases])
        tables = [*prior, *([0.0] * len(values) for _, values, _ in layout[len(prior) :])]
        self._prior = [np.array(table, np.float32) - np.float32(table[0]) for table in tables]
        self._leanings = np.where(self._logistic, _LOG_ODDS, 0).astype(np.float32)
        self._leanings[0] = self._leanings[0] or 1
        inputs = int(self._ends[-1])
        random = np.random.default_rng(seed)
        self.arrays: Arrays = {name: np.zeros(1, np.float32) for name in ("steps", "adopted")}
        self.arrays["centre"] = np.zeros(inputs, np.float32)
        sizes = [inputs, *(width - 1 for width in widths), len(logistic)]
        for layer, before, after in zip(_LAYERS, sizes, sizes[1:], strict=False):
            spread = {"first": 0.5, "second": 1.0, "heads": 0.0}[layer] / np.sqrt(before)
            self._add(layer, random.normal(0, spread, (before, after)).astype(np.float32))
            self._add(f"{layer}_bias", np.full(after, 0.1 * (layer != "heads"), np.float32))
        self._add("linear", np.zeros(inputs, np.float32))

    def _add(self, name: str, array: Floats) -> None:
        self.arrays[name] = array
        self.arrays[f"average_{name}"] = array.copy()
        self.arrays[f"momentum_{name}"] = np.zeros_like(array)
        self.arrays[f"variance_{name}"] = np.zeros_like(array)

    def inputs(self, rows: Rows) -> Floats:
        """One column for each row."""
        inputs = np.empty((self._ends[-1], len(rows)), np.float32)
        columns = np.ascontiguousarray(rows.T).astype(np.intp)
        for basis, end, values in zip(self._bases, self._ends, columns, strict=True):
            basis.T.take(values, axis=1, out=inputs[end - basis.shape[1] : end], mode="clip")
        inputs -= self.arrays["centre"][:, None]
        return inputs

    def _guesses(self, rows: Rows) -> Floats:
        parts = [table[values] for table, values in zip(self._prior, rows.T, strict=True)]
        guesses: Floats = np.sum(parts, axis=0)
        return guesses

    def centre_on(self, rows: Rows) -> None:
        """Make the inputs and the prior zero on average, before any learning."""
        self.arrays["centre"] += self.inputs(rows).mean(axis=1)
        for name in ("heads_bias", "average_heads_bias"):
            self.arrays[name] -= self._guesses(rows).mean() * self._leanings

    def _forward(self, inputs: Floats, guesses: Floats, prefix: str) -> list[Floats]:
        levels = [inputs]
        for layer in _LAYERS:
            weights, bias = self.arrays[prefix + layer], self.arrays[f"{prefix}{layer}_bias"]
            level = levels[-1] @ weights + bias
            levels.append(level if layer == "heads" else np.maximum(level, 0))
        levels[-1] += np.outer(guesses + inputs @ self.arrays[f"{prefix}linear"], self._leanings)
        odds = np.clip(levels[-1][:, self._logistic], -30, 30)
        levels[-1][:, self._logistic] = 1 / (1 + np.exp(-odds))
        return levels

    def appraise(self, rows: Rows) -> tuple[Floats, Floats]:
        """The second layer's levels and the heads, by the averaged weights, which are exported."""
        parts = [
            self._forward(self.inputs(part).T, self._guesses(part), "average_")[-2:]
            for part in np.array_split(rows, len(rows) // 1000 + 1)
        ]
        levels, heads = zip(*parts, strict=True)
        return np.concatenate(levels), np.concatenate(heads)

    def trust(self, levels: Floats, predictions: Floats, targets: Floats) -> Floats:
        """How much each row should count: less where luck usually moves the target far.

        It is fitted to the position, since going by a row's own error would hide real upsets.
        A logistic head weighs its rows so already.
        """
        if self._logistic[0]:
            return np.ones(len(levels), np.float32)
        chances = predictions[:, self._logistic]
        signs = np.column_stack([levels, chances * (1 - chances), np.ones(len(levels))])
        errors = np.abs(targets - predictions)[:, 0]
        usual = signs @ np.linalg.lstsq(signs, errors / errors.mean())[0]
        trust = np.clip(usual, *_USUAL_ERRORS) ** -2
        even: Floats = (trust / trust.mean()).astype(np.float32)
        return even

    def learn(
        self, rows: Rows, targets: Floats, trust: Floats, rate: float, evidence: int
    ) -> float:
        """Take a step of Adam on rows drawn from `evidence` of them in all.

        Returns the first head's mean squared error.
        """
        inputs = self.inputs(rows).T
        levels = self._forward(inputs, self._guesses(rows), "")
        error = levels.pop() - targets
        # A logistic head's errors are the larger, and must not drown the others.
        slope = error * np.where(self._logistic, 0.1, 1.0).astype(np.float32) / len(inputs)
        slope *= trust[:, None]
        self.arrays["steps"] += 1
        slopes = {"linear": (slope @ self._leanings) @ inputs}
        for layer in reversed(_LAYERS):
            below = levels.pop()
            slopes |= {layer: below.T @ slope, f"{layer}_bias": slope.sum(axis=0)}
            if levels:
                slope = (slope @ self.arrays[layer].T) * (below > 0)
        for name, gradient in slopes.items():
            gradient += _RESTRAINT.get(name, 0.0) / evidence * self.arrays[name]
            self._adam(name, gradient, rate * (0.3 if name == "linear" else 1.0))
        return float(np.mean(error[:, 0] ** 2))

    def _adam(self, name: str, gradient: Floats, rate: float) -> None:
        steps = float(self.arrays["steps"][0])
        weights, average, momentum, variance = (
            self.arrays[prefix + name] for prefix in ("", "average_", "momentum_", "variance_")
        )
        momentum += 0.1 * (gradient - momentum)
        variance += 0.002 * (gradient * gradient - variance)
        size = rate * (1 - 0.998**steps) ** 0.5 / (1 - 0.9**steps)
        adopted = bool(self.arrays["adopted"][0])
        if adopted:
            size *= min(steps / _GENTLE_STEPS, 1)
        # Weights that fade to nothing would become denormal, and slow every product down.
        weights -= size * momentum / (np.sqrt(variance) + 1e-5)
        weights[np.abs(weights) < 1e-7] = 1e-7
        share = _ADOPTED_AVERAGING if adopted else max(_AVERAGING, 1 / (1 + steps / 8))
        average += share * (weights - average)

    def network(self) -> FloatNetwork:
        """The averaged weights. The last unit of each layer carries the linear part."""
        first, second, heads = (self.arrays[f"average_{layer}"] for layer in _LAYERS)
        first = np.column_stack([first, self.arrays["average_linear"]])
        bias = np.append(self.arrays["average_first_bias"], _LIFT) - self.arrays["centre"] @ first
        second = np.pad(second, (0, 1))
        second[-1, -1] = 1
        tables = [
            basis @ first[end - basis.shape[1] : end]
            for basis, end in zip(self._bases, self._ends, strict=True)
        ]
        for table, guesses in zip(tables, self._prior, strict=True):
            table[:, -1] += guesses
        return FloatNetwork(
            tables,
            bias,
            second,
            np.append(self.arrays["average_second_bias"], 0),
            np.vstack([heads, self._leanings]),
            self.arrays["average_heads_bias"] - _LIFT * self._leanings,
        )

    def adopt(self, old: FloatNetwork) -> None:
        """Compute what `old` does. Units that it lacks are heard by nothing, until they learn."""
        wide, narrow = (size - 1 for size in old.second.shape)
        arrays = self.arrays
        if wide > len(arrays["first_bias"]) or narrow > len(arrays["second_bias"]):
            raise WarcourtError("these weights are of a wider network than this game trains")
        if len(old.head_bias) != len(self._logistic):
            raise WarcourtError("these weights have other heads than this game trains")
        slopes, bias = [], old.first_bias.copy()
        for basis, table, guesses in zip(self._bases, old.tables, self._prior, strict=True):
            learnt = table - table[0]
            learnt[:, -1] -= guesses
            slopes.append(np.linalg.lstsq(basis, learnt)[0])
            bias += table[0]
        first = np.concatenate(slopes)
        bias += arrays["centre"] @ first
        arrays["first"][:, :wide], arrays["linear"][:] = first[:, :-1], first[:, -1]
        arrays["first_bias"][:wide] = bias[:-1]
        arrays["second"][:, :narrow] = 0
        arrays["second"][:wide, :narrow] = old.second[:-1, :-1]
        arrays["second_bias"][:narrow] = old.second_bias[:-1]
        arrays["heads"][:narrow] = old.heads[:-1]
        arrays["heads_bias"][:] = old.head_bias + bias[-1] * self._leanings
        for name in (*_LAYERS, *(f"{layer}_bias" for layer in _LAYERS), "linear"):
            arrays[f"average_{name}"] = arrays[name].copy()
        arrays["adopted"][:] = 1
