# Bubblewrap where it can run, otherwise Docker.
name: auto
