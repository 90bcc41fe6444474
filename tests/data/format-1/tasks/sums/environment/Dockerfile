# Its presence fixes the version of Python, which is part of each key.
FROM scratch
