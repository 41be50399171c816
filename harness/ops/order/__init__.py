"""Order and sets: sorting, selecting by rank, running extremes, and distinct values."""
