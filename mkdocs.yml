site_name: Crux Rules
strict: true

theme:
  name: material
  custom_dir: overrides/theme
  favicon: icons/icon.svg
  font: false

plugins:
  - crux:
      house_rules: house-rules.yml

validation:
  links:
    # The build checks links in the finished site, where it can see the files that it adds.
    not_found: ignore
    anchors: ignore

markdown_extensions:
  - abbr
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.mark
  - pymdownx.superfences
  - pymdownx.tabbed:
      alternate_style: true
  - pymdownx.tasklist:
      custom_checkbox: true
  - pymdownx.tilde:
      # In notes, ~ means "about".
      subscript: false
  - sane_lists

# A page that is not listed here is added to the menu, by its folder.
nav:
  - index.md
  - sheet.md
  - screen.md
  - GM Tools:
      - gm-tools/index.md
      - gm-tools/plunder.md
      - gm-tools/enchanted-items.md
      - gm-tools/ships-and-sailing.md
      - gm-tools/mass-combat.md
      - gm-tools/calling-for-tests.md
      - gm-tools/fantasy-races.md
      - gm-tools/minor-npcs.md
      - gm-tools/epic-characters.md
      - gm-tools/quick-reference.md
  - The Basics:
      - basics/index.md
      - basics/tests.md
      - basics/shaping.md
      - basics/characters.md
      - basics/talents.md
      - basics/improvement.md
      - basics/combat.md
      - basics/weapons.md
      - Adventuring:
          - basics/skills.md
          - basics/healing.md
          - basics/survival.md
          - basics/travel.md
          - basics/hazards.md
          - basics/poison.md
          - basics/load.md
          - basics/prices.md
      - More Shaping:
          - basics/forms.md
          - basics/shaping-effects.md
          - basics/summons.md
  - The Core Game:
      - core-game/index.md
      - core-game/game-time.md
      - core-game/skill-roll.md
      - core-game/luck.md
      - core-game/fatigue.md
      - core-game/opposed-contests.md
      - core-game/breaking-things.md
      - core-game/at-the-table.md
      - core-game/quick-reference.md
  - Bestiary:
      - bestiary/index.md
      - bestiary/using-creatures.md
      - bestiary/animals.md
      - bestiary/monsters.md
      - bestiary/nymphs.md
      - bestiary/spirits.md
      - bestiary/undead.md
  - Calculators:
      - calculators/index.md
      - calculators/test.md
      - calculators/attack.md
      - calculators/encounter.md
      - calculators/enchantment.md
      - calculators/plunder.md
      - calculators/ship.md
      - calculators/voyage.md
      - calculators/naval.md
      - calculators/battle.md
      - calculators/character.md
      - calculators/npc.md
      - calculators/adventure.md
      - calculators/core-roll.md
      - calculators/core-fatigue.md
      - calculators/core-luck.md
      - calculators/core-break.md
  - Reference:
      - glossary/index.md
      - glossary/fantasy-crux.md
      - glossary/core-game.md
      - glossary/a-z.md
      - two-games.md
      - rulings.md
      - credits.md
  - Manual:
      - manual/index.md
      - At the table:
          - manual/sheet.md
          - manual/reading.md
          - manual/search.md
          - manual/offline.md
          - manual/screen.md
          - manual/fights.md
      - For owners:
          - manual/hosting.md
          - manual/own-pages.md
          - manual/house-rules.md
          - manual/examples.md
      - For developers:
          - manual/scripting.md
          - manual/extending.md
          - manual/design.md
          - manual/performance.md
