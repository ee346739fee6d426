"""The back ends of the fight tracker and the makers' ledger."""
