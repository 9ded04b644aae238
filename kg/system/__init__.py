"""What kg needs from the operating system: safe writes, worker processes, progress."""
