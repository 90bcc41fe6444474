# Every bundled task, in all four languages.
root: null
url: null
revision: null
tasks: [graphs, intervals, recurrence, subnets, colours, layout]
problems: null
