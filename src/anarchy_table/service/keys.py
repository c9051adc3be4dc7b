"""Keys, ids, dice and the time: everything that is not deterministic."""

import random
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from hashlib import sha256

KEY_BYTES = 24


def new_key() -> str:
    return secrets.token_urlsafe(KEY_BYTES)


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()


def same(first: str, second: str) -> bool:
    return secrets.compare_digest(digest(first), digest(second))


def entry_link(base: str, table_id: str, key: str) -> str:
    return f"{base}/t/{table_id}/enter?key={key}"


def new_id() -> str:
    """Random, because ids that count up would show players the gaps that secrets leave."""
    return secrets.token_hex(8)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass
class Fate:
    """The source of dice, ids and the time. Tests and seeded scripts pass their own."""

    rng: random.Random = field(default_factory=random.SystemRandom)
    new_id: Callable[[], str] = new_id
    now: Callable[[], str] = now
