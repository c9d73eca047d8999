"""Skills from and for other libraries."""
