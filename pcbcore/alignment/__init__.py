"""Bringing a reference into register with an image.

Here, as in OpenCV, a pixel's centre is at whole numbers, and a homography maps the image's pixels to the reference's.
"""
