"""Starting other processes so that none outlives this one."""
