"""A romlist reader that passes as it is. Replace its body with a call to your own, and give
whichever fields yours reads.

arcwalk verify -- python3 reader.py

On Windows, write python for python3.
"""

import struct
from collections.abc import Iterator

from arcwalk import serve


class Reader:
    def read_payload(self, payload: bytes) -> Iterator[dict[str, object]]:
        at = 0
        while at < len(payload):
            kind, words, *position, unique = struct.unpack_from(">hB5x3fI", payload, at)
            record = payload[at : at + 4 * words]
            if words < 6 or len(record) < 4 * words:
                raise ValueError(f"the record at byte {at} has a bad length")
            entry: dict[str, object] = {"type": kind, "id": unique, "position": position}
            if kind == 0x6E and words >= 13:
                action, curve_type, flags, *links = struct.unpack_from(">BBxB4i", record, 0x18)
                curve = {"type": curve_type, "action": action, "flags": flags, "links": links}
                entry["curve"] = curve
            yield entry
            at += len(record)


serve(Reader)
