"""A run of `poda exam`, `preview` or `moodle`, from its request to its files."""
