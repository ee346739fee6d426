"""Characters: races, characteristics, skills, armour and epic play."""
