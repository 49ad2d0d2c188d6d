"""The deal, the options, the auction and gifts (S5-S10, S84)."""

import pytest

import warcourt
from tests.games.scythe.positions import Scene, scene, seat
from tests.games.scythe.printed import BOARD, FACTIONS, MATS

CLOCKWISE = ["nordic", "rusviet", "togawa", "crimea", "saxony", "polania", "albion"]
BY_NUMBER = ["industrial", "engineering", "militant", "patriotic", "innovative"]
BY_NUMBER += ["mechanical", "agricultural"]


def new(seed=0, **options):
    return Scene(warcourt.new_game("scythe", seed=seed, **options))


@pytest.mark.parametrize("players", range(2, 8))
@pytest.mark.parametrize("seed", range(3))
def test_the_deal(players, seed):
    game = new(seed, players=players, invaders=players > 5)
    seats, table = [game[each] for each in range(players)], game.table
    for me in seats:
        faction, mat = FACTIONS[me["faction"]], MATS[me["mat"]]
        (base,) = [base for base in BOARD["home_bases"] if base["faction"] == me["faction"]]
        assert (me["power"], len(me["hand"])) == (faction["power"], faction["combat_cards"])
        assert (me["coins"], me["popularity"]) == (mat["coins"], mat["popularity"])
        assert (me["character"], me["workers"]) == (base["id"], base["land"])
        assert (me["abilities"], me["open_objectives"]) == ([faction["ability"]], 2)
        assert players > 5 or faction["set"] == mat["set"] == "base"
    assert len({each["card"] for me in seats for each in me["objectives"]}) == 2 * players
    assert table["combat_deck_size"] == 42 - sum(me["hand_size"] for me in seats)
    assert (table["factory_pile_size"], len(table["encounter_tokens"])) == (players + 1, 11)

    starter = min(seats, key=lambda me: BY_NUMBER.index(me["mat"]))["faction"]
    first = CLOCKWISE.index(starter)
    for faction in CLOCKWISE[first:] + CLOCKWISE[:first]:
        if any(me["faction"] == faction for me in seats):
            assert (seats[game.state.player]["faction"], game.state.round) == (faction, 1)
            game.play("section:move end_turn")
    assert (seats[game.state.player]["faction"], game.state.round) == (starter, 2)


def test_every_tile_and_factory_card_gets_dealt():
    deals = [new(seed).state.to_position() for seed in range(60)]
    assert len({deal["structure_tile"] for deal in deals}) == 6
    assert {card for deal in deals for card in deal["factory_pile"]} == set(range(1, 13))


def test_factions_and_mats_may_be_chosen_for_some_seats():
    game = new(players=3, factions=[None, "saxony"], mats=["agricultural"])
    assert (game[1]["faction"], game[0]["mat"]) == ("saxony", "agricultural")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 1}, "'players'.*2 to 7"),
        ({"players": 8, "invaders": True}, "'players'.*2 to 7"),
        ({"players": "3"}, "'players'.*whole number"),
        ({"players": 6}, "'players'.*invaders=True.*2 to 5"),
        ({"factions": ["nordic", "nordic"]}, "'factions'.*'nordic' twice.*rusviet"),
        ({"factions": ["vesna"]}, "'factions'.*'vesna'.*nordic"),
        ({"factions": ["albion"]}, "'factions'.*'albion'.*invaders=True.*nordic"),
        ({"factions": ["nordic", "saxony", "crimea"]}, "'factions' has 3.*2 players"),
        ({"factions": "nordic"}, "'factions'.*a list"),
        ({"mats": ["militant"]}, "'mats'.*'militant'.*invaders=True.*industrial"),
        ({"mats": [["industrial"]]}, "'mats'.*industrial"),
        ({"edition": "deluxe"}, "'edition'.*classic, tournament"),
        ({"auction": 1}, "'auction'.*true or false"),
        ({"max_rounds": 0}, "'max_rounds'.*1 to"),
        ({"airships": True}, "'airships'.*players"),
    ],
)
def test_a_bad_option_is_named_with_what_is_allowed(options, message):
    with pytest.raises(warcourt.OptionError, match=message):
        new(**options)


