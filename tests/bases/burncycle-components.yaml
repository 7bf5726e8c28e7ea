kind: burncycle-components
