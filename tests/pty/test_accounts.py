"""Who a guest is: their name, their keys and the password, through OpenSSH's own client."""

import re
import shutil
import subprocess

import pytest

from tests.ssh_server import Server, account_names
from tests.terminal import COMMAND, UP, Terminal

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("ssh"), reason="ssh is not installed"),
]


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, "--open", changes="hosted_match.COUNT_S = 600") as server:
        yield server


def test_a_new_guest_chooses_a_name_and_changes_it_later(server, home):
    guest = server.connect("u20391", key="a")
    server.wait_for(guest, "Use this name")
    guest.send("Ann Lee\r")
    server.wait_for(guest, "A name has 1 to 16 letters")
    guest.send("\x15민수\r")  # Ctrl+U empties the field.
    server.wait_for(guest, "민수 (you)")
    guest.send("e")
    guest.choose("Settings")
    server.wait_for(guest, "Reset the keys")
    guest.send(UP + UP + "\r")
    server.wait_for(guest, "Use this name")
    server.take_name(guest, "Annie", then="Reset the keys")
    server.wait_until(lambda: re.search("Name +Annie", guest.text))
    again = server.connect("u20391", key="a")
    server.wait_for(again, "Annie (you)")
    server.wait_for(again, "🌀")  # Emoji are still on.
    assert server.stop() == 0 and account_names(home) == ["Annie"]


def test_a_known_key_is_found_behind_a_new_one(server, home):
    server.join("bob", key="old")
    bob = server.connect("bob", "-i", server.key("old"), key="new")
    server.wait_for(bob, "bob (you)")
    assert server.stop() == 0 and account_names(home) == ["bob"]


def test_a_new_key_under_a_known_login_is_told_how_to_return_and_leaves_no_account(server, home):
    server.join("bob", key="old")
    bob = server.connect("bob", key="new")
    server.wait_for(bob, "another SSH")
    server.wait_for(bob, "-i KEYFILE")
    bob.send("\x03")
    assert bob.wait_for_exit() == 0 and server.stop() == 0
    assert account_names(home) == ["bob"] and len(list((home / "server/guests").iterdir())) == 1


def test_a_client_that_knows_only_keys_gets_in_at_its_second_try(server):
    server.join("student", key="first")
    options = {"key": "second"}
    refused = server.connect("student", "-oPreferredAuthentications=publickey", **options)
    assert refused.wait_for_exit() == 255 and b"connect again" in refused.output
    guest = server.join("student", "-oPreferredAuthentications=publickey", **options)
    assert "student2 (you)" in guest.text and "nothing is kept" not in guest.text


def test_a_skipped_passphrase_goes_on_to_the_next_key(server):
    server.key("locked", "passphrase")
    guest = server.connect("bob", "-i", server.key("open"), key="locked")
    guest.wait_for("Enter passphrase")
    guest.send("\r")
    server.take_name(guest)
    assert "nothing is kept" not in guest.text


def test_skipping_the_passphrase_of_a_known_key_says_so_and_makes_no_second_account(server, home):
    server.key("locked", "passphrase")
    for typed in ("passphrase", ""):
        guest = server.connect("bob", "-i", server.key("open"), key="locked")
        guest.wait_for("Enter passphrase")
        guest.send(typed + "\r")
        server.take_name(guest)
    assert b"was not unlocked" in guest.output and "Your SSH key is locked" in guest.text
    assert server.stop() == 0 and account_names(home) == ["bob"]


def test_a_dropped_guest_with_no_key_keeps_her_name_and_seat_from_a_namesake(server):
    bo, ann = server.join("bo"), server.join("ann")
    for guest in (bo, ann):
        server.quick_match(guest)
        server.wait_for(guest, "first to 3")
    ann.process.kill()
    server.wait_for(server.log, "ann left.")
    keyed = server.join("ann", key="a")
    server.quick_match(keyed)
    server.wait_until(lambda: keyed.has_seat("ann2", 3))
    ann = server.connect("ann")
    server.wait_until(lambda: ann.has_seat("ann", 2))


@pytest.mark.parametrize("method", ["keyboard-interactive", "password"])
def test_a_korean_password_is_taken_with_no_key(tmp_path, method):
    with Server(tmp_path, "--password", "뱀ㅋㅋ") as server:
        guest = server.join("ann", f"-oPreferredAuthentications={method}", password="뱀ㅋㅋ")
        assert "ann (you)" in guest.text


def test_the_password_is_made_once_kept_private_and_can_be_changed(tmp_path, home):
    path, shown = home / "server" / "password", []
    for _ in range(2):
        with Server(tmp_path) as server:
            shown.append(re.search(r"Password: (\S+)", server.log.text)[1])
    assert shown == [path.read_text().strip()] * 2 and path.stat().st_mode & 0o777 == 0o600
    with Terminal(COMMAND, "serve", "--new-password") as terminal:
        terminal.wait_for("New password")
        terminal.send("open sesame\r")
        assert terminal.wait_for_exit() == 0
    with Server(tmp_path) as server:
        assert "ann (you)" in server.join("ann", password="open sesame").text


@pytest.mark.parametrize("options", [[], ["--password", "hunter2"]])
def test_a_log_does_not_get_the_password(home, options):
    change = [COMMAND, "serve", "--new-password"]
    assert b"hunter2" not in subprocess.check_output(change, input=b"hunter2\r\n")
    command = [COMMAND, "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        lines = [server.stdout.readline() for _ in range(4)]
        server.terminate()
    assert "The password is" in lines[1] and "hunter2" not in "".join(lines)
    assert (home / "server" / "password").read_text() == "hunter2\n"


def test_an_empty_password_file_does_not_open_the_server(home):
    (home / "server").mkdir(parents=True)
    (home / "server" / "password").write_text("\n")
    done = subprocess.run([COMMAND, "serve", "--port", "0"], capture_output=True, text=True)
    assert done.returncode == 2 and "must have one line" in done.stderr


def test_a_guest_comes_back_at_once_over_a_shared_connection(server, tmp_path_factory):
    control = tmp_path_factory.mktemp("ssh") / "s"  # A socket's path must be short.
    shared = "-oControlMaster=auto", "-oControlPersist=5", f"-oControlPath={control}"
    for _ in range(2):
        guest = server.join("ann", *shared, key="a")
        guest.listen(2.5)  # Past the time for which the first session waits to hang up.
        guest.send("q")
        assert guest.wait_for_exit() == 0
    assert b"Shared connection" in guest.output
