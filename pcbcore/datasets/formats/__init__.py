"""One reader a label format. Each gives sheets, which say what a file says and know nothing of the images."""
