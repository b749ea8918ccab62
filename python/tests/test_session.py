"""Python agents in real sessions: in the study's seats, and as guests."""

import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from ctlab import load_export
from support import DEALER, EXAMPLE, JOB, NEGOTIATOR, ctlab, eventually, write_agent

Process = subprocess.Popen[str]
Start = Callable[..., Process]
STUDY = """
format = 1
name = "Agents"
periods = 4
[games]
count = 4
[matching]
rule = "partner"
[[conditions]]
name = "task"
view = "task"
seats = 2
"""
GUESTS = "[guests]\nmost = 2\ntime_limit = 30\n"


@pytest.fixture
def start(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Start]:
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    processes: list[Process] = []

    def start_process(*command: str | Path) -> Process:
        pipe = subprocess.PIPE
        processes.append(subprocess.Popen(command, cwd=tmp_path, stdout=pipe, stderr=pipe, text=True))
        return processes[-1]

    yield start_process
    for process in processes:
        process.kill()
        process.communicate()


def serve(start: Start, port: str = "0") -> tuple[Process, str]:
    flags = f"--db s.db --port {port} --code ABCDEF --auto-start --exit-when-done"
    server = start("ctlab", "serve", "study.toml", *flags.split())
    assert server.stderr
    for line in server.stderr:
        if address := re.search(r"ws://127\.0\.0\.1:\d+", line):
            return server, address[0]
    pytest.fail(server.communicate()[1])


def guest(start: Start, script: Path, address: str, code: str = "ABCDEF") -> Process:
    return start(sys.executable, script, address, "--code", code)


def finish(process: Process, status: int = 0) -> str:
    errors = process.communicate(timeout=60)[1]
    assert process.returncode == status, errors
    return errors


def test_the_example_plays_from_a_seat_and_as_a_guest(start: Start, tmp_path: Path) -> None:
    entry = (
        f'agent_seats = {{ seated = 1 }}\n[[agents]]\nname = "seated"\ncommand = ["python3", "{EXAMPLE}"]\n'
    )
    (tmp_path / "study.toml").write_text(STUDY + entry + GUESTS.replace("most = 2", "most = 1"))
    server, address = serve(start)
    assert "wrong-code" in finish(guest(start, EXAMPLE, address, code="WRONG1"), status=1)
    assert "finished" in finish(guest(start, EXAMPLE, address))
    finish(server)
    ctlab("export", tmp_path / "s.db", "--out", tmp_path / "data")
    rounds = load_export(tmp_path / "data").rounds
    assert sorted(rounds["proposer_agent"]) == ["haggler", "haggler", "seated", "seated"]
    assert rounds["offer"].tolist() == ["made"] * 4
    assert (rounds["proposer_offer_benefit"] > 0).all()
    expected = ["accept" if benefit > 0 else "reject" for benefit in rounds["responder_offer_benefit"]]
    assert rounds["response"].tolist() == expected


@pytest.mark.parametrize(
    "scenarios", [JOB, "[games]\ncount = 2\nprivate_goals = true\n"], ids=["job", "trails"]
)
def test_the_negotiator_plays_from_a_seat_and_as_a_guest(
    start: Start, tmp_path: Path, scenarios: str
) -> None:
    protocol = 'periods = 2\nprotocol = { kind = "alternating", turns = 10 }\n'
    study = STUDY.replace("periods = 4\n[games]\ncount = 4\n", protocol) + "agent_seats.seated = 1\n"
    entry = f'[[agents]]\nname = "seated"\ncommand = ["python3", "{NEGOTIATOR}"]\n'
    more = scenarios + scenarios.replace('"job"', '"again"') if scenarios == JOB else scenarios
    (tmp_path / "study.toml").write_text(study + entry + more + GUESTS.replace("most = 2", "most = 1"))
    server, address = serve(start)
    assert "forfeit" not in finish(guest(start, NEGOTIATOR, address))
    assert "forfeit" not in finish(server)
    ctlab("export", tmp_path / "s.db", "--out", tmp_path / "data")
    acts = load_export(tmp_path / "data").acts
    assert acts["turn"].dtype == "Int64"
    assert acts["turn"].max() > 2
    assert (acts["act"] == "accept").any()


