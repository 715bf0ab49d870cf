"""Whether a number lies in an interval."""


def holds(span, x):
    return span.low < x < span.high or (span.has_low and x == span.low) or (span.has_high and x == span.high)
