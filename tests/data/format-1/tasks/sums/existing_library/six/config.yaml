source: six==1.17.0
isolation_identifiers: [six]
