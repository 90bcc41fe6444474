build: cabal build --offline -O0 --builddir /tmp/build exe:app && cp "$(cabal list-bin -v0 --offline -O0 --builddir /tmp/build exe:app)" /tmp/app
command: /tmp/app
cases:
  - name: worked example
    args: ["24"]
    stdin: |
      {"id":7,"tags":["a","b"],"title":"Quarterly report","counts":[120,4500,33,78000,9,1024]}
    stdout: |
      {
        "id": 7,
        "tags": ["a", "b"],
        "title":
          "Quarterly report",
        "counts": [
          120, 4500, 33,
          78000, 9, 1024
        ]
      }
  - name: drops the spacing of the input
    args: ["80"]
    stdin: "\n {\n\t\"a\" : [ 1 ,2 ] ,\r\n  \"b\":{ },\"c\" :[\n]\n}\n\n"
    stdout: |
      {"a": [1, 2], "b": {}, "c": []}
  - name: fits exactly
    args: ["23"]
    stdin: |
      {"a":[1,2],"b":123}
    stdout: |
      {"a": [1, 2], "b": 123}
  - name: misses by one column
    args: ["22"]
    stdin: |
      {"a":[1,2],"b":123}
    stdout: |
      {
        "a": [1, 2],
        "b": 123
      }
  - name: counts the comma after an item
    args: ["14"]
    stdin: |
      [["ab","cd"],["ab","cd"]]
    stdout: |
      [
        [
          "ab",
          "cd"
        ],
        ["ab", "cd"]
      ]
  - name: counts the key
    args: ["21"]
    stdin: |
      {"a":[true,false],"longer":[true,false]}
    stdout: |
      {
        "a": [true, false],
        "longer": [
          true,
          false
        ]
      }
  - name: packs numbers
    args: ["20"]
    stdin: |
      [1,1,2,3,5,8,13,21,34,55,89,144,233,377,610,987]
    stdout: |
      [
        1, 1, 2, 3, 5, 8,
        13, 21, 34, 55,
        89, 144, 233, 377,
        610, 987
      ]
  - name: packs the last number without a comma
    args: ["12"]
    stdin: |
      [1000,2000,3000,4000]
    stdout: |
      [
        1000,
        2000,
        3000, 4000
      ]
  - name: gives a long number its own line
    args: ["10"]
    stdin: |
      [1,2,123456789012,3,4]
    stdout: |
      [
        1, 2,
        123456789012,
        3, 4
      ]
  - name: does not pack mixed arrays
    args: ["14"]
    stdin: |
      {"a":[1,2,3,4,null],"b":[1,2,3,4,"5"],"c":[1,2,3,[4]]}
    stdout: |
      {
        "a": [
          1,
          2,
          3,
          4,
          null
        ],
        "b": [
          1,
          2,
          3,
          4,
          "5"
        ],
        "c": [
          1,
          2,
          3,
          [4]
        ]
      }
  - name: does not pack objects of numbers
    args: ["20"]
    stdin: |
      {"a":1,"b":2,"c":3,"d":4}
    stdout: |
      {
        "a": 1,
        "b": 2,
        "c": 3,
        "d": 4
      }
  - name: breaks the rows of a matrix separately
    args: ["16"]
    stdin: |
      [[1,0,0],[0.25,0.125,0.0625,1],[0,0,1]]
    stdout: |
      [
        [1, 0, 0],
        [
          0.25, 0.125,
          0.0625, 1
        ],
        [0, 0, 1]
      ]
  - name: moves scalars under their keys
    args: ["16"]
    stdin: |
      {"first":12345,"other":false,"path":"/usr/local/share/doc","final":12345}
    stdout: |
      {
        "first":
          12345,
        "other":
          false,
        "path":
          "/usr/local/share/doc",
        "final": 12345
      }
  - name: never breaks empty containers
    args: ["4"]
    stdin: |
      {"list":[],"map":{},"x":[[],{}]}
    stdout: |
      {
        "list": [],
        "map": {},
        "x": [
          [],
          {}
        ]
      }
  - name: lets a lone scalar overflow
    args: ["5"]
    stdin: "  \"a string with  spaces\""
    stdout: |
      "a string with  spaces"
  - name: copies numbers as written
    args: ["30"]
    stdin: |
      [-0.50,1E+3,2.0e-7,10000000000000000000001,-0]
    stdout: |
      [
        -0.50, 1E+3, 2.0e-7,
        10000000000000000000001, -0
      ]
  - name: copies strings as written
    args: ["26"]
    stdin: |
      ["a\"b, [c]","back\\","\u00e9\/\n",{"k: {":""}]
    stdout: |
      [
        "a\"b, [c]",
        "back\\",
        "\u00e9\/\n",
        {"k: {": ""}
      ]
  - name: keeps order and repeated keys
    args: ["18"]
    stdin: |
      {"z":1,"a":null,"z":{"z":2}}
    stdout: |
      {
        "z": 1,
        "a": null,
        "z": {"z": 2}
      }
  - name: breaks everything at width one
    args: ["1"]
    stdin: |
      [{"a":[1,2]},true]
    stdout: |
      [
        {
          "a": [
            1,
            2
          ]
        },
        true
      ]
  - name: nests deeply
    args: ["34"]
    stdin: |
      {"service":{"name":"api","ports":[80,443],"routes":[{"path":"/","methods":["GET"]},{"path":"/admin/settings","methods":["GET","PUT","DELETE"],"limits":{"rate":10}}]}}
    stdout: |
      {
        "service": {
          "name": "api",
          "ports": [80, 443],
          "routes": [
            {
              "path": "/",
              "methods": ["GET"]
            },
            {
              "path": "/admin/settings",
              "methods": [
                "GET",
                "PUT",
                "DELETE"
              ],
              "limits": {"rate": 10}
            }
          ]
        }
      }
