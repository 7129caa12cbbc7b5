"""The argument checks, limits and measures of work that several subjects share."""
