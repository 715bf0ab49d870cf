"""Pictures of pages, read into codes and ticks."""
