# Runs side by side on this machine. Needs ldb[joblib].
_target_: hydra_plugins.hydra_joblib_launcher.joblib_launcher.JoblibLauncher
n_jobs: 4  # runs at once, each with its own concurrency=
batch_size: 1
