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
    data = b" " + text.encode("utf-8", "surrogatepass") + b" " * KEY_BYTES
    octets = np.frombuffer(data, np.uint8)
    solid = octets > ord(" ")
    edges = np.flatnonzero(solid[1:] != solid[:-1])
    starts, sizes = edges[::2] + 1, edges[1::2] - edges[::2]

    twins = _twins(data, starts, sizes)
    originals = np.flatnonzero(twins == np.arange(len(twins)))
    numbers = np.empty(len(twins), np.intp)
    numbers[originals] = np.arange(len(originals))
    ids = gather(numbers, twins)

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


def _twins(data: bytes, starts: Ints, sizes: Ints) -> Ints:
    """Point each chunk at one that is equal to it, or else at itself.

    A chunk's bytes are read as two integers and hashed to a slot, which one chunk wins. A chunk
    that is too long, or differs from its slot's winner, stands for itself: slower, but never wrong.
    """
    windows = np.ndarray(len(data) - KEY_BYTES + 1, f"V{KEY_BYTES}", data, strides=(1,))
    keys = windows[starts].view("<u8").reshape(-1, 2)
    keys &= FIRST_BYTES.take(sizes, axis=0, mode="clip")

    bits = min(len(starts).bit_length() + 2, 20)
    hashes = keys[:, 0] * SPREAD
    hashes += keys[:, 1]
    hashes *= SPREAD
    hashes >>= np.uint64(64 - bits)
    slots = hashes.astype(np.intp)
    winners = np.empty(1 << bits, np.intp)
    winners[slots] = np.arange(len(starts))
    twins = gather(winners, slots)

    differs = gather(keys, twins) != keys
    # A chunk that fills its key may be only the start of what follows.
    misses = np.flatnonzero(differs[:, 0] | differs[:, 1] | (sizes >= KEY_BYTES))
    twins[misses] = misses
    return twins
