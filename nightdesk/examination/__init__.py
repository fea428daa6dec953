"""What `nightdesk doctor` looks at."""
