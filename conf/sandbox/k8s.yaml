# Pods in the current kubectl context. The cluster needs Cilium, which is what turns their network off.
name: k8s
registry: null  # a repository that you can push to and the cluster can pull from
runtime: gvisor  # the RuntimeClass; null for the default one
base_images: {python: null, rust: null, typescript: null, haskell: null}  # for tasks without a Dockerfile
