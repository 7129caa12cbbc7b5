"""The {calculator} directive, and the fields of each form."""
