"""The scenario editor. A draft is a scenario in the form of its file, which may have faults."""
