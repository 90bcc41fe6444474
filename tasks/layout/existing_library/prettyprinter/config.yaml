source: "prettyprinter ==1.7.1"
isolation_identifiers: [prettyprinter]
