"""Checks of 1ers Contacts maps and Secret Files."""
