"""Models and the harnesses that drive them."""
