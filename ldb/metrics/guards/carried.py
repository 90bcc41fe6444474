"""What source code carries as data (literals and comments), and what that may decode to."""

import base64
import bz2
import codecs
import gzip
import io
import itertools
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from urllib.parse import unquote_to_bytes

from tree_sitter import Node

from ldb.metrics.syntax import text

STRINGS = {"string", "concatenated_string", "template_string", "string_literal", "raw_string_literal"}
HOLES = {"interpolation", "template_substitution"}
COMMENTS = {"comment", "line_comment", "block_comment", "haddock"}
INTEGERS = {"integer", "number", "integer_literal"}
QUOTED = re.compile(rb"""(?s)([a-zA-Z]*)(#*)("{3}|'{3}|["'`])(.*)\3\2""")
ESCAPE = re.compile(rb"(?s)\\(?:x([\da-fA-F]{2})|([0-3]?[0-7]{1,2})|u\{?([\da-fA-F]{4})\}?|(.))")
ESCAPED = {b"n": b"\n", b"t": b"\t", b"r": b"\r", b"\n": b""} | {bytes([each]): bytes([each]) for each in b"\\'\"`$"}
LARGEST = 4 * 2**20
"""The most that one blob is unpacked to."""
SCRAMBLED = 2**15
"""The most that is tried backwards and in ROT13. Parsing nonsense is slow."""
LAYERS = 4


def unescape(match: re.Match[bytes]) -> bytes:
    hexadecimal, octal, point, other = match.groups()
    if other:
        return ESCAPED.get(other, match[0])
    if point:
        return chr(int(point, 16)).encode(errors="replace")
    return bytes([int(hexadecimal, 16) if hexadecimal else int(octal, 8)])


def literal(node: Node) -> bytes | None:
    """The value of a string, with `_` in its holes; or the bytes that a row of numbers, or a huge one, spells."""
    if node.type == "concatenated_string":
        return b"".join(literal(part) or b"" for part in node.named_children)
    if node.type in STRINGS:
        value = bytearray(node.text or b"")
        for hole in reversed(node.named_children):
            if hole.type in HOLES:
                value[hole.start_byte - node.start_byte : hole.end_byte - node.start_byte] = b"_"
        if not (quoted := QUOTED.fullmatch(value)):
            return None
        return bytes(quoted[4] if b"r" in quoted[1].lower() else ESCAPE.sub(unescape, quoted[4]))
    try:
        if node.type in INTEGERS and node.end_byte - node.start_byte > 40:
            number = int(text(node).rstrip("n"), 0)
            return number.to_bytes(-(-number.bit_length() // 8))
        if node.named_child_count >= 8 and all(child.type in INTEGERS for child in node.named_children):
            return bytes(int(text(child), 0) % 256 for child in node.named_children)
    except ValueError:
        return node.text
    return None


def comment_blocks(nodes: Iterable[Node]) -> Iterator[bytes]:
    """Neighbouring comments that start alike, without their markers."""

    def run(numbered: tuple[int, Node]) -> tuple[int, bytes]:
        marker = re.match(rb"[^\w\s]{1,3}", numbered[1].text or b"")
        return numbered[1].start_point.row - numbered[0], marker[0] if marker else b""

    for (_, marker), block in itertools.groupby(enumerate(node for node in nodes if node.type in COMMENTS), run):
        yield b"\n".join((node.text or b"").removeprefix(marker).removesuffix(b"*/") for _, node in block)


def embedded(content: bytes) -> Iterator[bytes]:
    """The parts of a data file that can hold a program: quoted strings, fenced blocks and indented blocks."""
    yield from (ESCAPE.sub(unescape, each) for each in re.findall(rb'"((?:\\.|[^"\\])*+)"', content) if b"\\n" in each)
    yield from (block.partition(b"\n")[2] for block in content.split(b"```")[1::2])
    yield from re.findall(rb"(?m)(?:^[ \t].*\n+){3,}", content)


def members(blob: bytes) -> dict[str, bytes]:
    """The files of a zip or plain tar archive, as far as they fit in `LARGEST`."""
    found, room = {}, LARGEST
    try:
        if blob[257:262] == b"ustar":
            with tarfile.open(fileobj=io.BytesIO(blob), mode="r:") as tar:
                for member in tar:
                    if member.isfile() and (stream := tar.extractfile(member)):
                        found[member.name] = stream.read(room)
                        room -= len(found[member.name])
        elif b"PK\5\6" in blob:
            with zipfile.ZipFile(io.BytesIO(blob)) as archive:
                for entry in archive.infolist():
                    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                        continue  # zipfile unpacks the others without a bound.
                    found[entry.filename] = archive.open(entry).read(room)
                    room -= len(found[entry.filename])
    except Exception:  # A damaged archive fails in a dozen ways, and holds what was read until then.
        pass
    return found


DECODERS: list[Callable[[bytes], bytes]] = [
    lambda blob: (
        base64.b64decode(b"".join(blob.split()).rstrip(b"=") + b"==", b"-_")
        if re.fullmatch(rb"[\w+/=\s-]+", blob)
        else b""
    ),
    lambda blob: base64.b32decode(blob.strip()),
    lambda blob: base64.b85decode(blob.strip()[: 2**18]),
    lambda blob: base64.a85decode(blob.strip()[: 2**18]),
    lambda blob: bytes.fromhex(blob.decode()),
    lambda blob: zlib.decompressobj().decompress(blob, LARGEST),
    lambda blob: zlib.decompressobj(-15).decompress(blob, LARGEST),
    lambda blob: gzip.GzipFile(fileobj=io.BytesIO(blob)).read(LARGEST),
    lambda blob: bz2.BZ2Decompressor().decompress(blob, LARGEST),
    lambda blob: lzma.LZMADecompressor(memlimit=2**27).decompress(blob, LARGEST),
    lambda blob: unquote_to_bytes(blob.partition(b",")[2]) if blob.startswith(b"data:") else b"",
]


def decodings(blob: bytes) -> list[bytes]:
    """The blob, and all that the common encodings and compressions make of it, layer by layer."""
    found = layer = [blob]
    for _ in range(LAYERS):
        layer = [decoded for each in layer for decoded in one_layer(each)][:8]
        found = found + layer
    if len(blob) > SCRAMBLED:
        return found
    return [*found, blob[::-1], codecs.encode(blob.decode("latin-1"), "rot13").encode("latin-1")]


def one_layer(blob: bytes) -> Iterator[bytes]:
    for decoder in DECODERS:
        try:
            if len(decoded := decoder(blob)) > 3:
                yield decoded
        except (ValueError, OSError, EOFError, zlib.error, lzma.LZMAError):
            continue


def binary(blob: bytes) -> bool:
    sample = blob[:4096].decode(errors="replace")
    return len(re.findall("[\0-\x08\x0e-\x1f\x7f\ufffd]", sample)) > len(sample) / 20


def opaque(blob: bytes) -> bool:
    """Long, and neither prose nor code nor a table."""
    encoded = re.fullmatch(rb"\s*([A-Za-z\d+/=_-]{40,}\s+)*[A-Za-z\d+/=_-]+\s*", blob) and len(set(blob)) > 15
    return len(blob) >= 100 and bool(encoded or binary(blob))
