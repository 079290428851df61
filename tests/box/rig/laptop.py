"""HTTP to the box's editor, over the private network that QEMU gives its cable."""

import http.client
import json
import socket

BOX_ADDRESS = "10.0.2.15"  # the first that QEMU's DHCP server gives


class Laptop:
    def __init__(self, guest):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        guest.monitor("human-monitor-command",
                      **{"command-line": f"hostfwd_add tcp:127.0.0.1:{self._port}-{BOX_ADDRESS}:80"})
        self._cookie = ""

    def request(self, line, body=None):
        """The body of a good answer to a line such as "GET /"."""
        connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=300)
        connection.request(*line.split(), json.dumps(body) if body else None,
                           {"Host": BOX_ADDRESS, "X-Curio": "1", "Cookie": self._cookie})
        response = connection.getresponse()
        answer = response.read()
        assert response.status == 200, answer
        self._cookie = response.headers.get("Set-Cookie", self._cookie).split(";")[0]
        return answer
