"""What kg needs from the operating system, and the ways in which systems differ."""
