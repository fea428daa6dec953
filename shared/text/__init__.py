"""Pure rules about wording: sentences, figures, dates, and what of a report a brief can use."""
