"""What the log's subjects fold into."""
