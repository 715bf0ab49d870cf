"""All that a kind lacks, found by using it as the commands do."""