def test_a_guest_outlasts_a_crash_of_the_server_and_an_exception(start: Start, tmp_path: Path) -> None:
    (tmp_path / "study.toml").write_text(STUDY + GUESTS)
    # Its first act lasts until the server is gone, and its second raises.
    act = (
        "self.n = getattr(self, 'n', 0) + 1; print('asked', flush=True); open('thinks', 'w'); "
        "os.system('until [ -e gone ]; do sleep 0.02; done'); 1 / (self.n - 2); "
        "return Act.reject() if turn.offer else Act.no_offer()"
    )
    server, address = serve(start)
    wobbly, steady = guest(start, write_agent(tmp_path, act), address), guest(start, EXAMPLE, address)
    assert eventually(lambda: os.path.exists(tmp_path / "thinks"))
    server.kill()
    server.wait()
    (tmp_path / "gone").touch()
    server, _ = serve(start, port=address.rpartition(":")[2])
    asked, errors = wobbly.communicate(timeout=60)
    assert asked.split() == ["asked"] * 4
    assert "forfeit: ZeroDivisionError at agent.py:5" in errors
    finish(steady)
    finish(server)
    ctlab("export", tmp_path / "s.db", "--out", tmp_path / "data")
    assert load_export(tmp_path / "data").rounds["ended_by"].notna().tolist() == [False, True, False, False]


def test_a_script_that_died_returns_to_its_seat_beside_its_twin(start: Start, tmp_path: Path) -> None:
    (tmp_path / "study.toml").write_text(STUDY + GUESTS)
    act = "return os._exit(3) if 'DIES' in os.environ else Act.reject() if turn.offer else Act.no_offer()"
    script = write_agent(tmp_path, act)
    server, address = serve(start)
    mortal = start("env", "DIES=1", sys.executable, script, address, "--code", "ABCDEF")
    twin = guest(start, script, address)
    seat = finish(mortal, status=3).splitlines()[0]
    assert seat.startswith("Joined as seat")
    assert seat in finish(guest(start, script, address, code="abcdef"))
    assert seat not in finish(twin)
    assert "forfeits" not in finish(server)


def test_a_guest_plays_without_a_state_folder(start: Start, tmp_path: Path) -> None:
    (tmp_path / "study.toml").write_text(STUDY + "agent_seats.nash = 1\n" + GUESTS.replace("= 2", "= 1"))
    (tmp_path / "state").touch()
    _, address = serve(start)
    assert "A restart will not return to this seat" in finish(guest(start, EXAMPLE, address))


def test_a_guest_says_what_is_wrong_with_an_address(start: Start) -> None:
    assert "as ctlab serve prints it" in finish(guest(start, EXAMPLE, "127.0.0.1"), status=1)


def test_a_seated_agent_and_a_guest_hear_each_others_signals(start: Start, tmp_path: Path) -> None:
    act = (
        "print(turn.other_signal, file=open(turn.side, 'a')); "
        "feeling = 'hopeful' if turn.side == 'proposer' else 'angry'; "
        "act = Act.offer(turn.ranked[0]) if 'offer' in turn.legal else Act.reject(); "
        "return act.signalling(feeling)"
    )
    script = write_agent(tmp_path, act)
    (tmp_path / "study.toml").write_text(
        'periods = 1\nprotocol = { kind = "alternating", turns = 4 }\naffect.signals = true\n'
        'guests.most = 1\n[[conditions]]\nname = "a"\nview = "task"\nseats = 2\n'
        "agent_seats = { seated = 1 }\n"
        f'[[agents]]\nname = "seated"\ncommand = ["python3", "{script}"]\n' + JOB
    )
    server, address = serve(start)
    assert "refused" not in finish(guest(start, script, address))
    finish(server)
    assert (tmp_path / "proposer").read_text().split() == ["None", "angry"]
    assert (tmp_path / "responder").read_text().split() == ["hopeful", "hopeful"]


def test_the_dealer_haggles_from_a_seat_and_as_a_guest(start: Start, tmp_path: Path) -> None:
    (tmp_path / "l.csv").write_text("title,price,target\n=Oak table,1200,800\n")
    (tmp_path / "study.toml").write_text(
        'periods = 1\nprotocol = "haggling"\nlistings.file = "l.csv"\nguests.most = 1\n'
        '[[conditions]]\nname = "a"\nview = "task"\nseats = 2\nagent_seats = { seated = 1 }\n'
        f'[[agents]]\nname = "seated"\ncommand = ["python3", "{DEALER}"]\n'
    )
    server, address = serve(start)
    assert "refused" not in finish(guest(start, DEALER, address))
    assert "forfeit" not in finish(server)
    ctlab("export", tmp_path / "s.db", "--out", tmp_path / "data")
    data = load_export(tmp_path / "data")
    # The buyer goes up by 50 and the seller down by 75, until the buyer's 1,000 is above the seller's 975.
    asked = [f"How about ${price:,}?" for price in (800, 1200, 850, 1125, 900, 1050, 950, 975)]
    assert data.messages["text"].tolist() == [*asked, "That suits me.", "Deal."]
    assert data.messages["model_price"].tolist()[:2] == [800, 1200]
    assert data.listings["title"].tolist() == ["=Oak table"]
