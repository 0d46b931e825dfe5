"""The ladder's games and settings, and the replies that it accepts."""

import gzip
import json
from collections import Counter
from urllib.request import ProxyHandler, build_opener

import pytest

from snake_tui.battlesnake import protocol
from snake_tui.battlesnake.requests import request_in
from snake_tui.engine.battlesnake import hazards_in, on_map
from snake_tui.formats.recordings import load_recording
from snake_tui.levels.arenas import official_board
from snake_tui.matches.history import RecordedMatch
from snake_tui.matches.lineup import RULES, Lineup, parse_seats, rules_of
from tests.battlesnake.test_bots import match, our_bot
from tests.helpers import FIXTURES
from tests.workbench.games import REQUESTS, SHAPES, played, points, position

LEFT = b'{"move": "left"}'


def test_settings_and_the_map_are_played_told_to_the_bots_and_kept_in_the_file(
    cli, serve, tmp_path
):
    bot, file = serve(), tmp_path / "m.json"
    options = (
        "--hazard-damage 30 --food-chance 0 --minimum-food 9 --shrink-every 4 --map snail_mode"
    )
    match(cli, bot.url, "normal", *options.split(), "--output", file)
    last = [request for path, request, _ in bot.heard if path == "/move"][-1]
    told = last["game"]["ruleset"]["settings"]
    assert [told[key] for key in protocol.SETTINGS] == [0, 9, 30] and told["royale"] == {
        "shrinkEveryNTurns": 4
    }
    assert (last["game"]["map"], last["game"]["ruleset"]["name"]) == ("snail_mode", "standard")
    assert len(last["board"]["food"]) == 9 and cli("replay", file, "--verify")[0] == 0
    game = RecordedMatch(load_recording(file).record)
    game.seek(last["turn"])
    assert request_in(game, 0) == last


def test_a_snail_leaves_as_many_layers_as_it_is_long_and_they_fade():
    lineup = position("55 54 53 53", "11 12 13")
    lineup = Lineup(
        on_map(lineup.rules, "snail_mode"), lineup.level, lineup.seats, 0, position=lineup.position
    )
    boards, _ = played(lineup, "up up up", "right up left")
    layers = [
        Counter("{x}{y}".format(**at) for at in seats[0]["board"]["hazards"]) for seats in boards
    ]
    assert layers[1:] == [
        {"13": 3},
        {"13": 2, "53": 4, "12": 3},
        {"13": 1, "53": 3, "12": 2, "54": 4, "11": 3},
    ]
    assert boards[3][1]["you"]["health"] == 70 - 3 - 3 * 14


@pytest.mark.parametrize(("version", "has_food", "safe_cells"), [(1, True, 1), (2, False, 0)])
def test_version_2_has_no_food_in_constrictor_and_closes_royales_last_cell(
    version, has_food, safe_cells
):
    board = official_board((7, 7), wrap=False)
    world = rules_of("constrictor", version).open_round(board, 1, 0, 0)
    world.step([None])
    assert bool(world.apples) == has_food
    world = rules_of("royale", version).with_settings(shrink_every=1).open_round(board, 1, 0, 0)
    for _ in range(99):
        world.rules.steps[-2](world)
    assert 49 - len(hazards_in(world)) == safe_cells


@pytest.mark.parametrize("rules", ["wrapped_constrictor", "constrictor"])
def test_new_matches_have_rules_of_version_2_and_verify(cli, tmp_path, rules):
    match(cli, "normal", "easy", "--rules", rules, "--output", file := tmp_path / "m.json")
    assert json.loads(file.read_text())["rules"] == 2 and cli("replay", file, "--verify")[0] == 0
    assert RULES[rules].settings.wraps == ("wrapped" in rules)


def test_a_match_starts_from_a_turn_of_a_saved_game_with_the_authors_snake_first(
    cli, serve, tmp_path
):
    (game := tmp_path / "game").write_text(SHAPES["a download"])
    bot, file = serve(), tmp_path / "m.json"
    match(cli, bot.url, "normal", "--from", f"{game}:1", "--you", "Bo", "--output", file)
    first = bot.heard[1][1]
    assert (first["turn"], first["you"]["body"]) == (1, points("78 88 87"))
    assert json.loads(cli("position", file, "--turn", 1)[1]) == first
    assert (
        cli("replay", file, "--verify")[0]
        == cli("replay", FIXTURES / "match-2.json", "--verify")[0]
        == 0
    )
    assert "has 2 snakes" in cli("match", "easy", "--from", game)[2]


