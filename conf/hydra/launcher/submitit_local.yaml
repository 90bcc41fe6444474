# A rehearsal of submitit_slurm: every run at once, on this machine. Needs ldb[slurm].
_target_: hydra_plugins.hydra_submitit_launcher.submitit_launcher.LocalLauncher
submitit_folder: ${hydra.sweep.dir}/.submitit/%j
timeout_min: 2880
