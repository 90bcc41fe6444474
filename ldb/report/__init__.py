"""Turns run directories into tables, charts and pages. Knows no benchmark in particular."""
