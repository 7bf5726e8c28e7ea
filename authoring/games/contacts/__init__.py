"""1ers Contacts: how its documents are read, printed, shown, balanced, started and imported."""
