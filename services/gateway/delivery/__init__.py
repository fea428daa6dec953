"""Sends dispatches on, through Apprise, where the operator has allowed it."""
