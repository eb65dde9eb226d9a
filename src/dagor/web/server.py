"""Starting the table: the port, the processes, what the terminal says, and the browser."""

import contextlib
import socket
import sys
import webbrowser
from functools import partial
from pathlib import Path
from threading import Thread

import segno
import uvicorn
from django.conf import settings
from django.db import connection
from uvicorn.supervisors import Multiprocess

from dagor.core.errors import BadInput
from dagor.web.addresses import EVERY_INTERFACE, absolute, origin
from dagor.web.asgi import application
from dagor.web.database import data_folder, opened
from dagor.web.protocol import Protocol
from dagor.web.safekeeping.backups import require_served
from dagor.web.webhooks import chat_targets


def serve(host: str, port: int, data: Path | None, open_browser: bool, processes: int = 1) -> None:
    """Serve the table until interrupted. Port 0 takes any free port.

    Games are kept in `data`, or else in the user's data folder. Raises `BadInput` if the address,
    the folder or a setting in the environment cannot be used.
    """
    folder = data_folder(data)
    chat_targets()  # A bad address is refused now, and not by each server process.
    with _listen(host, port) as listener, contextlib.ExitStack() as serving:
        port = listener.getsockname()[1]
        serving.enter_context(opened(folder, host, port))
        first_page = _announce(folder, host, port)
        connection.close()
        if open_browser:
            # A browser that runs in the terminal does not return until it is closed.
            Thread(target=webbrowser.open, args=[first_page], daemon=True).start()
        config = uvicorn.Config(
            partial(application, folder, host, port),
            factory=True,
            workers=processes,
            lifespan="on",
            http=Protocol,
            ws="none",
            log_level="warning",
            timeout_graceful_shutdown=3,
            timeout_worker_healthcheck=60,
        )
        with contextlib.suppress(KeyboardInterrupt):
            if processes == 1:
                uvicorn.Server(config).run(sockets=[listener])
            else:
                Multiprocess(config, sockets=[listener]).run()


def recover(name: str | None, host: str, port: int, data: Path | None) -> None:
    """Print a link at which a player, or else the only organiser, chooses a new password."""
    folder = data_folder(data)
    require_served(folder)
    with opened(folder, host, port):
        from dagor.web.accounts.terminal import recovery_link

        player, path = recovery_link(name)
    print(f"While Dagor is running, {player.name} can choose a new password, once, at")
    print(absolute(path))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, OverflowError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise BadInput(
            f"Cannot serve on {host}, port {port}: {cause}. Choose another with --host or --port."
        ) from error
    # Connections inherit this. Without it each answer on a kept connection waits some 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(folder: Path, host: str, port: int) -> str:
    """Say where the server is. Returns the page for a browser on this machine to open."""
    # Models cannot be imported until Django is set up.
    from dagor.web.accounts.terminal import first_organiser_link

    here = origin("127.0.0.1" if host in EVERY_INTERFACE else host, port)
    if settings.DAGOR_URL:
        print(f"Dagor is at {settings.DAGOR_URL}/ and listens on {here}/")
    else:
        print(f"Dagor is at {here}/")
        if not settings.DAGOR_PRIVATE:
            print(f"Other devices reach it at {absolute('/')}")
            _draw_code(absolute("/"))
    path = first_organiser_link()
    if path:
        print("\nTo become its organiser, open this link. It works once; keep it to yourself.")
        print(f"{absolute(path)}\n")
    on_disk = settings.DATABASES["default"]["ENGINE"].endswith("sqlite3")
    print(f"Games are saved in {folder if on_disk else 'PostgreSQL'}. Press Ctrl+C to stop.")
    sys.stdout.flush()
    return f"{settings.DAGOR_URL or here}{path or '/'}"


def _draw_code(link: str) -> None:
    if sys.stdout.isatty():
        segno.make_qr(link).terminal(compact=True, border=2)
