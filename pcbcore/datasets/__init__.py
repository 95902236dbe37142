"""Where boards come from, how they are stored, and how they are split."""
