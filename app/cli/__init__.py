"""The `tapis` command. Internal: its contract is its options and its exit codes."""
