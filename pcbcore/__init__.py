"""Find defects on bare circuit boards."""
