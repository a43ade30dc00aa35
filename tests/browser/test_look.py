"""The look that the site and the app share, and the drawing of dice."""

from playwright.sync_api import expect

STYLE = "(element, name) => getComputedStyle(element)[name]"
SHAPES = """faces => faces.map((face) => {
  const { maskImage, borderRadius } = getComputedStyle(face, "::before");
  return maskImage + borderRadius;
})"""
ROLL_AND_COUNT_ANIMATIONS = """() => {
  document.querySelector("button[type=submit]").click();
  return [document.querySelector(".verdict").textContent.trim(), document.getAnimations().length];
}"""


def test_the_app_takes_a_games_colors_and_heading_font_from_its_pages(player):
    page = player.visit("orangeview/combat/").page
    night = page.locator(".bar").first.evaluate(STYLE, "backgroundColor")
    accent = page.locator(".cross-link").evaluate(STYLE, "color")
    font = page.locator("h1").evaluate(STYLE, "fontFamily")
    assert font.startswith("Jost")
    player.roller("orangeview")
    expect(page.locator(".tabs")).to_have_css("background-color", night)
    expect(player.button("Roll")).to_have_css("background-color", accent)
    expect(player.button("Roll")).to_have_css("font-family", font)


def test_a_roll_needs_no_font_and_no_art(player):
    held = []
    player.page.route("**/assets/**", lambda route: held.append(route))
    player.roller("dice?roll=2d6").roll(3, 4)
    expect(player.result).to_contain_text("Total 7")
    assert [route.request.url.removeprefix(player.root) for route in held] == ["assets/app.css"]
    held[0].abort()


def test_each_kind_of_die_has_its_own_shape_and_a_fate_die_its_sign(player):
    player.roller("dice?roll=d4%2Bd6%2Bd8%2Bd10%2Bd12%2Bd20%2Bd7").tap("Roll")
    expect(player.result.locator(".face")).to_have_count(7)
    assert len(set(player.result.locator(".face").evaluate_all(SHAPES))) == 7
    player.field("Dice").fill("3dF+d3")
    player.page.keyboard.press("Enter")
    expect(player.result.locator(".face.fate")).to_have_count(3)
    signs = {"−-1", "0", "+1"}
    assert {text.strip() for text in player.result.locator(".fate").all_text_contents()} <= signs


def test_the_result_is_there_as_the_dice_start_to_tumble_and_reduced_motion_stills_them(player):
    page = player.roller("dice?roll=2d1").page
    page.emulate_media(reduced_motion="no-preference")
    assert page.evaluate(ROLL_AND_COUNT_ANIMATIONS) == ["Total 2", 2]
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(ROLL_AND_COUNT_ANIMATIONS) == ["Total 2", 0]


def test_the_rollers_script_is_not_fetched_while_the_text_waits_for_its_styles(player):
    held = []
    asked = []
    player.page.route("**/site.css", lambda route: held.append(route))
    player.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    with player.page.expect_request("**/reading.js"):
        player.page.goto(player.root + "force9/combat/", wait_until="commit")
    player.page.wait_for_timeout(200)
    assert "page.js" not in asked
    with player.page.expect_request("**/page.js"):
        held.pop().continue_()
