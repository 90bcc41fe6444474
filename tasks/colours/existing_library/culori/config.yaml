source: culori@4.0.2
isolation_identifiers: [culori]
