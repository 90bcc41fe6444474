source: python-dateutil==2.9.0.post0
isolation_identifiers:
  - dateutil
related_dependencies:
  six: six==1.17.0
