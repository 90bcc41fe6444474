name: docker
base_images: {python: null, rust: null, typescript: null, haskell: null}  # for tasks without a Dockerfile
