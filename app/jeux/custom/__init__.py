"""Games that other people write: what they declare, and how that becomes a `PartieCommune`."""
