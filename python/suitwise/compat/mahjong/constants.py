"""Kinds from 0 to 33 by name, and the tile numbers of the red fives."""

EAST, SOUTH, WEST, NORTH, HAKU, HATSU, CHUN = range(27, 34)

WINDS = frozenset(range(EAST, HAKU))
DRAGONS = frozenset(range(HAKU, 34))
HONOR_INDICES = frozenset(range(EAST, 34))
TERMINAL_INDICES = frozenset(kind for kind in range(EAST) if kind % 9 in (0, 8))
TERMINAL_AND_HONOR_INDICES = HONOR_INDICES.union(TERMINAL_INDICES)

FIVE_RED_MAN, FIVE_RED_PIN, FIVE_RED_SOU = range(16, 108, 36)
AKA_DORAS = frozenset(range(16, 108, 36))

DISPLAY_WINDS = dict(enumerate(["East", "South", "West", "North"], EAST))
