"""What `minewright doctor` examines."""
