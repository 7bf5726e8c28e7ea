kind: dark-agent-components
