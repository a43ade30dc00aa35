"""Turns a publication into a site.

`runner` starts MkDocs with `config`, `plugin` feeds it the publication's pages, and `preview` serves the result; no
other module imports MkDocs. `content` adds to each page, and `files` writes the rest. `theme/` holds the look, and
`play` and `lab` add the dice.
"""