def auction(**options):
    pairs = {"factions": ["nordic", "saxony", "crimea"], "mats": BY_NUMBER[:2] + BY_NUMBER[3:4]}
    return new(players=3, auction=True, **pairs, **options)


def test_cards_are_dealt_only_after_the_auction():
    game = auction().play("bid:nordic:0 bid:saxony:0")
    assert [(game[each]["hand"], game[each]["objectives"]) for each in range(3)] == [([], [])] * 3
    assert (game.irreversible, game.state.round) == (False, 0)
    game.play("bid:crimea:0")
    assert [(game[each]["hand_size"], len(game[each]["objectives"])) for each in range(3)] == [
        (1, 2),
        (4, 2),
        (0, 2),
    ]
    assert (game.irreversible, game.state.round) == (True, 1)


def test_whoever_is_outbid_bids_again_and_bids_come_off_the_score():
    game = auction().play("bid:nordic:3")
    assert game.refusal("bid:nordic:3") == game.refusal("bid:polania:0") == "bid_too_low"
    assert game.play("bid:nordic:9").decision == ("bid", 2)
    assert game.play("bid:saxony:0").decision == ("bid", 0)
    assert game.play("bid:saxony:1").decision == ("bid", 2)
    game.play("bid:crimea:0")
    won = [(me["faction"], me["mat"], me["bid"]) for me in game.table["seats"]]
    assert won == [
        ("saxony", "engineering", 1),
        ("nordic", "industrial", 9),
        ("crimea", "patriotic", 0),
    ]
    assert game.table["order"] == [1, 2, 0]
    assert (game[1]["coins"], game[1]["score"]["total"]) == (4, 4 + 2 * 2 - 9)


def test_the_cap_on_bids_ends_the_longest_auction():
    game = auction()
    bids = 0
    while game.decision[0] == "bid":
        # The lowest bid on a pair that is taken, for as long as there is one.
        held = [
            name for name in game.actions() if f"{name.rsplit(':', 1)[0]}:0" not in game.actions()
        ]
        game.play((held or game.actions())[0])
        bids += 1
    assert (bids, sorted(me["bid"] for me in game.table["seats"])) == (103, [0, 50, 50])


def test_a_forfeit_can_end_an_auction():
    state = new(auction=True).state
    state.forfeit(1, "resigned")
    assert (state.result().winners, state.result().scores) == ([0], [0, 0])
    assert warcourt.from_view(state.view(0), 1).result() == state.result()


def generous(**edits):
    return scene(seat("nordic", **edits), seat("saxony", coins=0), edition="classic", gifts=True)


def test_a_gift_moves_coins_to_another_seat_until_none_is_left():
    game = generous(coins=3)
    assert game.choices("gift") == {"1:1", "1:2", "1:3"}
    assert game.refusal("gift:1:4") == "cannot_afford"
    game.play("gift:1:1 section:move top:coins gift:1:3")
    assert (game[0]["coins"], game[1]["coins"], game.choices("gift")) == (0, 4, set())


def test_no_gift_comes_inside_an_action_or_after_an_end_of_turn_objective():
    game = generous(coins=20, objectives=[12]).play("section:move")
    assert game.fork().play("top:move").choices("gift") == set()
    assert game.play("objective:12").actions() == ["end_turn"]
    assert Scene(warcourt.from_position(game.state.to_position())).actions() == ["end_turn"]


def test_a_tournament_auction_offers_no_banned_pair():
    banned = {("rusviet", "industrial"), ("crimea", "patriotic")}
    for seed in range(20):
        pairs = new(seed, players=5, auction=True, edition="tournament").table["seats"]
        assert not {(pair["faction"], pair["mat"]) for pair in pairs} & banned
