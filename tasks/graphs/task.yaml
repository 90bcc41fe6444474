library_name: arcwork
language: python
problems:
  - build_waves
  - route_options
  - weak_points
  - freight_plan
  - review_network
existing_libraries:
  networkx: existing_library/networkx
spine: networkx
