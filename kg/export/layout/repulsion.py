"""The push of every node on every other, as between electric charges in a plane."""

from functools import cache

import numpy as np

from kg.export.layout.arrays import Floats, Points, totals

EXACT_LIMIT = 250
SOFTENING = 0.05  # Keeps the push finite between nodes that touch.


def repulsion(points: Points, charge: Floats) -> Points:
    """The field at each point: a charge q at distance d pushes with q / d."""
    return _exact(points, charge) if len(points) <= EXACT_LIMIT else _on_mesh(points, charge)


def _exact(points: Points, charge: Floats) -> Points:
    apart = points[:, None] - points
    field: Points = (apart * (charge / (apart.real**2 + apart.imag**2 + SOFTENING))).sum(axis=1)
    return field


def _on_mesh(points: Points, charge: Floats) -> Points:
    """Share each charge among the corners of its cell, convolve by FFT, and read the field back the same way."""
    side = 64 if len(points) < 20_000 else 192
    shifted = points - complex(points.real.min(), points.imag.min())
    cell = max(shifted.real.max(), shifted.imag.max(), 1.0) / (side - 1.001)
    right, column = np.modf(shifted.real / cell)
    up, row = np.modf(shifted.imag / cell)
    corners = (column * side + row).astype(np.int64) + np.array([[0], [1], [side], [side + 1]])
    shares = np.array([(1 - right) * (1 - up), (1 - right) * up, right * (1 - up), right * up])
    density = totals(corners.ravel(), (shares * charge).ravel(), side * side).reshape(side, side)
    spectrum = np.fft.fft2(density, (2 * side, 2 * side)) * _kernel_spectrum(side)
    mesh = np.fft.ifft2(spectrum)[:side, :side].ravel()
    field: Points = (mesh[corners] * shares).sum(axis=0) / cell
    return field


@cache
def _kernel_spectrum(side: int) -> Points:
    """The field of a unit charge, on a mesh of twice the size so that it does not wrap round."""
    steps = np.fft.fftfreq(2 * side, 1 / (2 * side))
    apart = steps[:, None] + 1j * steps
    return np.fft.fft2(apart / (np.abs(apart) ** 2 + SOFTENING))
