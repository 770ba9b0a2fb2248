"""The groups, phrases and clauses of English."""
