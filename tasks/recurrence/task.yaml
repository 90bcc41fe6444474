library_name: kalends
language: python
problems:
  - agenda
  - device_clock
  - merge_logs
  - milestones
  - working_days
existing_libraries:
  python-dateutil: existing_library/python-dateutil
spine: python-dateutil
