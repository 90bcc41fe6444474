# The bundled Rust task.
root: null
url: null
revision: null
tasks: [subnets]
problems: null
