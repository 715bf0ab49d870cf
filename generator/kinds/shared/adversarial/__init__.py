"""What the exercises on minimax and alpha-beta share."""
