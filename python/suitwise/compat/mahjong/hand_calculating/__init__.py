"""From a winning hand to its yaku, fu and payments. Begin at `hand.HandCalculator`."""
