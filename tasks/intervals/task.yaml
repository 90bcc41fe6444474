library_name: spanwise
language: python
problems:
  - version_ranges
  - rule_audit
  - downtime_report
  - tariff_edits
  - id_pool
existing_libraries:
  portion: existing_library/portion
spine: portion
