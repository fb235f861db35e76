"""Whether a hand is complete."""

from ... import _native


class Agari:
    """Call `is_agari` on the class or on an instance."""

    is_agari = staticmethod(_native.is_agari)
