"""The class list, and which of its students a record already has."""
