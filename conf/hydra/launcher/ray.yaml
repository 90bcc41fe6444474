# One Ray task a run. Needs ldb[ray].
_target_: hydra_plugins.hydra_ray_launcher.ray_launcher.RayLauncher
ray:
  init:
    address: null  # a cluster that is running here, else a new local one
    include_dashboard: false
    object_store_memory: null
  remote:
    num_cpus: 1  # reserved for each run
    max_retries: 0
