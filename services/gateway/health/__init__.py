"""What is wrong with the wire, and why."""
