"""Indexes what was filed and argued, and answers recall requests."""
