"""A 2-D map of the documents, by classical multidimensional scaling."""

import numpy as np

from wordglass.arrays import Floats

KRYLOV_STEPS = 20


def map_of(distances: Floats) -> Floats:
    """Place points in the plane so that their distances follow the given ones."""
    squares = distances**2
    np.fill_diagonal(squares, 0)
    means = squares.mean(axis=0)
    products = (means + means[:, None] - means.mean() - squares) / 2

    basis = _leading_subspace(products)
    variances, axes = np.linalg.eigh(basis.T @ (products @ basis))
    points = np.zeros((len(distances), 2))
    leading = (basis @ axes * np.sqrt(variances.clip(min=0)))[:, :-3:-1]
    points[:, : leading.shape[1]] = leading
    # An axis has no direction of its own. This keeps the map from flipping as the text is edited.
    return points * np.where(points[0] > 0, -1, 1)


def _leading_subspace(matrix: Floats) -> Floats:
    """Find a small orthonormal basis that holds the two leading eigenvectors.

    Only two are wanted, and finding all 500 takes a browser most of a second.
    """
    size = len(matrix)
    if size <= 3 * KRYLOV_STEPS:
        return np.eye(size)
    block = basis = np.linalg.qr(np.sin(np.outer(np.arange(1.0, size + 1) ** 2, [1, 2])))[0]
    for _ in range(KRYLOV_STEPS):
        block = matrix @ block
        # One pass of Gram-Schmidt leaves rounding error that the next steps would magnify.
        for _ in range(2):
            block = np.linalg.qr(block - basis @ (basis.T @ block))[0]
        basis = np.hstack([basis, block])
    return np.linalg.qr(basis)[0]
