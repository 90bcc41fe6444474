"""Runs the stages that the store lacks, as the samples of one Inspect task."""
