"""The written form of a mana pool."""

from __future__ import annotations

import re
from collections.abc import Mapping

TYPES = "wubrgc"
LONGEST_RUN = 100


def write_pool(amounts: Mapping[str, int]) -> str:
    """Write amounts by mana type, such as `{W}{G}{G}` or `{G}x4096`."""
    symbols = [(f"{{{kind.upper()}}}", amounts.get(kind, 0)) for kind in TYPES]
    return "".join(symbol * n if n <= LONGEST_RUN else f"{symbol}x{n}" for symbol, n in symbols)


def pool_size(pool: str) -> int:
    """Count the mana in a written pool."""
    return sum(int(count or 1) for count in re.findall(r"\}(?:x(\d+))?", pool))
