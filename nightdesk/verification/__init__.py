"""Asserts the HTTP contract from outside, using none of the gateway's own code."""
