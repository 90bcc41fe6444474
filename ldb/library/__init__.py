"""LibraryDesignBench: an agent designs a library, and other agents solve problems with it."""
