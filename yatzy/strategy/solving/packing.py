"""The files of shipped tables: named arrays of whole numbers, most of which are small.

A table without saved throws is nearly the product of two thin matrices. Its file holds those,
and by how many steps each rounded value differs from their product. The chances of the bonus
need not be as exact, and are the two matrices alone.
"""

import zlib
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

import numpy as np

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
    return factors | {"rest": rounded(exact, STEP) - _product(factors), "start": whole}


def unpack_table(arrays: Arrays) -> Floats:
    values: Floats = np.multiply(_product(arrays) + arrays["rest"], STEP, dtype=np.float32)
    start, steps = arrays["start"]
    values.flat[start] = steps * _START_STEP
    return values


def product_at(factors: Arrays, places: Ints) -> Floats:
    """The values at these flat indexes, as nearly as the factors alone give them."""
    rows, columns = np.divmod(places, factors["columns"].shape[1])
    scaled = np.ldexp(factors["columns"][:, columns].astype(float), -factors["shifts"][:, None])
    return np.asarray((factors["rows"][:, rows] * scaled).sum(axis=0) * STEP)


def _product(factors: Arrays) -> Ints:
    """In steps. Every sum in it is exact in float64, so it is the same on every machine."""
    rows = factors["rows"].T.astype(float)
    columns = np.ldexp(factors["columns"].astype(float), -factors["shifts"][:, None])
    parts = np.split(rows, range(_ROWS_AT_ONCE, len(rows), _ROWS_AT_ONCE))
    return np.vstack([rounded(part @ columns, 1) for part in parts])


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
                planes = np.frombuffer(zlib.decompress(file.read(member)), np.uint8)
                numbers = np.zeros(shape, np.int32)
                for plane in planes.reshape(-1, *shape)[::-1]:
                    numbers <<= 8
                    numbers |= plane
                signs = -(numbers & 1)
                numbers >>= 1
                numbers ^= signs
                arrays[name] = numbers
    except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ValueError(str(error)) from error
    return arrays
