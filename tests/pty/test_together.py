"""Playing on a server, through OpenSSH's own client."""

import json
import os
import random
import re
import shutil
import signal
import subprocess
from contextlib import closing

import psutil
import pytest

from snake_tui.server.folder import ServerFolder
from tests.helpers import children_of, wait_for_end
from tests.ssh_server import PASSWORD, Server
from tests.storm import random_event, send_events
from tests.terminal import COMMAND, DOWN, Terminal, set_off, stored_runs

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("ssh"), reason="ssh is not installed"),
]

QUICKLY = "hosted_match.HURRY, hosted_match.AFTER_ROUND_S, hosted_match.COUNT_S = 100, 0.1, 0.1"
LONG_COUNTDOWN = "hosted_match.COUNT_S = 600"
# A server that stops cuts off a guest who is seconds behind, as a test on a busy machine can be.
WAIT_FOR_SLOW_GUESTS = "from snake_tui.server.ssh import sessions; sessions.PARTING_S = 30"
SAY_WHO_STANDS_IN = """
stand_in = hosted_match.HostedMatch.stand_in_for
def say(self, member):
    stand_in(self, member)
    print("steering:", self.progress(member, None).is_steering, flush=True)
hosted_match.HostedMatch.stand_in_for = say
"""


def runs_of_the_guest(home):
    [folder] = (home / "server" / "guests").iterdir()
    command = [COMMAND, "scores", "--all", "--json"]
    return json.loads(subprocess.check_output(command, env={"SNAKE_TUI_HOME": str(folder)}))


def set_off_for_ever(guest):
    """Start a run with no wall to hit, so that it is still in play when the server ends."""
    guest.choose("Classic")
    guest.wait_for("20x14 walled")
    guest.send(DOWN * 2 + "\r" * 3)
    guest.wait_for("20x14 wrapping")
    guest.send("p")
    set_off(guest)


def test_two_guests_play_a_match_to_its_end_and_its_replay_verifies(tmp_path, home):
    with Server(tmp_path, changes=f"{QUICKLY}\nhosted_match.AFTER_MATCH_S = 600") as server:
        password = re.search(r"Password: (\S+)", server.log.text)[1]
        ann = server.join("ann", key="a", password=password)
        bo = server.join("bo", password=password, size=(120, 35))
        server.wait_for(ann, "Here (2): ann (you), bo")
        server.wait_for(bo, "nothing is kept")
        assert "nothing is kept" not in ann.text
        for guest in (ann, bo):
            server.quick_match(guest)
        for guest in (ann, bo):
            server.wait_for(guest, "first to 3")

        def steer_until_over():
            ann.send(DOWN if "Play on" not in ann.text and "†" not in ann.text else "")
            return "Play on" in ann.text and "Play on" in bo.text

        server.wait_until(steer_until_over, 200)
        assert server.stop() == 0
    [path] = (home / "server" / "matches").iterdir()
    assert subprocess.run([COMMAND, "replay", path, "--verify"]).returncode == 0
    match = json.loads(path.read_text())
    seats = {seat["name"]: number for number, seat in enumerate(match["seats"])}
    assert "bo" in seats and any("D" in played[seats["ann"]]["moves"] for played in match["rounds"])
    assert stored_runs() == [] and not list((home / "server" / "temporary").iterdir())


@pytest.mark.parametrize("key", ["a", None])
def test_a_guest_drops_and_gets_their_seat_back(tmp_path, key):
    with Server(tmp_path, "--open", changes=LONG_COUNTDOWN) as server:
        bo, ann = server.join("bo"), server.join("ann", key=key)
        for guest in (bo, ann):
            server.quick_match(guest)
            server.wait_for(guest, "first to 3")
        ann.process.kill()
        server.wait_for(server.log, "ann left.")
        cy = server.join("cy")
        server.quick_match(cy)
        server.wait_until(lambda: cy.has_seat("cy", 3))
        ann = server.connect("ann", key=key)
        server.wait_until(lambda: ann.has_seat("ann", 2))


def test_a_rival_steers_for_a_guest_whose_link_goes_silent(tmp_path):
    with Server(tmp_path, "--open", changes=f"{LONG_COUNTDOWN}\n{SAY_WHO_STANDS_IN}") as server:
        ann = server.join("ann")
        server.quick_match(ann)
        server.wait_for(ann, "first to 3")
        ann.process.send_signal(signal.SIGSTOP)
        server.wait_for(server.log, "steering: False")
        again = server.connect("ann")
        server.wait_until(lambda: again.has_seat("ann", 1))


