"""Goals in words, which a model splits into parts."""
