"""The sizes past which playproof refuses a job. The page on limits in docs/ states them."""

MEGABYTE = 1_000_000
DOCUMENT_BYTES = 5 * MEGABYTE
NESTING = 50
EXPANDED_NODES = 500_000
BOARD_CELLS = 10_000
DAYS = 30
STEPS = 30
GOAL_PARTS = 100
GOAL_VARIANTS = 256
