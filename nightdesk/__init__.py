"""The command line: starts servers and services."""
