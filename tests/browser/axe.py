"""Asks axe what is wrong with a page."""

from tests.support import ROOT

SCRIPT = ROOT / "node_modules/axe-core/axe.min.js"
# The structure of a page is the same in both schemes, so a second pass looks only at color.
COLOR_RULES = ["color-contrast", "link-in-text-block"]
AUDIT = """async ([within, only]) => {
  const options = { resultTypes: ["violations"], ...(only && { runOnly: only }) };
  const { violations } = await axe.run(within ?? document, options);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} (${nodes.length} in all)`);
}"""


def violations(page, within=None, only=None):
    """The page must have been given SCRIPT."""
    return page.evaluate(AUDIT, [within, only])
