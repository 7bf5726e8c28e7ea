"""Playing a scenario on the page. Each game supplies a `Tabletop`; nothing else here knows a rule."""
