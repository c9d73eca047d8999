"""What a work is, in words for a model. Code does the geometry, which models do badly."""
