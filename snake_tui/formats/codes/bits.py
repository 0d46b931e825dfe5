"""Numbers, bytes and text in as few bits as is simple. Reading past the end raises `ValueError`."""

_ENCODINGS = ("utf-8", "utf-16-be")  # Hangul is shorter in the second.
LONGEST_NUMBER = 70  # In bits.


class Writer:
    def __init__(self) -> None:
        self._parts: list[str] = []

    def fixed(self, value: int, width: int) -> None:
        self._parts.append(f"{value:0{width}b}")

    def number(self, value: int, usual_width: int = 0) -> None:
        """An exponential Golomb code. A value that fits `usual_width` takes one bit more."""
        shifted = value + (1 << usual_width)
        self.fixed(shifted, 2 * shifted.bit_length() - usual_width - 1)

    def data(self, data: bytes) -> None:
        self.number(len(data), 3)
        self._parts += (f"{byte:08b}" for byte in data)

    def text(self, text: str) -> None:
        shortest = min(_ENCODINGS, key=lambda encoding: len(text.encode(encoding)))
        self.fixed(_ENCODINGS.index(shortest), 1)
        self.data(text.encode(shortest))

    def finish(self) -> bytes:
        bits = "".join(self._parts)
        count = -(-len(bits) // 8)
        return int(bits.ljust(8 * count, "0"), 2).to_bytes(count)


class Reader:
    def __init__(self, data: bytes) -> None:
        self._bits, self._at = "".join(f"{byte:08b}" for byte in data), 0

    def fixed(self, width: int) -> int:
        start, self._at = self._at, self._at + width
        if self._at > len(self._bits):
            raise ValueError("past the end")
        return int(self._bits[start : self._at] or "0", 2)

    def number(self, usual_width: int = 0) -> int:
        zeros = self._bits.index("1", self._at, self._at + LONGEST_NUMBER) - self._at
        return self.fixed(2 * zeros + usual_width + 1) - (1 << usual_width)

    def data(self) -> bytes:
        count = self.number(3)
        return self.fixed(8 * count).to_bytes(count)

    def text(self) -> str:
        encoding = _ENCODINGS[self.fixed(1)]
        return self.data().decode(encoding)
