"""Traces and positions as placed shapes and labels, in points."""
