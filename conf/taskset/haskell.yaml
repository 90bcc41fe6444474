# The bundled Haskell task.
root: null
url: null
revision: null
tasks: [layout]
problems: null
