"""Cut a text at white space and find the chunks that repeat, without a Python object for each.

A text has far fewer distinct chunks than chunks, so the tokenizer reads only the distinct ones.
"""

from dataclasses import dataclass

import numpy as np

from wordglass.arrays import Ints, bounds_of, gather, ranges

KEY_BYTES = 16
FIRST_BYTES = (np.tri(KEY_BYTES + 1, KEY_BYTES, -1, np.uint8) * 0xFF).view("<u8")
"""Row n keeps the first n bytes of a key."""
# 2**64 over the golden ratio: multiplying by it spreads keys evenly over the top bits.
SPREAD = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Chunks:
    distinct: str
    """The distinct chunks, each followed by a line feed. A few may be listed more than once."""
    bounds: Ints
    """Where each of them starts in `distinct`."""
    ids: Ints
    """For each chunk of the text, which of them it is."""
    starts: Ints
    """For each chunk of the text, its offset in code points."""


def chunks_of(text: str) -> Chunks:
    # The padding gives every chunk an edge on both sides, and room to read a key from it.
    data = b"".join([b" ", text.encode("utf-8", "surrogatepass"), b" " * KEY_BYTES])
    octets = np.frombuffer(data, np.uint8)
    starts, sizes = _between_blanks(octets)
    originals, ids = _originals(data, starts, sizes)

    byte_bounds = bounds_of(sizes[originals] + 1)
    listed = gather(octets, ranges(starts[originals], sizes[originals] + 1))
    listed[byte_bounds[1:] - 1] = ord("\n")
    distinct = listed.tobytes().decode("utf-8", "surrogatepass")
    if text.isascii():
        return Chunks(distinct, byte_bounds, ids, starts - 1)

    # Every byte but 10xxxxxx starts a code point.
    bounds = bounds_of(listed & 0xC0 != 0x80)[byte_bounds]
    surplus = bounds_of(gather(np.diff(byte_bounds - bounds), ids))[:-1]
    return Chunks(distinct, bounds, ids, starts - 1 - surplus)


def _between_blanks(octets: Ints) -> tuple[Ints, Ints]:
    blanks = np.flatnonzero(octets <= ord(" "))
    steps = np.diff(blanks)
    is_filled = steps > 1
    starts, sizes = blanks[:-1][is_filled], steps[is_filled]
    # Fresh memory costs more than arithmetic does, so large arrays change in place.
    starts += 1
    sizes -= 1
    return starts, sizes


def _originals(data: bytes, starts: Ints, sizes: Ints) -> tuple[Ints, Ints]:
    """Pick chunks to stand for all, and give each chunk the number of the one that equals it.

    A chunk's bytes are read as two integers and hashed to a slot, which one chunk wins. A chunk
    that is too long, or differs from its slot's winner, stands for itself: slower, but never wrong.
    """
    windows = np.ndarray(len(data) - KEY_BYTES + 1, f"V{KEY_BYTES}", data, strides=(1,))
    keys = windows[starts].view("<u8").reshape(-1, 2)
    keys &= FIRST_BYTES.take(sizes, axis=0, mode="clip")

    winners, ids = _hashed(keys)

    # Two neighbouring booleans are read as one number.
    differs = (gather(gather(keys, winners), ids) != keys).view(np.uint16).ravel()
    # A chunk that fills its key may be only the start of what follows.
    is_miss = (differs > 0) | (sizes >= KEY_BYTES)
    is_miss[winners] = False
    misses = np.flatnonzero(is_miss)
    ids[misses] = len(winners) + np.arange(len(misses))
    return np.append(winners, misses), ids


def _hashed(keys: Ints) -> tuple[Ints, Ints]:
    """Give the keys that win a slot, and for each key the number of its slot's winner."""
    bits = min(len(keys).bit_length() + 2, 20)
    hashes = keys[:, 0] * SPREAD
    hashes += keys[:, 1]
    hashes *= SPREAD
    hashes >>= np.uint64(64 - bits)
    slots = hashes.view(np.int64).astype(np.intp, copy=False)
    table = np.zeros(1 << bits, np.int32)
    table[slots] = np.arange(1, len(keys) + 1, dtype=np.int32)
    # In the order of the text, the winners are read with few trips to memory.
    has_won = np.zeros(len(keys) + 1, np.bool_)
    has_won[table.compress(table > 0)] = True
    winners = np.flatnonzero(has_won[1:])
    table[slots[winners]] = np.arange(len(winners))
    return winners, gather(table, slots).astype(np.intp, copy=False)
