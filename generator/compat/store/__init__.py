"""Stores of marks in an earlier format. They are upgraded with marking's own rules, so this is above the ledger."""
