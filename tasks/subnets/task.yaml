library_name: netspan
language: rust
problems: [allocate_subnets, describe_interface, merge_blocklist]
existing_libraries:
  ipnet: existing_library/ipnet
spine: ipnet
