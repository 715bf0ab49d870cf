"""The version of poda, which every record names."""

RELEASE = "1.2.0"
