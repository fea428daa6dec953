"""What keeps a service stepping, and shows that it is: queues, leases, probes and logs."""
