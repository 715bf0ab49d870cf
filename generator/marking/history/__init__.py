"""Why a total is what it is, in words."""
