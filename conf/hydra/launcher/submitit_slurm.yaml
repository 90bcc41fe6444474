# One Slurm job a run. Needs ldb[slurm]. The plugin's other settings work too.
_target_: hydra_plugins.hydra_submitit_launcher.submitit_launcher.SlurmLauncher
submitit_folder: ${hydra.sweep.dir}/.submitit/%j
name: ldb
timeout_min: 2880
cpus_per_task: 16  # the default concurrency of 8, at 2 CPUs and 4 GB a problem
mem_gb: 32
array_parallelism: 4  # runs at once
partition: null
account: null
qos: null
constraint: null
setup: null  # shell lines to run first, such as ["module load bubblewrap"]
