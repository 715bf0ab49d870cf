"""What tic-tac-toe and connect four share."""
