"""What every widget stands on: the DOM, storage, controls and addresses."""
