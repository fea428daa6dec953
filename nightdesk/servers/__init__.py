"""Finds or fetches NATS and Redis, and keeps them running for a data folder."""
