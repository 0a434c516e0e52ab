"""hashlib's BLAKE2b, without the 4 MB of OpenSSL that hashlib loads for its other functions."""

try:
    from _blake2 import blake2b
except ImportError:  # a Python that keeps it elsewhere
    from hashlib import blake2b

__all__ = ["blake2b"]
