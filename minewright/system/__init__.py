"""What every package stands on: files, options, the terminal and Node."""
