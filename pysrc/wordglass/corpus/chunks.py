"""Cut a text at white space and find the chunks that repeat, without a Python object for each.

A text has far fewer distinct chunks than chunks, so the tokenizer reads only the distinct ones.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordglass.arrays import Ints, bounds_of, ranges

KEY_BYTES = 8
LOW_BYTES = np.array([(1 << 8 * size) - 1 for size in range(KEY_BYTES + 1)], np.uint64)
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
    # The padding gives every chunk an edge on both sides, and room to read two keys from it.
    data = b" " + text.encode("utf-8", "surrogatepass") + b" " * (2 * KEY_BYTES)
    octets = np.frombuffer(data, np.uint8)
    solid = octets > ord(" ")
    edges = np.flatnonzero(solid[1:] != solid[:-1])
    starts, sizes = edges[::2] + 1, edges[1::2] - edges[::2]

    twins = _twins(data, starts, sizes)
    originals = np.flatnonzero(twins == np.arange(len(twins)))
    numbers = np.empty(len(twins), np.intp)
    numbers[originals] = np.arange(len(originals))
    ids = numbers.take(twins)

    byte_bounds = bounds_of(sizes[originals] + 1)
    listed = octets.take(ranges(starts[originals], sizes[originals] + 1))
    listed[byte_bounds[1:] - 1] = ord("\n")
    distinct = listed.tobytes().decode("utf-8", "surrogatepass")
    if text.isascii():
        return Chunks(distinct, byte_bounds, ids, starts - 1)

    # Every byte but 10xxxxxx starts a code point.
    bounds = bounds_of(listed & 0xC0 != 0x80)[byte_bounds]
    surplus = bounds_of(np.diff(byte_bounds - bounds).take(ids))[:-1]
    return Chunks(distinct, bounds, ids, starts - 1 - surplus)


def _twins(data: bytes, starts: Ints, sizes: Ints) -> Ints:
    """Point each chunk at one that is equal to it, or else at itself.

    A chunk's bytes are read as two integers and hashed to a slot, which one chunk wins. A chunk
    that is too long, or differs from its slot's winner, stands for itself: slower, but never wrong.
    """
    keys = np.ndarray(len(data) - KEY_BYTES + 1, "<u8", data, strides=(1,))

    def tails(chunks: Ints) -> NDArray[np.uint64]:
        rest = LOW_BYTES.take(sizes.take(chunks) - KEY_BYTES, mode="clip")
        return np.asarray(keys[starts.take(chunks) + KEY_BYTES] & rest)

    heads = keys[starts]
    heads &= LOW_BYTES.take(sizes, mode="clip")
    long = np.flatnonzero(sizes >= KEY_BYTES)
    long_tails = tails(long)

    bits = min(len(starts).bit_length() + 2, 20)
    hashes = heads * SPREAD
    hashes[long] = (hashes[long] + long_tails) * SPREAD
    hashes >>= np.uint64(64 - bits)
    slots = hashes.astype(np.intp)
    winners = np.empty(1 << bits, np.intp)
    winners[slots] = np.arange(len(starts))
    twins: Ints = winners.take(slots)

    is_miss = heads.take(twins) != heads
    # A tail that fills its integer may be only the start of what follows.
    is_miss[long] |= (tails(twins.take(long)) != long_tails) | (long_tails > LOW_BYTES[-2])
    misses = np.flatnonzero(is_miss)
    twins[misses] = misses
    return twins
