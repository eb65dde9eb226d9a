"""Uses an installed Dagor as a player would, from an empty folder, with only the standard library.

python tests/builds/smoke.py compiled|interpreted

It fails unless Dagor is of the build that is named. cibuildwheel runs it on every wheel.
"""

import json
import os
import re
import subprocess
import sys
import sysconfig
from http.cookiejar import CookieJar
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

DAGOR = Path(sysconfig.get_path("scripts"), "dagor")
ENVIRONMENT = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHONPATH", "DAGOR_"))}
PATIENCE = 300  # seconds, which only a failure uses up


def use_the_commands(folder, build):
    def run(command):
        arguments = [DAGOR, *command.split()]
        return subprocess.check_output(arguments, cwd=folder, env=ENVIRONMENT, timeout=PATIENCE)

    tally = json.loads(run("simulate denethors-madness --games 2 --workers 2 --seed 1 --json"))
    found = "compiled" if tally["compiled"] else "interpreted"
    if found != build:
        sys.exit(f"This Dagor is {found}, and should be {build}.")
    assert sum(tally["wins"].values()) + tally["draws"] == 2
    run("company new rohan --example --out riders.yaml")
    run("company print riders.yaml --out riders.pdf")
    assert (folder / "riders.pdf").read_bytes().startswith(b"%PDF")


def use_the_pages(folder):
    serve = [sys.executable, "-m", "dagor", "serve", "--port=0", "--data=data", "--no-browser"]
    with subprocess.Popen(serve, cwd=folder, env=ENVIRONMENT, stdout=subprocess.PIPE) as server:
        try:
            address = re.search(rb"http://127.0.0.1:\d+", server.stdout.readline())[0]
            visit(Browser(address.decode()))
        finally:
            server.terminate()


class Browser:
    def __init__(self, address):
        self.address, self.cookies = address, CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    def read(self, path, body=None):
        token = "".join(each.value for each in self.cookies if each.name == "dagor_csrf")
        headers = {"X-CSRFToken": token, "Content-Type": "application/json"}
        request = Request(self.address + path, body and json.dumps(body).encode(), headers)
        with self.opener.open(request, timeout=PATIENCE) as answer:
            return answer.read()


def visit(browser):
    files = re.findall(r'"(/static/[^"]+)"', browser.read("/").decode())
    assert {"css", "js", "svg"} <= {name.rpartition(".")[2] for name in files}
    assert all(browser.read(name) for name in files)

    wish = {"scenario": "denethors-madness", "side": "good", "opponent": "quick"}
    game = f"/api/games/{json.loads(browser.read('/api/games', wish))['id']}"
    browser.read(f"{game}/seats", {"seats": [0], "to": "bot"})
    state = json.loads(browser.read(game))["state"]
    while state["result"] is None:
        assert state["due"], "The bots have stopped playing."
        state = json.loads(browser.read(f"{game}?after={state['revision']}&wait=true"))["state"]


if __name__ == "__main__":
    [wanted] = sys.argv[1:]
    with TemporaryDirectory(suffix=" Éomer", ignore_cleanup_errors=True) as empty:
        use_the_commands(Path(empty), wanted)
        use_the_pages(Path(empty))
    print(f"Dagor works, {wanted}, on Python {sys.version.split()[0]}.")
