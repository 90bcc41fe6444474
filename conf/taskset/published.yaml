# The paper's 15 tasks, fetched once at the revision that its runner pins.
root: null
url: https://github.com/gabeorlanski/ldb-tasks.git
revision: a1f4e886063373d43e52b53b98492cf108f294e3
tasks: null
problems: null
