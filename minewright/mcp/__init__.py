"""A Model Context Protocol server, through which an assistant follows and steers a run."""
