import pytest

import warcourt


def label(name, options):
    return "-".join([name, *(f"{key}={value}" for key, value in options.items())])


VARIANTS = [
    (name, options) for name in warcourt.game_names() for options in warcourt.game(name).variants
]
every_variant = pytest.mark.parametrize(
    ("name", "options"), VARIANTS, ids=[label(*variant) for variant in VARIANTS]
)
every_game = pytest.mark.parametrize("name", warcourt.game_names())
