"""The kinds of action, each with its name and arguments. Their order means nothing."""

from typing import Final

SECTION: Final = 0  # section:SECTION
TOP: Final = 1  # top:OPTION
TOP_FACTORY: Final = 2  # top:factory:CHOICE
BOTTOM: Final = 3
END_TURN: Final = 4
PICK_UNIT: Final = 5  # unit:KIND:HEX
STEP: Final = 6  # to:HEX
LOAD: Final = 7  # load:RESOURCE, one of it
LOAD_ALL: Final = 8  # every resource there
LOAD_WORKER: Final = 9  # load:worker, one that may still move, or load:moved_worker
PRODUCE: Final = 10  # produce:HEX
GAIN: Final = 11  # gain:RESOURCE:HEX
PAY: Final = 12  # pay:HEX
DISCARD: Final = 13  # discard:VALUE
UPGRADE: Final = 14  # upgrade:CUBE:BOTTOM
DEPLOY: Final = 15  # deploy:SLOT:HEX
BUILD: Final = 16  # build:STRUCTURE:HEX
ENLIST: Final = 17  # enlist:BOTTOM:ASSET
OPTION: Final = 18  # option:OPTION, of an encounter
KEEP_FACTORY_CARD: Final = 19  # factory:CARD
FIGHT: Final = 20  # fight:HEX
USE_ABILITY: Final = 21
DIAL: Final = 22  # dial:POWER
COMMIT: Final = 23  # cards:SET
RETREAT: Final = 24  # retreat:HEX
FLAG: Final = 25
TRAP: Final = 26  # trap:ASSET
REARM: Final = 27
AMOUNT: Final = 28  # amount:N
PARTIAL: Final = 29
DONE: Final = 30
OBJECTIVE: Final = 31  # objective:CARD
GIFT: Final = 32  # gift:SEAT:COINS
BID: Final = 33  # bid:FACTION:COINS
VALUE: Final = 34  # value:FACTION:COINS
SPEND: Final = 35  # spend:RESOURCE:HEX
PLACE_WORKER: Final = 36  # worker:HEX
PEEK: Final = 37  # peek:SEAT
SEND: Final = 38  # send:KIND
TRANSFER: Final = 39  # transfer:HEX

# Bit sets of kinds.
TOPS: Final = 1 << TOP | 1 << TOP_FACTORY
# These can be offered beside any task's own answers.
ASIDES: Final = 1 << PARTIAL | 1 << DONE | 1 << OBJECTIVE | 1 << GIFT
