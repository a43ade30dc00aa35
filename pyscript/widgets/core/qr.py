"""Makes a QR code on the phone, since only the phone knows the site's address. Byte mode, error correction L."""

from __future__ import annotations

# For versions 1 to 20: all codewords, blocks, and the error-correcting codewords of each block.
_VERSIONS = (
    (26, 1, 7), (44, 1, 10), (70, 1, 15), (100, 1, 20), (134, 1, 26), (172, 2, 18), (196, 2, 20),
    (242, 2, 24), (292, 2, 30), (346, 4, 18), (404, 4, 20), (466, 4, 24), (532, 4, 26), (581, 4, 30),
    (655, 6, 22), (733, 6, 24), (815, 6, 28), (901, 6, 30), (991, 7, 28), (1085, 8, 28),
)  # fmt: skip
LONGEST = 858
# Level L and the checkered mask, with their check bits. Any mask may be used, and this one suits text well.
_FORMAT = 0b111011111000100


def _times(left: int, right: int) -> int:
    """A product in the field of 256 elements."""
    product = 0
    while right:
        if right & 1:
            product ^= left
        left = left << 1 ^ (0x11D if left & 0x80 else 0)
        right >>= 1
    return product


def _check_words(data: list[int], count: int) -> list[int]:
    """The Reed-Solomon remainder."""
    divisor = [1]
    root = 1
    for _ in range(count):
        divisor = [high ^ _times(low, root) for high, low in zip(divisor + [0], [0] + divisor)]
        root = _times(root, 2)
    remainder = [0] * count
    for word in data:
        factor = word ^ remainder[0]
        remainder = [old ^ _times(term, factor) for old, term in zip(remainder[1:] + [0], divisor[1:])]
    return remainder


def _codewords(text: bytes) -> tuple[int, list[int]]:
    """The smallest version that holds the text, and its codewords in the order they are drawn."""
    for version, (total, blocks, checks) in enumerate(_VERSIONS, 1):
        room = total - blocks * checks
        length = [len(text)] if version < 10 else [len(text) >> 8, len(text) & 255]
        if len(length) + len(text) < room:
            break
    else:
        raise ValueError(f"A QR code holds at most {LONGEST} bytes here.")
    # Four bits name the mode, and four end the data, so every byte straddles two codewords.
    body = length + list(text)
    data = [(high & 15) << 4 | low >> 4 for high, low in zip([4] + body, body + [0])]
    data += ([0xEC, 0x11] * room)[: room - len(data)]
    parts = []
    for block in range(blocks):
        size = len(data) // (blocks - block)
        parts.append(data[:size])
        data = data[size:]
    woven = []
    for rows in (parts, [_check_words(part, checks) for part in parts]):
        woven += [row[place] for place in range(len(rows[-1])) for row in rows if place < len(row)]
    return version, woven


def _patterns(version: int) -> list[list[bool | None]]:
    """The modules that do not hold data. The rest are None."""
    size = 17 + 4 * version
    last = size - 1
    grid: list[list[bool | None]] = [[None] * size for _ in range(size)]

    def rings(x: int, y: int, radius: int, light: tuple[int, ...]) -> None:
        for row in range(max(y - radius, 0), min(y + radius, last) + 1):
            for column in range(max(x - radius, 0), min(x + radius, last) + 1):
                grid[row][column] = max(abs(row - y), abs(column - x)) not in light

    for place in range(size):
        grid[6][place] = grid[place][6] = place % 2 == 0
    for x, y in ((3, 3), (last - 3, 3), (3, last - 3)):
        rings(x, y, 4, (2, 4))
    count = version // 7 + 2
    gap = (8 * version + 3 * count + 5) // (4 * count - 4) * 2
    centers = [] if version == 1 else [6] + [size - 7 - gap * place for place in range(count - 1)]
    for x, y in [(x, y) for x in centers for y in centers]:
        if (x, y) not in ((6, 6), (6, size - 7), (size - 7, 6)):
            rings(x, y, 2, (1,))

    down = [0, 1, 2, 3, 4, 5, 7, 8] + list(range(size - 7, size))
    across = list(range(last, size - 9, -1)) + [7, 5, 4, 3, 2, 1, 0]
    for bit in range(15):
        grid[down[bit]][8] = grid[8][across[bit]] = bool(_FORMAT >> bit & 1)
    grid[size - 8][8] = True
    if version >= 7:
        check = version
        for _ in range(12):
            check = check << 1 ^ (check >> 11) * 0x1F25
        for bit in range(18):
            near = bit // 3
            far = size - 11 + bit % 3
            grid[near][far] = grid[far][near] = bool((version << 12 | check) >> bit & 1)
    return grid


def qr_code(text: str) -> list[list[bool]]:
    """Rows of modules, True for dark, without the quiet zone."""
    version, words = _codewords(text.encode())
    grid = _patterns(version)
    size = len(grid)
    bits = iter([word >> shift & 1 for word in words for shift in range(7, -1, -1)] + [0] * 7)
    for turn, right in enumerate(list(range(size - 1, 6, -2)) + [5, 3, 1]):
        for y in range(size) if turn % 2 else range(size - 1, -1, -1):
            for x in (right, right - 1):
                if grid[y][x] is None:
                    grid[y][x] = next(bits) == (x + y) % 2
    return [[bool(module) for module in row] for row in grid]
