"""From a winning hand to its yaku, fu and payments. Begin at `hand.HandCalculator`."""

# It adds the modules beneath `yaku_list`.
from . import yaku_config as yaku_config
