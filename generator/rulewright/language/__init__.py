"""The catalog of words that readers see: Rulewright's own for a language, with a project's laid over it."""
