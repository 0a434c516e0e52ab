"""The files of shipped tables: named arrays of whole numbers, most of which are small.

A table without saved throws is nearly the product of two thin matrices. Its file holds those,
and by how many steps each rounded value differs from their product. The chances of the bonus
need not be as exact, and are the two matrices alone.
"""

import mmap
import zlib
from collections.abc import Iterator
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray

from yatzy.strategy.solving.arrays import Floats, Ints

Arrays = dict[str, Ints]

STEP = 1 / 512  # in points; a packed value is off by half of it at most
_START_STEP = 2**-16
_RANK = 160
_FACTOR_STEP = 4 * STEP
_ROWS_AT_ONCE = 256


def rounded(values: Floats, step: float) -> Ints:
    return np.asarray(np.rint(values / step), np.int32)


def factorise(values: Floats) -> Arrays:
    exact = values.astype(float)
    squares, vectors = np.linalg.eigh(exact.T @ exact)
    sizes, vectors = np.sqrt(squares[-_RANK:].clip(1)), vectors[:, -_RANK:]
    # Both factors are scaled by their size, so that one step matters as much as the next.
    # That size is divided out again as a power of two, which no processor has to round.
    shifts = np.rint(np.log2(sizes * STEP / _FACTOR_STEP**2)).astype(np.int32)
    return {
        "rows": rounded((exact @ vectors).T, _FACTOR_STEP),
        "columns": rounded(np.ldexp(vectors, shifts).T, STEP / _FACTOR_STEP),
        "shifts": shifts,
    }


def pack_table(values: Floats, start: int) -> Arrays:
    """The value at the flat index `start` is kept whole: it is quoted as the perfect score."""
    exact, factors = values.astype(float), factorise(values)
    whole = np.array([start, round(exact.flat[start] / _START_STEP)])
    product = np.vstack([part for _, part in _product(factors)])
    return factors | {"rest": rounded(exact, STEP) - product, "start": whole}


def unpack_table(arrays: Arrays) -> Floats:
    # Mapped, it goes back to the system with its advisor. The allocator would keep the room.
    memory = mmap.mmap(-1, 4 * arrays["rest"].size)
    values: Floats = np.frombuffer(memory, np.float32).reshape(arrays["rest"].shape)
    for rows, product in _product(arrays):
        values[rows] = (product + arrays["rest"][rows]) * STEP
    start, steps = arrays["start"].tolist()
    values.flat[start] = steps * _START_STEP
    return values


def product_at(factors: Arrays, places: Ints) -> Floats:
    """The values at these flat indexes, as nearly as the factors alone give them."""
    rows, columns = np.divmod(places, factors["columns"].shape[1])
    scaled = np.ldexp(factors["columns"][:, columns].astype(float), -factors["shifts"][:, None])
    return np.asarray((factors["rows"][:, rows] * scaled).sum(axis=0) * STEP)


def _product(factors: Arrays) -> Iterator[tuple[slice, Ints]]:
    """The factors' product in steps, some rows at a time. It is exact on every machine."""
    rows = factors["rows"].T.astype(float)
    columns = np.ldexp(factors["columns"].astype(float), -factors["shifts"][:, None])
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        part = slice(first, first + _ROWS_AT_ONCE)
        yield part, rounded(rows[part] @ columns, 1)


def write(path: Path, arrays: Arrays) -> None:
    """A zip file, for its checksums, with a member for each array: its name, then its shape."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w") as file:
        for name, array in arrays.items():
            numbers = array.astype(np.int32).ravel()
            unsigned = (numbers << 1 ^ numbers >> 31).astype("<u4")  # 0, -1, 1, -2 count up
            width = max(1, -(-int(unsigned.max(initial=0)).bit_length() // 8))
            planes = unsigned.view(np.uint8).reshape(-1, 4).T[:width]  # all low bytes, and so on
            packer = zlib.compressobj(strategy=zlib.Z_RLE)  # noise has no repeats to look for
            data = packer.compress(planes.tobytes()) + packer.flush()
            file.writestr(ZipInfo(" ".join([name, *map(str, array.shape)])), data)


def read(path: Path) -> Arrays:
    """OSError or ValueError if the file is missing or damaged."""
    arrays: Arrays = {}
    try:
        with ZipFile(path) as file:
            for member in file.namelist():
                name, *sizes = member.split()
                shape = [int(size) for size in sizes]
                data = np.frombuffer(zlib.decompress(file.read(member)), np.uint8)
                arrays[name] = _numbers(data.reshape(-1, *shape))
    except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ValueError(str(error)) from error
    return arrays


def _numbers(planes: NDArray[np.uint8]) -> Ints:
    """The numbers in these byte planes, in the narrowest type: a table has millions."""
    size = 1 << (len(planes) - 1).bit_length()
    unsigned = np.zeros(planes.shape[1:], f"u{size}")
    for place, plane in enumerate(planes):
        unsigned |= plane.astype(unsigned.dtype, copy=False) << 8 * place
    return np.asarray((unsigned >> 1 ^ -(unsigned & 1)).view(f"i{size}"))
