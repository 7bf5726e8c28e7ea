"""Stock components, maps and scenarios, as YAML. All of it is original and unofficial."""
