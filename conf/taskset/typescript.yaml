# The bundled TypeScript task.
root: null
url: null
revision: null
tasks: [colours]
problems: null
