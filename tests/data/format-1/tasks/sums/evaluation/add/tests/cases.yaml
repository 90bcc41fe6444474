command: python main.py
cases:
  - {name: two, stdin: "1\n2\n", stdout: "3\n"}
  - {name: none, stdin: "", stdout: "0\n"}
  - {name: negative, stdin: "-4\n", json: -4}
  - {name: large, stdin: "700000\n31337\n", stdout: "731337\n"}
