"""The documents of 1ers Contacts."""
