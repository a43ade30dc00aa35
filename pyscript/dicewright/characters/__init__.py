"""Characters, their sheets and their saves."""
