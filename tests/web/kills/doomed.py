"""The real server, forked from a process that has imported it, and ended with SIGKILL."""

import gc
import os
import re
import signal
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Timer

from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.template.loader import get_template
from django.urls import resolve

from dagor import web
from dagor.battles import thinking
from dagor.web.companies.keeping import book_for
from dagor.web.server import serve

MOMENTS = ("after a write", "after a commit", "by the clock")


def warm():
    """Whatever is loaded now, no server has to load."""
    resolve("/")
    book_for(None)
    templates = Path(web.__file__).with_name("templates")
    for file in templates.rglob("*.html"):
        get_template(file.relative_to(templates).as_posix())
    gc.freeze()


class Doomed:
    """Windows between two statements are too short to hit by the clock, so most kills are aimed."""

    def __init__(self, folder, tables, moment, chance, real_workers):
        self.tables, self.moment = tables, moment
        self.left = chance.randint(1, 14 if moment == "after a write" else 3)
        connection.close()
        if connection.vendor == "postgresql":
            connection.close_pool()
        sys.stdout.flush()
        said, saying = os.pipe()
        self.pid = os.fork()
        if not self.pid:
            self._serve(folder, saying, real_workers)
        os.close(saying)
        with open(said, encoding="utf-8") as lines:
            self.port = int(re.search(r"127\.0\.0\.1:(\d+)/", next(lines))[1])
            next(line for line in lines if "Ctrl+C" in line)
        self._timer = Timer(chance.uniform(0, 0.4), os.kill, [self.pid, signal.SIGKILL])

    def _serve(self, folder, saying, real_workers):
        try:
            os.dup2(saying, sys.stdout.fileno())
            if not real_workers:
                # Workers never touch the database, and starting one costs more than all the rest.
                thinking.pool = ThreadPoolExecutor
            if self.moment != "by the clock":
                self._aim()
            serve("127.0.0.1", 0, folder, False)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)

    def _aim(self):
        written = re.compile(rf'(INSERT INTO|UPDATE|DELETE FROM) "?{self.tables}')
        commit, writing = BaseDatabaseWrapper.commit, set()

        def count(moment):
            self.left -= moment == self.moment
            if self.left <= 0:
                os.kill(os.getpid(), signal.SIGKILL)

        def watch(execute, sql, params, many, context):
            done = execute(sql, params, many, context)
            if written.match(sql):
                writing.add(context["connection"])
                count("after a write")
            return done

        def watched_commit(connection):
            commit(connection)
            if connection in writing:
                writing.remove(connection)
                count("after a commit")

        def on_connecting(connection, **_):
            connection.execute_wrappers[:] = [watch]

        BaseDatabaseWrapper.commit = watched_commit
        connection_created.connect(on_connecting, weak=False)

    def start_the_clock(self):
        if self.moment == "by the clock":
            self._timer.start()

    def wait(self):
        """It must have ended by SIGKILL, and not of itself."""
        if self._timer.is_alive():
            self._timer.join()
        assert os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1]) == -signal.SIGKILL

    def kill(self):
        self._timer.cancel()
        os.kill(self.pid, signal.SIGKILL)
        self.wait()
