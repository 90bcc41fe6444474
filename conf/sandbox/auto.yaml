# Bubblewrap where it can run, otherwise Docker.
name: auto
base_images: {python: null, rust: null, typescript: null, haskell: null}  # for tasks without a Dockerfile
