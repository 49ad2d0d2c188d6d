from dataclasses import replace

from warcourt.hall.events import organising, real_tables, rounds
from warcourt.hall.wire.events import NewEvent, NewResult


def paired_event(club, venue):
    """Ana meets Bo, and Cy has the bye."""
    hall, members = club.hall, [*club.pair(), club.member("Cy").subscribe()]
    organiser = replace(members[0].caller, user=members[0].caller.user._replace(role="organiser"))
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
    assert "Voltrine with Bo · Spring" in ana
    assert "Voltrine with Ana · Spring" in bo
    assert "You have a bye" in cy


def test_a_real_table_is_told_from_its_pairing_to_the_events_end(club):
    (event, members), hall = paired_event(club, "real"), club.hall
    assert "The pairing is made." in told(club, members)[1]
    request = NewResult(
        game="voltrine",
        players=[{"name": "Bo", "place": 1}, {"name": "Ana", "place": 2}],
        pairing={"event": event, "round": 1, "number": 1},
    )
    result = club.run(real_tables.enter(hall.ledger, hall.accounts, members[1].caller, request))
    ana, bo, _ = told(club, members)
    assert ("entered by Bo waits" in ana, bo) == (True, "")
    club.run(real_tables.confirm(hall.ledger, members[0].caller, result))
    club.run(rounds.advance_all(hall.ledger))
    _, bo, cy = told(club, members)
    assert "Voltrine — Won by Bo." in bo
    assert cy == "Spring — Won by Bo."
