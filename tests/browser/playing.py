"""A player's phone, for the tests of the widgets."""

from tests.browser import axe

SCREEN = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}

# The engine turns a random byte into the face one above it, so the next faces can be laid down beforehand.
LOADED_DICE = """
const random = crypto.getRandomValues.bind(crypto);
window.faces = [];
crypto.getRandomValues = (bytes) => {
  random(bytes).set(faces.splice(0, bytes.length).map((face) => face - 1));
  return bytes;
};
"""

HOLD_TIMERS = """() => {
  const usual = setTimeout;
  window.setTimeout = (then, delay, ...rest) => usual(then, delay >= 300 ? delay + 1500 : delay, ...rest);
  window.releaseTimers = () => void (window.setTimeout = usual);
}"""

TOUCH_FAULTS = """() => {
  const found = [];
  for (const control of document.querySelectorAll(".rw :is(button, select, input, nav a)")) {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (width && Math.min(width, height) < 43.5) found.push(`too small: ${control.outerHTML}`);
  }
  // An iPhone zooms in on a field with smaller type, and stays there.
  for (const field of document.querySelectorAll("input:not([type=checkbox], [type=radio]), select, textarea")) {
    if (parseFloat(getComputedStyle(field).fontSize) < 16) found.push(`zooms: ${field.outerHTML.slice(0, 120)}`);
  }
  for (const part of document.querySelectorAll("html, .rw .scroll, .rw .outcome")) {
    if (part.scrollWidth > part.clientWidth) found.push(`too wide: ${part.className}`);
  }
  return found;
}"""


class Player:
    """One tab. Any error in the page is noted in `errors`."""

    def __init__(self, context, root, errors=None):
        self.context, self.root = context, root
        self.errors = [] if errors is None else errors
        self.page = context.new_page()
        self.page.set_default_timeout(20_000)
        self.page.add_init_script(LOADED_DICE)
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.result = self.page.locator(".rw [role=status]")
        self.verdict = self.page.locator(".rw .verdict")
        self.chance = self.page.locator(".rw .chance")
        self.notice = self.page.locator(".rw .notice")

    def another_tab(self):
        return Player(self.context, self.root, self.errors)

    def visit(self, address):
        self.page.goto(self.root + address)
        return self

    def roller(self, route=""):
        """Open a route of the app, and wait until all of a roller is there."""
        self.visit(f"roll/#{route}" if route else "roll/")
        self.page.wait_for_selector(".tools")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def tap(self, *names):
        for name in names:
            self.button(name).tap()

    def double_tap(self, control):
        """Two taps on one spot, as fast as a bouncing thumb, whatever the first one brings there."""
        control.tap(trial=True)
        box = control.bounding_box()
        self.double_tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def double_tap_at(self, x, y):
        # On a busy machine the second tap could come too late to count as one, so the page's timers wait for it.
        self.page.evaluate(HOLD_TIMERS)
        self.page.touchscreen.tap(x, y)
        self.page.touchscreen.tap(x, y)
        self.page.evaluate("window.releaseTimers?.()")

    def back(self):
        """The phone's Back, which Playwright's own would wait on for a page to load."""
        self.page.evaluate("history.back()")

    def follow(self, link):
        self.page.get_by_role("link", name=link, exact=True).tap()

    def load_dice(self, *faces):
        self.page.evaluate("faces => { window.faces = faces; }", faces)

    def roll(self, *faces):
        self.load_dice(*faces)
        self.tap("Roll")

    def stored(self, name):
        return self.page.evaluate("name => rulewright.read(name)", name)

    def faults(self, within=None, only=None):
        """What axe finds, controls under 44 pixels, fields that zoom, and anything that scrolls sideways."""
        if not self.page.evaluate("'axe' in window"):
            self.page.add_script_tag(path=axe.SCRIPT)
        return axe.violations(self.page, within, only) + self.page.evaluate(TOUCH_FAULTS)

    def faults_in_both_schemes(self, within=None):
        found = []
        for scheme, only in (("dark", axe.COLOR_RULES), ("light", None)):
            self.page.emulate_media(color_scheme=scheme)
            self.page.wait_for_function(
                "dark => document.body.matches('[data-md-color-scheme=slate]') === dark", arg=scheme == "dark"
            )
            found += self.faults(within, only)
        return found
