source: "=2.12.3"
workspace_dependencies: {ipnet: "=2.12.3"}
isolation_identifiers: [ipnet]
