"""Writes the charter, keeps the cadence and judges the desk."""
