"""Private: the contract that every game fulfils."""
