library_name: tally
language: python
problems: [add]
existing_libraries: {six: existing_library/six}
spine: six
