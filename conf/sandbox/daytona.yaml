# Daytona builds the images itself. The key is read from DAYTONA_API_KEY.
name: daytona
base_images: {python: null, rust: null, typescript: null, haskell: null}  # for tasks without a Dockerfile
