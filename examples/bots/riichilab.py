"""Plays one game on RiichiLab with the policy of `bot.py`. It needs the package `websockets`.

RIICHILAB_TOKEN=... python riichilab.py wss://HOST/ws/validate
"""

import json
import os
import sys
from typing import Any

from bot import POLICY
from websockets.sync.client import connect

from suitwise import riichi

Message = dict[str, Any]

EVENTS = {
    *("start_game", "start_kyoku", "tsumo", "dahai", "chi", "pon", "daiminkan", "kakan", "ankan", "dora"),
    *("reach", "reach_accepted", "hora", "ryukyoku", "end_kyoku", "end_game"),
}


def is_same(answer: Message, offer: Message) -> bool:
    """An offer may leave out the fields that say nothing new."""
    return answer["type"] == offer["type"] and all(
        sorted(answer[key]) == sorted(offer[key]) if key == "consumed" else answer[key] == offer[key]
        for key in ("pai", "consumed")
        if key in answer and key in offer and not (key == "pai" and answer["type"] == "ankan")
    )


def among(answer: Message, offers: list[Message]) -> Message:
    """The server's own spelling of the answer. A move that it does not offer would be a chombo, so a
    pass or a discard takes its place."""
    for offer in offers:
        if is_same(answer, offer):
            return answer | offer | {key: answer[key] for key in ("tsumogiri",) if key in answer}
    print(f"the server does not offer {answer}", file=sys.stderr)
    return min(offers, key=lambda offer: (offer["type"] != "none", offer["type"] != "dahai"))


def play(address: str, token: str) -> None:
    bot, events = riichi.Bot(POLICY), []
    with connect(address, additional_headers={"Authorization": f"Bearer {token}"}) as socket:
        for frame in socket:
            message: Message = json.loads(frame)
            if message["type"] in EVENTS:
                events.append(message)
            elif message["type"] == "request_action":
                answer = among(bot.react(events), message["possible_actions"])
                events.clear()
                socket.send(json.dumps(answer | {"request_id": message["request_id"]}))
            if message["type"] in ("end_game", "validation_result"):
                print(json.dumps(message))


if __name__ == "__main__":
    if len(sys.argv) != 2 or "RIICHILAB_TOKEN" not in os.environ:
        sys.exit(__doc__)
    if not sys.argv[1].startswith(("wss://", "ws://127.0.0.1:", "ws://localhost:")):
        sys.exit("the address must begin with wss://, or the token would travel in the clear")
    play(sys.argv[1], os.environ["RIICHILAB_TOKEN"])
