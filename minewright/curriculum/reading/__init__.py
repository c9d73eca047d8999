"""Goals as people type them."""
