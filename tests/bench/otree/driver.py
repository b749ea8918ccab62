"""Plays a session on a running oTree as browsers with a warm cache would, and prints the CPU it took."""

import argparse
import asyncio
import contextlib
import html
import random
import re
import time
from collections import Counter

import aiohttp
import psutil

SETTLING_SECONDS = 3
THINK_SECONDS = (0.2, 0.5)
WAIT_PAGE_SOCKET = re.compile(r'makeReconnectingWebSocket\("(/wait_page[^"]+)"\)')


def cpu_seconds(root: psutil.Process) -> float:
    """User and system time of a process and its descendants, those that have ended included."""
    total = 0.0
    for process in [root, *root.children(recursive=True)]:
        with contextlib.suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


async def create_session(url: str, seats: int) -> list[str]:
    """Returns the participants' codes."""
    async with aiohttp.ClientSession(url, raise_for_status=True) as http:
        wanted = {"session_config_name": "one_offer", "num_participants": seats}
        session = await (await http.post("/api/sessions", json=wanted)).json()
        response = await http.post(f"/api/get_session/{session['code']}", json={})
        details = await response.json(content_type=None)
    return [participant["code"] for participant in details["participants"]]


def form_for(page: str, draws: random.Random) -> dict[str, str]:
    match page:
        case "Offer":
            return {"cell": str(draws.randrange(58))}
        case "Respond":
            return {"accepted": draws.choice(["True", "False"])}
        case "Result":
            return {}
    raise RuntimeError(f"cannot answer the page {page}; if the rounds ran out, measure for fewer seconds")


async def play(url: str, code: str, seat: int, counts: Counter[str]) -> None:
    draws = random.Random(seat)
    cookies = aiohttp.CookieJar(unsafe=True)  # Also from a numeric address.
    async with aiohttp.ClientSession(url, raise_for_status=True, cookie_jar=cookies) as http:
        response = await http.get(f"/InitializeParticipant/{code}")
        while True:
            text = await response.text()
            path = response.url.path
            counts["requests"] += 1 + len(response.history)
            if waiting := WAIT_PAGE_SOCKET.search(text):
                async with http.ws_connect(html.unescape(waiting[1])) as socket:
                    await socket.receive_json()
                counts["sockets"] += 1
                response = await http.get(path)
                continue
            form = form_for(path.split("/")[-2], draws)
            await asyncio.sleep(draws.uniform(*THINK_SECONDS))
            response = await http.post(path, data=form)
            if response.url.path == path:
                raise RuntimeError(f"oTree refused {form} on {path}")
            counts["decisions"] += bool(form)


async def measure(url: str, seats: int, seconds: float, servers: dict[str, psutil.Process]) -> None:
    counts: Counter[str] = Counter()
    codes = await create_session(url, seats)
    async with asyncio.TaskGroup() as group:
        players = [group.create_task(play(url, code, seat, counts)) for seat, code in enumerate(codes)]
        await asyncio.sleep(SETTLING_SECONDS)
        counts.clear()
        began = time.monotonic()
        before = {name: cpu_seconds(process) for name, process in servers.items()}
        await asyncio.sleep(seconds)
        used = {name: cpu_seconds(process) - before[name] for name, process in servers.items()}
        elapsed = time.monotonic() - began
        for player in players:
            player.cancel()

    decisions = counts["decisions"]
    parts = ", ".join(f"{name} {1000 * cpu / decisions:.1f}" for name, cpu in used.items())
    print(
        f"oTree, {seats} seats: {decisions} decisions in {elapsed:.0f} s, {decisions / elapsed:.1f} a second"
    )
    print(f"  CPU a decision   {1000 * sum(used.values()) / decisions:.1f} ms ({parts})")
    print(f"  Busy             {sum(used.values()) / elapsed:.0%} of a core")
    print(f"  Each decision    {counts['requests'] / decisions:.1f} requests", end=", ")
    print(f"{counts['sockets'] / decisions:.1f} WebSockets")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("port", "otree_pid", "postgres_pid", "seats", "seconds"):
        parser.add_argument(name, type=int)
    options = parser.parse_args()
    servers = {"oTree": psutil.Process(options.otree_pid), "PostgreSQL": psutil.Process(options.postgres_pid)}
    asyncio.run(measure(f"http://127.0.0.1:{options.port}", options.seats, options.seconds, servers))


if __name__ == "__main__":
    main()
