"""Papua's rules. The kernel is compiled, and alone decides what is legal."""
