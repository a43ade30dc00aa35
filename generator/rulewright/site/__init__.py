"""Turns a publication into a site.

`runner` starts MkDocs with `config`, `plugin` feeds it the publication's pages, and `preview` serves the result; no
other module imports MkDocs. Each rendered page passes through `reading`, which adds the reading aids, and `outline`,
which cuts it into sections for `search`.
`theme/` holds the look, `output` moves a finished site into place, and `play` adds the dice.
"""
