"""Sources to items to stories to candidates. Alone reads the open web."""
