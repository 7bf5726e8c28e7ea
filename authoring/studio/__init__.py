"""The page with editing switched on. Each kind of document supplies a `Canvas`; the files stay the only truth."""
