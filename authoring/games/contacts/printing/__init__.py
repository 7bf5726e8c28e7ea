"""The printed pages of 1ers Contacts."""
