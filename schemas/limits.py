"""The sizes past which playproof refuses a job. docs/commands.md states them."""

MEGABYTE = 1_000_000
DOCUMENT_BYTES = 5 * MEGABYTE
NESTING = 50
EXPANDED_NODES = 500_000
BOARD_CELLS = 10_000
DAYS = 30
STEPS = 30
ROUNDS = 30
FLOORS = 3
TILE_SIDE = 50
# A designer's own, in one file.
TERRAINS = 12
COMPONENT_FILES = 10
GOAL_PARTS = 100
GOAL_VARIANTS = 256
ASSET_BYTES = 50 * MEGABYTE
IMAGE_PIXELS = 80_000_000
# To draw one picture or font.
DRAWING_SECONDS = 20
DRAWING_BYTES = 1_000 * MEGABYTE
COPIES = 1_000
DECK_CARDS = 20_000
TABLE_ROWS = 50_000
TABLE_CELLS = 1_000_000
FIELD_CHARACTERS = 10_000
# One text, or one side of a card; then all that a document prints besides its cards.
TEXT_CHARACTERS = 100_000
PRINTED_CHARACTERS = 200_000
SCHEMA_REFERENCES = 1_000
LAYOUT_BOXES = 200
REPEATS = 100
# On one side of a card, once groups and repeats are laid out.
BOXES_DRAWN = 1000
REPLACEMENT_CHARACTERS = 200
CARD_TYPES = 50
MOVES_ON_THE_PAGE = 20_000
PLAYED_GAMES = 2_000
REQUEST_BYTES = MEGABYTE
STUDIO_CHARACTERS = 200_000
UNDO_STEPS = 200
CARD_MILLIMETRES = (15, 300)
PACK_PARTS = 200
EPISODES = 50
BRANCHES = 12
# In a campaign: the different starts of all its episodes, each of which is proved, and the endings that are followed.
CAMPAIGN_STARTS = 200
CAMPAIGN_OUTCOMES = 100_000
# The source.zip of an earlier version, once unpacked.
ARCHIVE_FILES = 25_000
ARCHIVE_BYTES = 500 * MEGABYTE
WORKBOOK_XML_BYTES = 50 * MEGABYTE
# In one scenario, its pieces included.
TRIGGERS = 40
COUNTERS = 12
# Entries of tokens that a die moves, in 1ers Contacts.
DRIFTING_TOKENS = 2
COUNTER_VALUE = 99
# The conditions of one trigger, or its effects.
TRIGGER_PARTS = 12
HOUSE_RULES = 40
