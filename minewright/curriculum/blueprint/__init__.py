"""Blueprints: their files, their materials, and where and in what batches they are built."""
