"""What the box keeps on its flash."""
