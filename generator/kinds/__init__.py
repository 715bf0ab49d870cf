"""A folder per family of exercises: options, typed instance, sampler, parts and practice steps."""
