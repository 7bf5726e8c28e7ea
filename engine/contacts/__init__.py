"""1ers Contacts: an Alien moves in secret across a hex map, camps once a day and tries to finish a mission."""
