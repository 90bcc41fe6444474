# Modal builds the images itself. Sign in with `modal setup`.
name: modal
base_images: {python: null, rust: null, typescript: null, haskell: null}  # for tasks without a Dockerfile
