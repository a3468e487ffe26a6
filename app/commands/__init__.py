"""One module for each subcommand of `renso`."""
