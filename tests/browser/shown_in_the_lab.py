"""Holds the lab's figures against the engine's, for the inputs that the page shows."""

import re
from collections import Counter
from urllib.parse import parse_qsl

import dicewright
from dicewright import games
from dicewright.errors import DiceError
from dicewright.forecast import Forecast
from dicewright.probability.fraction import decimal, percent
from tests.browser.shown_odds import game_as_stored

# Loads the lab again if a tap has canceled that, and stops a forecast at its first answer.
AT_REST = """() => {
  const button = document.querySelector(".dock .primary");
  const hasAnswer = document.querySelector("#results > :not(.stale) .big");
  if (button.textContent === "Load" || (button.textContent === "Stop" && hasAnswer)) button.click();
  if (location.hash === "#python") return ["Run", "Stop"].includes(button.textContent);
  const awaited = [...document.querySelectorAll(".question")].some(
    (each) => each.querySelector("input").value.trim() && !each.querySelector(".remark").textContent.trim()
      && !document.querySelector(".outcomes .key")?.textContent.includes(each.querySelector("input").value),
  );
  return ["Refine", "Try again"].includes(button.textContent) || (button.textContent === "Copy link" && !awaited);
}"""
QUESTIONS = """(questions) => questions.map((each, place) => ({
  text: each.querySelector("input").value,
  remark: each.querySelector(".remark").textContent,
  shares: [...document.querySelectorAll(`.outcomes .series-${place} .share`)].map((share) => share.textContent),
}))"""
FIGHTERS = """(rows) => rows.map((row) => [
  row.querySelector(".caption").textContent,
  row.querySelector("input")?.value ?? row.querySelector(".detail").textContent.replace("× ", ""),
])"""


def figures(page, plain_games, stored):
    """For each figure: where it is, what the page shows, and what the engine gives."""
    if page.locator("#results > :not(.stale) .big").count():
        yield from forecast_figures(page, plain_games, stored)
    if page.get_by_text("All odds are exact.").count():
        for question in page.locator(".question").evaluate_all(QUESTIONS):
            if question["text"].strip():
                yield "comparison", *compared(question, plain_games, stored)


def compared(question, plain_games, stored):
    name, *pairs = question["text"].split()
    game_id = name.partition(".")[0]
    try:
        if game_id in plain_games:
            game = game_as_stored(plain_games[game_id], stored)
            odds = games.procedure(name, game).odds(game, dict(pair.split("=") for pair in pairs))
        else:
            odds = dicewright.odds(question["text"])
    except DiceError as error:
        return question["remark"], error.message
    if odds.numeric:
        return re.match(r"Average (-?[\d.]*\d)", question["remark"])[1], decimal(odds.mean())
    return sorted(question["shares"]), sorted(percent(chance) for _, chance in odds.items())


def forecast_figures(page, plain_games, stored):
    """The fight is the one that the page links to, so its line-up is held against the rows on the screen too."""
    path, _, query = page.get_by_role("link", name="Open in the tracker").get_attribute("href").partition("?")
    game = game_as_stored(plain_games[re.search(r"#([\w-]+)", path)[1]], stored)
    saved = dict(parse_qsl(query)).get("fight")
    fight = games.fight_class(game).load(game, saved or stored[f"fight:{game.id}"])
    if saved:
        listed = Counter()
        for name, count in page.locator(".side .field").evaluate_all(FIGHTERS):
            listed[name] += int(count or 0)
        yield "line-up", +listed, Counter(name_of(each) for each in fight.combatants)
    played = re.search(r"([\d,]+) simulated", page.locator(".basis").inner_text())
    outcomes = Forecast(fight).run(int(played[1].replace(",", "")) if played else 1).plain()["outcomes"]
    expected = [f"{each['label']} {each['text']}" for name, each in outcomes.items() if each["chance"] or name == "won"]
    yield "forecast", sorted(page.locator(".legend li").all_inner_texts()), sorted(expected)


def name_of(combatant):
    return combatant.entry["name"] if combatant.entry else combatant.character.name
