"""Two replicas of everything, a client that polls, and a seeded run of faults."""
