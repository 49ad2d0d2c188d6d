"""The kernel in C, its twin in Python, and the same sums in NumPy all give the same integers."""

import runpy
from pathlib import Path

import numpy as np
import pytest

from warcourt.bots import kernel

TWIN = runpy.run_path(str(Path(kernel.__file__).with_name("kernel.py")))
SIZES = np.array([2, 41, 1, 7, 256, *[3] * 30])
each_kernel = pytest.mark.parametrize("layers", [kernel.Layers, TWIN["Layers"]], ids=["C", "twin"])


def random_weights(width, narrow, largest):
    draw = np.random.default_rng(width).integers
    return [
        SIZES.astype("<i2"),
        draw(-largest, largest + 1, (SIZES.sum(), width)).astype("<i2"),
        draw(-9 * largest, 9 * largest, width).astype("<i4"),
        draw(-60_000 // width, 60_000 // width, (narrow, width)).astype("<i2"),
        draw(-(10**7), 10**7, narrow).astype("<i4"),
        draw(-(2**24), 2**24, (3, narrow)).astype("<i4"),
    ]


def heads_of(weights, values):
    sizes, table, first_bias, second, second_bias, heads = (w.astype(np.int64) for w in weights)
    sums = first_bias + table[np.cumsum(sizes) - sizes + values].sum(axis=0)
    levels = np.clip(sums >> kernel.SHIFT, 0, kernel.HIGHEST_LEVEL)
    return (heads @ np.maximum(second @ levels + second_bias, 0)).tolist()


def test_both_have_the_same_constants():
    for name in ("BLOCK", "SHIFT", "HIGHEST_LEVEL", "LARGEST_ENTRY"):
        assert getattr(kernel, name) == TWIN[name]


@each_kernel
@pytest.mark.parametrize("shape", [(16, 16, 300), (48, 16, 4000), (128, 32, kernel.LARGEST_ENTRY)])
def test_the_heads_are_exact_whatever_came_before(layers, shape):
    weights, random = random_weights(*shape), np.random.default_rng(1)
    network = layers(*(part.tobytes() for part in weights))
    values = random.integers(SIZES)
    for _ in range(100):
        values = np.where(random.random(len(SIZES)) < 0.3, random.integers(SIZES), values)
        first = network.run(values.astype(np.uint8).tobytes())
        assert [first, network.head(1), network.head(2)] == heads_of(weights, values)


@each_kernel
@pytest.mark.parametrize("part", range(6))
def test_layers_that_do_not_fit_are_refused(layers, part):
    parts = [part.tobytes() for part in random_weights(16, 16, 300)]
    parts[part] = parts[part][:-4]
    with pytest.raises(ValueError, match="do not fit together"):
        layers(*parts)


@each_kernel
def test_a_position_that_does_not_fit_is_refused_and_changes_nothing(layers):
    network = layers(*(part.tobytes() for part in random_weights(16, 16, 300)))
    zeros = bytes(len(SIZES))
    before = network.run(zeros)
    for values in (zeros[1:], zeros + b"\0", b"\1\1\1" + zeros[3:]):
        with pytest.raises(ValueError, match="does not fit the fields"):
            network.run(values)
    assert network.run(zeros) == before
    for head in (-1, 3):
        with pytest.raises(IndexError):
            network.head(head)
