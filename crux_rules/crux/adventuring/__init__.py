"""Life between fights: rest, travel, hazards, load, light and prices."""
