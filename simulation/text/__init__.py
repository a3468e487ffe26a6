"""From typed text to tokens, phrases and clauses."""
