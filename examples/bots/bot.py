"""A bot for mjai.app and Akagi. docs/bots.md says how to enter it.

To enter a policy of your own, put its function in `POLICY`.
"""

import sys

from suitwise import riichi

POLICY = "expert"

if __name__ == "__main__":
    # mjai.app gives the seat as an argument, and Akagi in `start_game`.
    seat = next((int(word) for word in sys.argv[1:] if word in ("0", "1", "2", "3")), None)
    riichi.Bot(POLICY, seat).serve()
