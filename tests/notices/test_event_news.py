from dataclasses import replace

from warcourt.hall.events import organising, real_tables, rounds
from warcourt.hall.events.plan import Place
from warcourt.hall.events.refereeing import Referee
from warcourt.hall.wire.events import NewEvent, NewResult

BO_WON = "Voltrine with Ana · Spring · Round 1 — Won by Bo."


def as_organiser(member):
    return replace(member.caller, user=member.caller.user._replace(role="organiser"))


def paired_event(club, venue):
    """Ana meets Bo, and Cy has the bye."""
    hall, members = club.hall, [*club.pair(), club.member("Cy").subscribe()]
    organiser = as_organiser(members[0])
    plan = NewEvent(name="Spring", game="voltrine", kind="swiss", rounds=1, venue=venue)
    event = club.run(organising.create(hall.ledger, organiser, plan))
    for member in members:
        account = club.run(hall.accounts.named(member.name))
        club.run(hall.database.write(organising.enter, event, organiser, 0, account))
    club.run(rounds.pair(hall.ledger, event, organiser, 1))
    return event, members


def told(club, members):
    club.deliver()
    return ["\n".join(body for _, body in member.told()) for member in members]


def test_an_online_round_is_told_under_its_events_name(club):
    _, members = paired_event(club, "online")
    ana, bo, cy = told(club, members)
    assert "Voltrine with Bo · Spring · Round 1 —" in ana
    assert "Voltrine with Ana · Spring" in bo
    assert "You have a bye" in cy


def entered_by_bo(club, event, members):
    request = NewResult(
        game="voltrine",
        players=[{"name": "Bo", "place": 1}, {"name": "Ana", "place": 2}],
        pairing={"event": event, "round": 1, "number": 1},
    )
    hall = club.hall
    return club.run(real_tables.enter(hall.ledger, hall.accounts, members[1].caller, request))


def test_a_game_that_moved_to_a_real_table_is_not_told_as_called_off(club):
    event, members = paired_event(club, "online")
    result = entered_by_bo(club, event, members)
    told(club, members)
    club.run(real_tables.confirm(club.hall.ledger, members[0].caller, result))
    assert told(club, members) == ["", BO_WON, ""]


def test_a_substitute_is_told_and_so_is_each_decision_at_a_real_table(club):
    (event, members), hall = paired_event(club, "real"), club.hall

    def referee():
        return club.run(Referee.at(hall.ledger, Place(event, 1, 1), as_organiser(members[0])))

    told(club, members)
    club.run(referee().substitute(1, club.run(hall.accounts.named("Cy"))))
    assert "Voltrine with Ana · Spring" in told(club, members)[2]
    for places, says in (([2, 1], "Won by Cy."), ([2, 1], ""), (None, "The game was called off.")):
        club.run(referee().decide(places))
        assert told(club, members)[2].rpartition(" — ")[2] == says


def test_a_real_table_is_told_from_its_pairing_to_the_events_end(club):
    (event, members), hall = paired_event(club, "real"), club.hall
    assert "with Ana · Spring · Round 1 · Table 1 — The pairing is made." in told(club, members)[1]
    result = entered_by_bo(club, event, members)
    ana, bo, _ = told(club, members)
    assert ("entered by Bo waits" in ana, bo) == (True, "")
    club.run(real_tables.confirm(hall.ledger, members[0].caller, result))
    club.run(rounds.advance_all(hall.ledger))
    _, bo, cy = told(club, members)
    assert BO_WON in bo
    assert cy == "Spring — Won by Bo."
