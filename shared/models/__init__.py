"""Every call to a model: who allows it, what it may cost, and what came back."""
