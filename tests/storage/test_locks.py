import errno

import pytest

from snake_tui.system.locks import Lock


def test_a_lock_keeps_others_out_until_it_is_released(tmp_path):
    lock = Lock(tmp_path / "lock")
    assert lock.acquire() and not Lock(tmp_path / "lock").is_free()
    lock.release()
    assert Lock(tmp_path / "lock").is_free()


@pytest.mark.filterwarnings("ignore:flock not supported")
@pytest.mark.parametrize("refusal", ["ENOSYS", "ENOLCK", "EOPNOTSUPP"])
def test_on_a_file_system_with_no_flock_a_free_lock_can_be_taken(tmp_path, monkeypatch, refusal):
    def refuse(*_):
        raise OSError(getattr(errno, refusal), refusal)

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    lock = Lock(tmp_path / "lock")
    assert lock.acquire()
    lock.release()
    assert Lock(tmp_path / "lock").is_free()
