"""The experiment that picks the design of memory."""
