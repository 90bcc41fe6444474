library_name: tinct
language: typescript
problems: [audit_contrast, sample_gradient, snap_to_tokens]
existing_libraries:
  culori: existing_library/culori
spine: culori
