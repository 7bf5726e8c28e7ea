kind: contacts-components
name: Extras
