"""Models and the harnesses that drive them. Importing any module here imports Inspect."""
