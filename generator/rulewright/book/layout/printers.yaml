# What each print-on-demand service asks of a paperback, in inches. No file has been sent to any of them.
# "Seen" is from an undated copy of the service's own page. "Second-hand" is from someone who cites or uses it.
#
# sizes: those that it is known to offer. gutters: the least margin at the spine, by the most pages that it serves.
# spine: its width is the page count times per_page, plus extra.

lulu:
  name: Lulu
  # Seen: 6x9 and Letter, bleed, margin, color, pixels per inch and transparency.
  #   https://help.lulu.com/en/support/solutions/articles/64000255590
  #   https://help.lulu.com/en/support/solutions/articles/64000255583
  # Second-hand: the other sizes, gutters, page counts, spine and spine text.
  #   https://assets.lulu.com/media/guides/en/lulu-book-creation-guide.pdf
  # Our own choice: the multiple, and 7x10 and A4.
  sizes: [5.5x8.5, 6x9, 7x10, a5, a4, letter]
  bleed: 0.125
  bleeds_at_spine: true
  margin: 0.5
  gutters: {60: 0.5, 150: 0.625, 400: 1.0, 600: 1.125, 800: 1.25}
  fewest_pages: 32
  multiple: 2
  spine: {per_page: 0.002252252, extra: 0.06}
  spine_text_from: 81
  least_ppi: 300

kdp:
  name: KDP
  # Seen: 6x9, pixels per inch, and no transparency, bookmarks or annotations.
  #   https://kdp.amazon.com/en_US/help/topic/GVBQ3CMEQW3W2VL6
  #   https://kdp.amazon.com/help/topic/GYEKAVKMSE23PFTM
  # Second-hand: all the rest. The spine is for white paper with black ink or standard color.
  #   https://kdp.amazon.com/en_US/help/topic/G201953020
  #   https://www.minjeegan.com/kdp-page-formatting-guide-tool
  #   https://senswriter.com/guides/book-trim-size-margins
  # Our own choice: the multiple.
  sizes: [5.5x8.5, 6x9, 7x10, a4, letter]
  bleed: 0.125
  bleeds_at_spine: false
  margin: 0.375
  gutters: {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
  fewest_pages: 24
  multiple: 2
  spine: {per_page: 0.002252, extra: 0}
  spine_text_from: 80
  least_ppi: 300

drivethru:
  name: DriveThruRPG
  # Second-hand: everything. It gives a spine's width only in a cover template made for the book.
  #   https://help.drivethrupartners.com/hc/en-us/articles/12780800178583
  #   https://tatoskok.com/2019/08/13/lessons-learned-from-my-first-dmsguild-pod
  # Our own choice: the fewest and the most pages, which are KDP's.
  sizes: [5.5x8.5, 6x9, 7x10, a5, a4, letter]
  bleed: 0.125
  bleeds_at_spine: false
  margin: 0.5
  gutters: {828: 0.5}
  fewest_pages: 24
  multiple: 4
  last_page_blank: true
  spine_text_from: 48
  least_ppi: 300
  most_ink: 240
