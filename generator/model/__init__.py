"""What every kind of exercise is made of: options, a problem, its parts and their fields."""
