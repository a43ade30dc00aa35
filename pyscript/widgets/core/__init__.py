"""What every widget uses: the DOM, storage, controls and addresses."""
