"""Keeping data safe: backups, restoring, upgrades, and what a failure must not lose or repeat."""
