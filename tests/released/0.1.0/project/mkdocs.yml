site_name: Harbor Watch
plugins:
  - rulewright:
      options:
        harbor: {tide: high}
nav:
  - Harbor Watch:
      - harbor/index.md
      - harbor/rules.md
      - harbor/secrets.md
