"""The arithmetic that rolls, sheets and fights share."""
