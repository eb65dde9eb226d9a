#!/bin/sh
# Starts Dagor on macOS with a double click. Any arguments go to run.py.
exec python3 "$(dirname "$0")/run.py" "$@"
