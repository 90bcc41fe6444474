# The bundled Python tasks, unless a root or a list of tasks is given.
root: null
url: null
revision: null
tasks: null
problems: null
