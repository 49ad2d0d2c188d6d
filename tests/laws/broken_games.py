"""Tricks, broken in one way each, to show that the checks can fail."""

from itertools import count

from examples.tricks.warcourt_tricks import Tricks, TricksState
from warcourt import Event, IllegalActionError


class Sound(TricksState):
    """Pickles and samples as its own class, so that a flaw is in every copy."""

    def __reduce__(self):
        return restore, (type(self), self.to_position())

    def sample(self, seat, seed):
        return game_of(type(self)).from_view(self.view(seat), seed)


def game_of(state_class):
    game = Tricks()
    game.state_class = state_class
    return game


def restore(state_class, position):
    return game_of(state_class).from_position(position)


class DealsFromAGlobalCounter(Sound):
    deals = count()

    def deal(self, sizes, seed):
        super().deal(sizes, next(self.deals))


class PlaysDifferentlyWithALog(Sound):
    def play_unchecked(self, action, log):
        if log is not None and self.round == 4:
            self.undealt.append(self.undealt.pop(0))
        return super().play_unchecked(action, log)


class NeverEnds(Sound):
    def play_unchecked(self, action, log):
        return True if self.round == 3 else super().play_unchecked(action, log)


class HasADeadEnd(Sound):
    def legal_actions(self):
        return [] if self.round == 3 else super().legal_actions()


class ListsOutOfOrder(Sound):
    def legal_actions(self):
        return super().legal_actions()[::-1]


class ListsWhatItRefuses(Sound):
    def is_legal(self, action):
        legal = self.legal_actions()
        return action in legal and not (len(legal) == 4 and action == legal[2])


class CanPassForEver(Sound):
    def play_unchecked(self, action, log):
        passes = self.round == 1 and action == self.legal_actions()[1]
        return passes or super().play_unchecked(action, log)


class TakesAnyInteger(Sound):
    def apply(self, action, log=None):
        return super().apply(action % 2**32, log)


class ChangesWhenItRefuses(Sound):
    def refusal(self, action):
        self.undealt.sort(reverse=True)
        return super().refusal(action)


class GivesNoWarningOfUndo(Sound):
    def preview(self, action):
        return {"blocks_undo": False}


class IgnoresForfeits(Sound):
    def end_by_forfeit(self, log):
        pass


class SharesHandsWithItsClones(Sound):
    def clone(self):
        copy = super().clone()
        copy.hands = self.hands
        return copy


class PicklesWithoutTheTrick(Sound):
    def __reduce__(self):
        position = self.to_position()
        return restore, (
            type(self),
            position | {"trick": [], "undealt": self.undealt + self.trick},
        )


class KeepsMemoryOutOfItsPosition(Sound):
    plays = 0

    def play_unchecked(self, action, log):
        self.plays += 1
        if log is not None:
            log.append(Event("count", {"plays": self.plays}))
        return super().play_unchecked(action, log)


class RedealsTheSeatsOwnHand(Sound):
    def sample(self, seat, seed):
        return super().sample(None, seed)


class ObservesASecret(Sound):
    def observe(self, seat):
        return [self.undealt[0] / 14, *super().observe(seat)[1:]]


class ExplainsWithASecret(Sound):
    def preview(self, action):
        return {"blocks_undo": True, "safe": action < self.undealt[2]}


class SamplesTheTruth(Sound):
    def sample(self, seat, seed):
        return self.clone()


class SamplesOneWorldOnly(Sound):
    def deal(self, sizes, seed):
        super().deal(sizes, 0 if any(self.hands) else seed)


class LosesACard(Sound):
    def play_unchecked(self, action, log):
        if self.round == 2:
            self.undealt.pop()
        return super().play_unchecked(action, log)


class ShowsASecret(Sound):
    def view(self, seat):
        return super().view(seat) | {"lowest": self.undealt[0]}


class TellsASecret(Sound):
    def play_unchecked(self, action, log):
        log.append(Event("rest", {"cards": list(self.undealt)}))
        return super().play_unchecked(action, log)


class RefusesWithASecret(Sound):
    def refusal(self, action):
        return "not_held", "it is undealt" if action + 1 in self.undealt else "another holds it"


class RaisesASecret(Sound):
    def apply(self, action, log=None):
        if action + 1 in self.undealt:
            raise IllegalActionError("nobody has that card")
        return super().apply(action, log)
