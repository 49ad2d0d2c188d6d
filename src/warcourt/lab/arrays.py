"""Observations as NumPy arrays, made without a list of floats between."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from warcourt.core.errors import WarcourtError
from warcourt.core.state import State
from warcourt.core.vector import Vector


def viewed(numbers: Any) -> NDArray[Any]:
    """One of the engine's `vec`s as an array, uncopied."""
    return np.asarray(memoryview(numbers))


def fill(zeros: NDArray[np.float32], vector: Vector) -> None:
    """Put a vector's entries in a flat array of zeros."""
    if vector.place != len(zeros):
        raise WarcourtError(f"the game observes {vector.place} entries, but declares {len(zeros)}")
    values = viewed(vector.values)[: vector.count].astype(np.float32)
    zeros[viewed(vector.places)[: vector.count]] = values


def observation(state: State, seat: int, size: int) -> NDArray[np.float32]:
    """`state.observe(seat)`, as an array."""
    state.check_seat(seat)
    entries, vector = np.zeros(size, np.float32), Vector()
    state.write_observation(seat, vector)
    fill(entries, vector)
    return entries
