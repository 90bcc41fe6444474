source: networkx==3.5
isolation_identifiers: [networkx]
