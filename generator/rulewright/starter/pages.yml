# Publishes the site and its books. In the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

env:
  # The git URL that Rulewright is installed from. End it in @TAG or @COMMIT to stay on one version.
  RULEWRIGHT_URL: ${{ vars.RULEWRIGHT_URL }}

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Pango
        run: sudo apt-get update && sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - name: Install Rulewright
        run: pip install "git+${RULEWRIGHT_URL:?Set RULEWRIGHT_URL in this file, or as a repository variable}"
      - name: Build
        run: rulewright build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
