"""The procedures: the rolls that need no character sheet and no fight."""
