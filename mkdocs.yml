site_name: Rulewright
site_description: Rules, dice and books for FORCE 9 and Orangeview Universe.

plugins:
  - rulewright

# Each game's chapters are printed in this order.
nav:
  - Home: index.md
  - FORCE 9:
      - force9/index.md
      - force9/setting.md
      - force9/characters.md
      - force9/rules.md
      - force9/combat.md
      - force9/equipment.md
      - force9/vehicles.md
      - force9/opponents.md
      - force9/advancement.md
      - force9/running.md
      - force9/missions.md
      - force9/adventure.md
      - force9/campaign.md
      - force9/sites.md
      - force9/odds.md
      - force9/reference.md
      - force9/rulings.md
      - force9/glossary.md
      - force9/credits.md
  - Orangeview:
      - orangeview/index.md
      - orangeview/setting.md
      - orangeview/characters.md
      - orangeview/rules.md
      - orangeview/combat.md
      - orangeview/damage.md
      - orangeview/vehicles.md
      - orangeview/equipment.md
      - orangeview/opponents.md
      - orangeview/advancement.md
      - orangeview/running.md
      - orangeview/missions.md
      - orangeview/adventure.md
      - orangeview/odds.md
      - orangeview/reference.md
      - orangeview/rulings.md
      - orangeview/glossary.md
      - orangeview/credits.md
  - Manual:
      - manual/index.md
      - manual/playing.md
      - manual/characters.md
      - manual/lab.md
      - manual/printing.md
      - manual/homebrew.md
      - manual/tutorial.md
      - manual/importing.md
      - manual/data.md
      - manual/spreadsheets.md
      - manual/packages.md
      - manual/languages.md
      - manual/diagrams.md
      - manual/chapters.md
      - manual/publishing.md
      - manual/commands.md
      - manual/dice.md
      - manual/tables.md
      - manual/python.md
      - manual/architecture.md
      - manual/performance.md
