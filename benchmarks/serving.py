"""A real server on loopback, and a browser's connection to it, for the benchmarks that need one."""

import json
import os
import re
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlencode

import psutil  # type: ignore[import-untyped]

REFUSED = 422


@dataclass
class Server:
    port: int
    process: Any
    organiser_link: str
    """The path that makes a public server's first organiser."""

    def family(self) -> list[Any]:
        """Its own process first, and then its workers."""
        return [self.process, *self.process.children(recursive=True)]

    def cpu_seconds(self) -> tuple[float, float]:
        """So far: of its own process, and of those that it has started."""
        own, *workers = (sum(each.cpu_times()[:2]) for each in self.family())
        return own, sum(workers)

    def megabytes(self) -> float:
        """Resident in all of its processes, with what they share counted in each."""
        return float(sum(each.memory_info().rss for each in self.family()) / 1e6)


@contextmanager
def serving(processes: int = 1, public: bool = False, data: str = "") -> Iterator[Server]:
    """A server that has said where it is. With no `data`, its folder is a new one."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = os.environ | {"DAGOR_URL": f"http://127.0.0.1:{port}" if public else ""}
    with TemporaryDirectory() as new:
        options = ["--port", str(port), "--data", data or new, "--processes", str(processes)]
        command = [sys.executable, "-m", "dagor", "serve", "--no-browser", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as run:
            try:
                said = ""
                while "Ctrl+C" not in said:
                    if not (line := run.stdout and run.stdout.readline()):
                        raise RuntimeError("The server did not start.")
                    said += line
                link = re.search(r"/enter/\S+", said)
                yield Server(port, psutil.Process(run.pid), link[0] if link else "")
            finally:
                run.terminate()


class Browser:
    """One connection, with its cookies."""

    def __init__(self, port: int, first_page: str = "/") -> None:
        self.connection = HTTPConnection("127.0.0.1", port)
        self.cookies = SimpleCookie()
        self.call(first_page)

    def headers(self) -> dict[str, str]:
        cookies = {name: each.value for name, each in self.cookies.items()}
        return {
            "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
            "X-CSRFToken": cookies.get("dagor_csrf", ""),
        }

    def call(self, path: str, body: dict[str, Any] | None = None) -> Any:
        """The answer, read as JSON if it is that; or None if the rules refuse."""
        return self._send(path, None if body is None else json.dumps(body), "application/json")

    def submit(self, path: str, **fields: str) -> Any:
        """Fill in a form, and follow where that leads."""
        return self._send(path, urlencode(fields), "application/x-www-form-urlencoded")

    def _send(self, path: str, text: str | None, kind: str) -> Any:
        request = "POST" if text else "GET", path, text, self.headers() | {"Content-Type": kind}
        response = None
        with suppress(ConnectionError):  # The server closes a connection that has been idle.
            self.connection.request(*request)
            response = self.connection.getresponse()
        if response is None:
            self.connection.close()
            self.connection.request(*request)
            response = self.connection.getresponse()
        content = response.read()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        if response.status == REFUSED:
            return None
        if response.status >= 400:
            raise RuntimeError(f"{path}: {content.decode()}")
        if onward := response.headers["Location"]:
            return self.call(onward)
        is_json = response.headers.get_content_type() == "application/json"
        return json.loads(content) if is_json else content.decode()


def percentile(times: list[float], share: float) -> float:
    """By nearest rank."""
    return sorted(times)[min(int(share * len(times)), len(times) - 1)]
