"""Where agents and tests run: the bubblewrap provider, environments, and moving files in and out."""
