"""Turns a selected story into a checked dispatch."""
