"""What was printed for whom: exam.json, layout.json and the page codes."""
