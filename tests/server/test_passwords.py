import asyncio

from snake_tui.server.ssh import passwords


async def test_each_wrong_password_doubles_the_wait_of_its_address_alone(monkeypatch):
    clock = [0.0]

    async def sleep(seconds):
        clock[0] += max(0, seconds)

    monkeypatch.setattr(passwords, "sleep", sleep)
    monkeypatch.setattr(passwords, "monotonic", lambda: clock[0])
    password = passwords.Password("right", b"secret")
    answers = await asyncio.gather(*(password.check(f"{n}", "a") for n in range(7)))
    assert (any(answers), clock) == (False, [1 + 2 + 4 + 8 + 16 + 16 + 16])
    assert await password.check("right", "b") and clock == [63]


async def test_hanging_up_does_not_skip_the_wait(monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(max(0, seconds))
        if len(waits) == 2:
            raise asyncio.CancelledError

    monkeypatch.setattr(passwords, "sleep", sleep)
    monkeypatch.setattr(passwords, "monotonic", lambda: 0)
    password = passwords.Password("right", b"secret")
    await asyncio.wait([asyncio.create_task(password.check("wrong", "a"))])
    assert await password.check("right", "a") and waits == [0, 1, 1]
