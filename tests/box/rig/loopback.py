"""HTTP to the editor from inside the guest, which has no network but its loopback."""

import json
import re


class Loopback:
    def __init__(self, guest):
        self._guest = guest
        self._cookie = ""

    def request(self, line, body=None):
        """The body of a good answer to a line such as "GET /"."""
        sent = json.dumps(body) if body else ""
        (self._guest.share / "request").write_text(
            f"{line} HTTP/1.0\r\nHost: 127.0.0.1\r\nX-Curio: 1\r\nCookie: {self._cookie}\r\n"
            f"Content-Length: {len(sent)}\r\n\r\n{sent}")
        self._guest.shell("exec 3<>/dev/tcp/127.0.0.1/80; cat /mnt/request >&3; cat <&3 >/mnt/answer")
        head, answer = (self._guest.share / "answer").read_bytes().split(b"\r\n\r\n", 1)
        assert head.split()[1] == b"200", answer
        if cookie := re.search(r"Set-Cookie: ([^;]+)", head.decode()):
            self._cookie = cookie[1]
        return answer