def test_a_key_keeps_its_name_settings_and_runs_over_a_restart(tmp_path, home):
    with Server(tmp_path, "--password", PASSWORD) as server:
        ann = server.join("ann", key="a", password=PASSWORD)
        ann.send("e")
        set_off_for_ever(ann)
        [game], fingerprint = server.games(), server.fingerprint
        assert server.stop(signal.SIGINT) == 0
        assert ann.wait_for_exit() == 0 and ann.is_restored
        assert "The host has stopped the server." in ann.text
        wait_for_end(game)
    assert [(run["name"], run["mode"]) for run in runs_of_the_guest(home)] == [("ann", "classic")]
    with Server(tmp_path, "--password", PASSWORD) as server:
        assert server.fingerprint == fingerprint
        server.wait_for(server.join("Ann", key="b", password=PASSWORD), "Ann2 (you)")
        server.wait_for(server.join("ann", password=PASSWORD), "ann3 (you)")
        ann = server.join("root", key="a")
        server.wait_for(ann, "Continue")
        server.wait_for(ann, "ann (you)")
        server.wait_for(ann, "🌀")
        again = server.join("root", key="a")
        server.wait_for(ann, "You have joined again from elsewhere.")
        server.wait_for(again, "ann (you)")
    with Server(tmp_path, "--password", "another") as server:
        server.connect("ann", key="a").wait_for("Server password:")


def test_a_new_key_can_join_again_from_the_question_of_its_name(tmp_path, home):
    slow_disk = (
        "import shutil, time; remove = shutil.rmtree\n"
        "shutil.rmtree = lambda *folder, **how: (time.sleep(0.5), remove(*folder, **how))"
    )
    with Server(tmp_path, "--open", changes=slow_disk) as server:
        first = server.connect("ann", key="a")
        server.wait_for(first, "Use this name")
        ann = server.join("ann", key="a")
        server.wait_for(first, "You have joined again from elsewhere.")
        set_off_for_ever(ann)
        [game], [folder] = server.games(), (home / "server" / "guests").iterdir()
        assert folder.samefile(f"/proc/{game}/cwd")  # Not one that was removed under it.
        assert server.stop() == 0 and b"ann: " not in server.log.output
    assert len(runs_of_the_guest(home)) == 1


def test_stopping_the_server_keeps_the_lives_that_are_in_the_pit(tmp_path, home):
    a_long_life = (
        "from snake_tui.pit import spawning; let_in = spawning.let_in\n"
        "def favour(world, seat):\n"
        "    let_in(world, seat)\n"
        "    if not (occupant := world.pieces[0].occupants[seat]).temper:\n"
        "        occupant.safe_until, world.contestants[seat].score = 10**6, 70_000\n"
        "spawning.let_in = favour"
    )
    with Server(tmp_path, "--open", changes=a_long_life) as server:
        ann = server.join("ann", key="a")
        server.enter_pit(ann)
        server.wait_until(lambda: re.search(r"Score +70,\d\d\d", ann.text))
        assert server.stop() == 0
    with closing(ServerFolder(home / "server", print)) as folder:
        kept = folder.tables.since(0)
    assert [(entry.name, entry.score >= 70_000) for entry in kept] == [("ann", True)] * 2


def test_a_game_yields_to_the_server_and_cannot_reach_the_hosts_terminal(tmp_path):
    with Server(tmp_path, "--open") as server:
        server.join("ann")
        [game], serving = server.games(), server.log.process.pid
        # Priorities count only within a session, where Linux has autogroups.
        assert os.getsid(game) == os.getsid(serving) and os.getpgid(game) == game
        assert psutil.Process(game).nice() > psutil.Process(serving).nice()
        assert psutil.Process(serving).terminal() and not psutil.Process(game).terminal()


def test_the_game_follows_the_guests_size_terminal_and_language(tmp_path):
    with Server(tmp_path, "--open") as server:
        ann = server.connect("ann", env={"LANG": "ko_KR.UTF-8", "TERM": "linux", "COLORTERM": ""})
        server.wait_for(ann, "내 이름")
        ann.send("\r")
        server.wait_for(ann, "(나)")
        assert b"[38;2;" not in ann.output and b"[38;5;" not in ann.output
        ann.resize(40, 10)
        server.wait_for(ann, "40×10")
        ann.resize(501, 30)
        server.wait_for(ann, "500×200")
        ann.send("\x1aq")  # Ctrl+Z has no shell to go to.
        assert ann.wait_for_exit() == 0 and ann.is_restored


def test_one_guests_crash_or_stalled_link_holds_up_nobody(tmp_path):
    with Server(tmp_path, "--open", changes=QUICKLY) as server:
        crashed = server.join("crashed")
        [game] = server.games()
        stalled, ann = server.join("stalled", size=(400, 120)), server.join("ann")
        for guest in (crashed, stalled, ann):
            server.quick_match(guest)
            server.wait_for(guest, "first to 3")
        stalled.process.send_signal(signal.SIGSTOP)
        # Parsing this screen's backlog takes time, and a crashed guest who is slow is just cut off.
        server.wait_for(crashed, "first to 3")
        subprocess.run(["kill", "-9", str(game)])
        server.wait_for(crashed, "The game has crashed.")
        assert crashed.wait_for_exit() == 1 and crashed.is_restored
        rounds_seen = set()

        def has_seen_three_rounds():
            rounds_seen.update(re.findall(r"Round (\d+),", ann.text))
            return len(rounds_seen) >= 3

        # A round between the rivals that steer for the other two can take most of a minute.
        server.wait_until(has_seen_three_rounds, patience_s=200)
        games = server.games()
        assert server.stop() == 0
        for pid in games:
            wait_for_end(pid)


