"""What `up` and `serve` do around the services: start them, announce them and stop them."""
