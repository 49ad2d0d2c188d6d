"""The six laws that every game keeps, as checks that run on any registered game.

1. The same seed and actions give the same game.
2. Every game ends; every listed action applies; every other integer is refused, harmlessly.
3. Every kind of copy goes on exactly as the original does, and apart from it.
4. A sample looks the same to its seat as the state that it was taken from.
5. A sample is made from the view alone, and each kind of secret varies with its seed.
6. Components are conserved.
"""

from warcourt.lab.laws.breach import LawError
from warcourt.lab.laws.playthrough import check_game, check_playthrough
from warcourt.lab.laws.twins import check_twins

__all__ = ["LawError", "check_game", "check_playthrough", "check_twins"]
