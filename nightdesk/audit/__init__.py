"""Audit by replay: everything here is worked out from the log, or from an export of it."""
