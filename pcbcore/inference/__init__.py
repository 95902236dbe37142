"""The one path from an image to boxes."""
