"""What the commands do, for programs. docs/api.md describes it."""