@pytest.mark.parametrize(
    "options",
    ["--rules party --food-chance 5", "--rules royale --map snail_mode", "--food-chance 101"],
)
def test_settings_that_cannot_be_played_are_refused(cli, options):
    status, _, err = cli("match", "easy", "easy", *options.split())
    assert status == 2 and options.split()[-2] in err


ACCEPTED = {
    "capitals": lambda *_: b'{"Move": "LEFT"}',
    "a shout in Latin-1": lambda *_: b'{"move": "left", "shout": "caf\xe9"}',
    "gzip": lambda handler, _: handler.reply(gzip.compress(LEFT), **{"Content-Encoding": "gzip"}),
    "308": lambda handler, _: (
        LEFT if handler.path == "/move/" else handler.reply(b"", 308, Location="/move/")
    ),
}


@pytest.mark.parametrize("kind", ACCEPTED)
def test_a_reply_that_the_ladder_takes_is_taken(cli, serve, tmp_path, kind):
    match(cli, serve(ACCEPTED[kind]).url, "--output", tmp_path / "m.json")
    [turns] = load_recording(tmp_path / "m.json").record.rounds
    assert {(reply.move, reply.error) for (reply,) in turns} == {("left", "")}


def test_a_redirect_to_another_origin_is_not_followed(cli, serve):
    other = serve()
    bot = serve(lambda handler, _: handler.reply(b"", 308, Location=f"{other.url}/move"))
    assert match(cli, bot.url)["seats"][0]["first_error"]["kind"] == "status 308"
    assert other.heard == []


def test_the_greeting_has_no_content_type_and_the_query_is_sent_as_typed(cli, serve):
    bot, types = serve(), []
    greet = bot.RequestHandlerClass.do_GET
    bot.RequestHandlerClass.do_GET = lambda handler: (
        types.append(handler.headers["Content-Type"]),
        greet(handler),
    )
    match(cli, f"{bot.url}/a%2Fb?key=x%2Fy%3D&to=é")
    assert types == [None] and bot.heard[0][0] == "/a%2Fb/start?key=x%2Fy%3D&to=%C3%A9"


def test_two_bots_on_one_port_keep_their_paths_in_their_names_but_not_in_files(
    cli, serve, tmp_path
):
    url = serve().url
    result = match(cli, f"{url}/red", f"{url}/blue/", "--output", tmp_path / "m.json")
    assert [seat["name"].rpartition("/")[2] for seat in result["seats"]] == ["red", "blue"]
    assert "blue" not in (tmp_path / "m.json").read_text()
    assert [seat.name for seat in parse_seats([f"{url}/red", "easy"])] == [url[7:], "easy"]


def test_solo_reports_turns_survived_and_keeps_its_losses(cli, tmp_path):
    options = "easy", "--rules", "solo", "--size", "5x5", "--games", 2, "--jobs", 1
    result = match(cli, *options, "--losses", tmp_path / "lost")
    assert result["seats"][0]["mean_turns_survived"] == result["mean_turns"] - 1
    assert (
        len(list((tmp_path / "lost").iterdir())) == 2
        and "Turns survived" in cli("match", *options)[1]
    )


@pytest.mark.parametrize(("seats", "is_draw"), [(["easy"], False), (["easy", "easy"], True)])
def test_a_solo_log_is_a_draw_only_with_several_snakes(cli, tmp_path, seats, is_draw):
    match(cli, *seats, "--rules", "solo", "--size", "5x5", "--log", tmp_path / "log")
    assert json.loads((tmp_path / "log").read_text().splitlines()[-1])["isDraw"] is is_draw


@pytest.mark.parametrize(
    ("rules", "food", "before", "body"),
    [
        ("standard", "", "35 25 15", "45 35 25"),
        ("standard", "45", "35 25 15", "45 35 25 25"),
        ("constrictor", "", "35 25 15 15", "45 35 25 15 15"),
    ],
)
def test_a_dead_snake_lies_where_its_last_move_took_it(rules, food, before, body):
    lineup = position(before, "55 65 75 85 95", rules=rules, food=food)
    boards, _ = played(lineup, "right", "left")
    assert boards[-1][0]["you"]["body"] == points(body)


def test_our_bot_answers_when_a_dead_snake_lies_off_the_board():
    dead, alive = REQUESTS[-1]["you"], REQUESTS[-1]["board"]["snakes"][0]
    board = REQUESTS[-1]["board"] | {"snakes": [dead, alive]}
    with our_bot("normal") as url:
        for you in (dead, alive):
            body = json.dumps(REQUESTS[-1] | {"board": board, "you": you}).encode()
            assert "move" in json.load(build_opener(ProxyHandler({})).open(f"{url}/move", body))
