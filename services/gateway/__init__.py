"""Projects the log into Redis and serves it over HTTP."""
