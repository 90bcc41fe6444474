source: portion==2.6.4
isolation_identifiers:
  - portion
related_dependencies:
  sortedcontainers: sortedcontainers==2.4.0
