"""Our bot at other programs' tables, by the scripts that the manual gives."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from websockets.sync.server import serve

from suitwise import riichi

BOTS = Path(__file__).parents[2] / "examples" / "bots"
PLAYERS = ["efficiency", "efficiency", "expert", "efficiency"]


def host(ask):
    """Plays a game in which `ask` answers for seat 2, given the new events and the legal answers."""
    game, told = riichi.Game(seed=3, length="east"), 0
    while game.seat is not None:
        if game.seat != 2:
            game.step(game.ask("efficiency"))
            continue
        seen = game.events_seen_by(2)
        seen[0] = {"type": "start_game", "id": 2, "length": "east"}
        news, told = seen[told:], len(seen)
        game.step(ask(news, [action.mjai for action in game.legal_actions]))
    return game, game.events_seen_by(2)[told:]


@pytest.fixture(scope="module")
def scores():
    return riichi.play(players=PLAYERS, seed=3, length="east").scores


@pytest.mark.parametrize("arguments", [[], ["2"]])
def test_the_folders_bot_plays_as_expert_does_and_leaves_after_the_game(arguments, scores):
    command = [sys.executable, BOTS / "bot.py", *arguments]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:

        def ask(events, _=None):
            print(json.dumps(events), file=bot.stdin, flush=True)
            return json.loads(bot.stdout.readline())

        game, rest = host(ask)
        assert ask(rest) == {"type": "none"}
        assert bot.wait() == 0
    assert game.scores == scores


def test_a_function_of_ones_own_is_a_bot():
    def last_legal(observations):
        return [mask.nonzero()[0][-1] for mask in observations["action_mask"]]

    bot = riichi.Bot(last_legal)
    game, _ = host(lambda events, _: bot.react(events))
    players = [last_legal if name == "expert" else name for name in PLAYERS]
    assert game.scores == riichi.play(players=players, seed=3, length="east").scores


def test_a_bot_without_a_seat_says_so():
    with pytest.warns(UserWarning, match="no seat"):
        assert riichi.Bot().react([{"type": "start_game"}])["type"] == "none"


def test_the_riichilab_client_answers_each_request_with_an_offered_move(scores):
    found = {}

    def table(socket):
        found["token"], requests = socket.request.headers["Authorization"], []

        def ask(events, offers):
            requests.append(len(requests) + 100)
            request = {"type": "request_action", "request_id": requests[-1], "possible_actions": offers}
            for message in [*events, {"type": "banner"}, request]:
                socket.send(json.dumps(message))
            answer = json.loads(socket.recv())
            assert answer.pop("request_id") == requests[-1]
            assert answer in offers
            socket.send(json.dumps({"type": "action_ack"}))
            return answer

        found["game"], rest = host(ask)
        for message in [*rest, {"type": "validation_result", "passed": True}]:
            socket.send(json.dumps(message))

    with serve(table, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"ws://127.0.0.1:{server.socket.getsockname()[1]}/ws/validate"
        environment = os.environ | {"RIICHILAB_TOKEN": "secret", "no_proxy": "127.0.0.1"}
        command = [sys.executable, BOTS / "riichilab.py", address]
        client = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (client.returncode, client.stderr) == (0, "")
    assert '"passed": true' in client.stdout
    assert (found["token"], found["game"].scores) == ("Bearer secret", scores)
