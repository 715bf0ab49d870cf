"""What the exercises on state-space search share."""
