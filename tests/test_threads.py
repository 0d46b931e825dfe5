import asyncio
import threading

import pytest

from snake_tui.system.threads import to_daemon


async def test_it_gives_the_result_or_the_error():
    assert await to_daemon(lambda: threading.current_thread().daemon) is True
    with pytest.raises(ZeroDivisionError):
        await to_daemon(lambda: 1 / 0)


def test_the_loop_ends_while_a_job_is_still_running():
    may_end, has_ended = threading.Event(), threading.Event()

    def job():
        may_end.wait(30)
        has_ended.set()

    with pytest.raises(TimeoutError):
        asyncio.run(asyncio.wait_for(to_daemon(job), 0.01))
    assert not has_ended.is_set()
    may_end.set()