def test_a_killed_server_leaves_no_game_running(tmp_path, home):
    with Server(tmp_path, "--open") as server:
        ann = server.join("ann", key="a")
        set_off_for_ever(ann)
        [game] = server.games()
        server.log.process.kill()
        wait_for_end(game)
    assert len(runs_of_the_guest(home)) == 1


def test_invite_seats_the_host_and_the_server_ends_with_the_game(tmp_path):
    with Terminal(COMMAND) as host:
        host.choose("Versus")
        host.wait_for("Player steers with")
        host.wait_for("Friends join with ssh")
        host.click_on("Friends join with ssh")
        with Server(tmp_path, terminal=host) as server:
            server.terminals.append(host)
            server.wait_for(host, "You are seated.")
            ann = server.join("ann", password=re.search(r"Password +(\S+)", host.text)[1])
            server.wait_for(ann, "ann (you), Player")
            server.quick_match(ann)
            server.wait_until(lambda: host.has_seat("Player", 1) and ann.has_seat("ann", 2))
            [serving] = children_of(host.process.pid)
            host.send("\x03")
            server.wait_for(ann, "The host has stopped the server.")
            assert host.wait_for_exit() == 0 and host.is_restored
            wait_for_end(serving)


@pytest.mark.parametrize("seed", [0])
def test_a_storm_of_keys_clicks_and_resizes_in_rooms(tmp_path, seed):
    chance = random.Random(seed)
    changes = f"{QUICKLY}\nhosted_match.AFTER_MATCH_S = 5\n{WAIT_FOR_SLOW_GUESTS}"
    with Server(tmp_path, "--open", changes=changes) as server:
        guests = [server.join(name) for name in ("ann", "bo", "cy")]
        server.quick_match(guests[0])
        for guest in guests[1:]:
            guest.choose("Versus")
        for _ in range(150):
            send_events(chance.choice(guests), [random_event(chance)], chance)
        assert server.stop() == 0 and "Traceback" not in server.log.output.decode()
        for guest in guests:
            assert guest.wait_for_exit() == 0 and b"Traceback" not in guest.output, guest.text
            assert "The host has stopped the server." in guest.output.decode()


@pytest.mark.parametrize(("term", "code"), [("xterm-ghostty", b"[38;2;"), ("xterm", b"[38;5;")])
def test_a_guest_gets_the_colours_that_their_terminal_has(tmp_path, term, code):
    with Server(tmp_path, "--open") as server:
        ann = server.join("ann", env={"TERM": term, "COLORTERM": ""})
        assert set(re.findall(rb"\[38;[25];", ann.output)) == {code}


def test_a_terminals_own_report_of_its_size_does_not_pass_the_limit(tmp_path):
    with Server(tmp_path, "--open") as server:
        ann = server.join("ann")
        ann.send("\x1b[48;300;900;3000;9000t?")
        server.wait_for(ann, "What each line is")
        assert b"\x1b[25;1H" not in ann.output


def test_guests_meet_in_the_pit_and_one_whose_game_is_killed_holds_up_nobody(tmp_path):
    with Server(tmp_path, "--open") as server:
        bo = server.join("bo")
        [game] = server.games()
        ann = server.join("ann")
        server.enter_pit(bo)
        server.wait_for(ann, "wears the crown")
        server.enter_pit(ann)
        os.kill(game, signal.SIGKILL)
        server.wait_for(bo, "The game has crashed")
        server.wait_for(ann, "Steer to come back", patience_s=60)
        server.wait_until(lambda: ann.send(DOWN) or "Steer to come back" not in ann.text)
        ann.send("\x1b")
        server.wait_for(ann, "Q Quit")


def test_a_server_whose_fork_server_has_died_starts_another_and_none_outlives_it(tmp_path):
    with Server(tmp_path, "--open") as server:
        ann = server.join("ann")
        [fork_server], [game] = children_of(server.log.process.pid), server.games()
        os.kill(fork_server, signal.SIGKILL)
        assert wait_for_end(fork_server)
        server.join("bo")
        server.wait_for(ann, "ann (you), bo")
        others = {game, *server.games(), *children_of(server.log.process.pid)}
        server.log.process.kill()
        assert len(others) == 3 and all(map(wait_for_end, others))
