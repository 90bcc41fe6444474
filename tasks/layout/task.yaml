library_name: pagefit
language: haskell
problems: [format_json, format_lisp, render_template]
existing_libraries:
  prettyprinter: existing_library/prettyprinter
spine: prettyprinter
