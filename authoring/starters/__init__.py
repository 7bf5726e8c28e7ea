"""What `playproof new` writes: starters, copies of stock documents, and fresh boards."""
