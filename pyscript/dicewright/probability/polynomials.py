"""A list of weights is a polynomial: adding dice multiplies polynomials."""

from __future__ import annotations

import struct
from itertools import accumulate

# By width in bytes: the slots that `struct` reads in one call.
_WORDS = {4: "I", 8: "Q"}


def byte_width(number: int) -> int:
    """Bytes enough to hold the number. MicroPython has no `bit_length`."""
    return (len(hex(number)) - 1) // 2


def slot_width(largest: int) -> int:
    """Bytes for each weight of a packed polynomial."""
    return 4 if largest < 1 << 32 else max(8, byte_width(largest))


def pack(weights: list[int], width: int) -> int:
    """One integer with a weight in each slot of `width` bytes, so that one product multiplies whole polynomials."""
    return int.from_bytes(b"".join([weight.to_bytes(width, "little") for weight in weights]), "little")


def unpack(packed: int, width: int, slots: int) -> list[int]:
    size = width * slots
    data = packed.to_bytes(size, "little")
    if width in _WORDS:
        return list(struct.unpack(f"<{slots}{_WORDS[width]}", data))
    read = int.from_bytes
    return [read(data[start : start + width], "little") for start in range(0, size, width)]


def multiply(first: list[int], second: list[int]) -> list[int]:
    """The weights of a sum of two independent rolls."""
    if len(first) < len(second):
        first, second = second, first
    if len(second) <= 2:
        return shifted_sum(first, list(enumerate(second)))
    width = slot_width(sum(first) * sum(second))
    return unpack(pack(first, width) * pack(second, width), width, len(first) + len(second) - 1)


def shifted_sum(weights: list[int], terms: list[tuple[int, int]]) -> list[int]:
    """The product with a polynomial of few terms, each a shift and a factor."""
    product = [0] * (len(weights) + max(terms)[0])
    for shift, factor in terms:
        end = shift + len(weights)
        product[shift:end] = [sofar + weight * factor for sofar, weight in zip(product[shift:end], weights)]
    return product


def add_fair_die(weights: list[int], sides: int) -> list[int]:
    """Each new weight is the sum of `sides` old ones, which is a difference of two running totals."""
    running = list(accumulate(weights + [0] * (sides - 1)))
    return running[:sides] + [later - earlier for later, earlier in zip(running[sides:], running)]


def binomial_row(count: int, hit: int, miss: int) -> list[int]:
    """The weights of 0, 1 ... `count` hits, when a die hits in `hit` ways and misses in `miss`."""
    if not miss:
        return [0] * count + [hit**count]
    weight: int = miss**count
    row = [weight]
    for hits in range(count):
        weight = weight * ((count - hits) * hit) // ((hits + 1) * miss)
        row.append(weight)
    return row


def uniform_power(count: int, sides: int) -> list[int]:
    """The coefficients of F = ((1 - x^s) / (1 - x))^n, the weights of a sum of fair dice.

    Comparing F' with F gives each coefficient from three earlier ones, and the second half mirrors the first.
    """
    if count < 2:
        return [1] * sides**count
    top = count * (sides - 1)
    far = sides * (count + 1)
    farther = top + sides + 1
    row = [0] * sides + [1]
    weight = 1
    for k in range(1, top // 2 + 1):
        weight = ((count + k - 1) * weight + (k - far) * row[k] + (farther - k) * row[k - 1]) // k
        row.append(weight)
    half = row[sides:]
    return half + half[: (top + 1) // 2][::-1]


def power(weights: list[int], count: int) -> list[int]:
    """The weights of a sum of `count` like dice.

    A few large dice are one packed power. Otherwise, use J. C. P. Miller's recurrence, which comes from F'P = nP'F.
    """
    if count == 1:
        return weights
    terms = [(place, weight) for place, weight in enumerate(weights) if weight]
    width = slot_width(sum(weights) ** count)
    if width in _WORDS or 2 * width <= len(terms):
        return unpack(pack(weights, width) ** count, width, (len(weights) - 1) * count + 1)
    start, first = terms[0]
    later = [(place - start, (count + 1) * (place - start) * weight, weight) for place, weight in terms[1:]]
    span = terms[-1][0] - start
    row = [0] * span + [first**count]
    for k in range(1, count * span + 1):
        row.append(sum([(scaled - k * weight) * row[-gap] for gap, scaled, weight in later]) // (k * first))
    return [0] * (start * count) + row[span:] + [0] * ((len(weights) - 1 - start - span) * count)
