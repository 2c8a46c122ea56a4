"""Floors of 250 to 256 corners that fill a 280x240 screen, and are hard to walk."""

import math

Corners = list[tuple[int, int]]


def comb(teeth: int, slant: int) -> Corners:
    """Teeth that hang from a bar along the top."""
    corners = [(276, 2), (2, 2)]
    for tooth in range(teeth):
        left = 2 + (272 - slant) * tooth // teeth
        width = max(2, 136 // teeth)
        corners += [
            (left, 10),
            (left + slant, 238),
            (left + slant + width, 238),
            (left + width, 10),
        ]
    return corners


def winding(lanes: int) -> Corners:
    """One corridor that crosses the whole screen again and again."""
    walls = [(4 + 232 * (wall + 1) // lanes, wall % 2 == 0) for wall in range(lanes - 1)]
    right = [(x, y + dy) for y, on_right in walls if on_right for x, dy in notch(278, 8)]
    left = [(x, y + dy) for y, on_right in walls if not on_right for x, dy in notch(2, 272)]
    return [(2, 2), (278, 2), *right, (278, 239), (2, 239), *reversed(left)]


def notch(side: int, depth: int) -> Corners:
    return [(side, 0), (depth, 0), (depth, 1), (side, 1)]


def ellipse(turns: float, size: float) -> tuple[int, int]:
    angle = 2 * math.pi * turns
    return round(140 + 138 * size * math.cos(angle)), round(120 + 118 * size * math.sin(angle))


def spiral(turns: int) -> Corners:
    def edge(inset: float) -> Corners:
        return [ellipse(turns * n / 127, 1 - inset - 0.85 * n / 127) for n in range(128)]

    return edge(0) + edge(0.6 / turns)[::-1]


def star(core: float) -> Corners:
    return [ellipse(n / 256, core if n % 2 else 1) for n in range(256)]


def spikes() -> Corners:
    """An open floor with thin spikes by home, so that long lines fail only at their far end."""
    edge = [(x, 4 + 3 * n + dy) for n in range(63) for x, dy in notch(2, 12)]
    return [(278, 239), (278, 2), (2, 2), *edge, (2, 239)]


# Each floor, and its home.
FLOORS = {
    "comb": (comb(63, 0), (3, 3)),
    "slanted comb": (comb(63, 30), (3, 3)),
    "winding": (winding(64), (3, 3)),
    "spiral": (spiral(6), (3, 3)),
    "star": (star(0.2), (140, 120)),
    "burr": (star(0.9), (3, 3)),
    "spikes": (spikes(), (3, 3)),
}
