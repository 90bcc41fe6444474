build: cabal build --offline -O0 --builddir /tmp/build exe:app && cp "$(cabal list-bin -v0 --offline -O0 --builddir /tmp/build exe:app)" /tmp/app
command: /tmp/app
cases:
  - name: worked example
    args: ["30"]
    stdin: |
      (define (area shape) (if (circle? shape) (* pi r r) (lookup [10 20 30 40 50 60] shape)))
    stdout: |
      (define (area shape)
        (if (circle? shape)
            (* pi r r)
            (lookup [10 20 30 40 50
                     60]
                    shape)))
  - name: tidies spacing
    args: ["80"]
    stdin: "\n(  +   1\n   (f(g)x[ a\n b ]) )\n"
    stdout: |
      (+ 1 (f (g) x [a b]))
  - name: puts each form on its own line
    args: ["40"]
    stdin: "a (b c)[d]\n\n\n#t 'x;y"
    stdout: |
      a
      (b c)
      [d]
      #t
      'x;y
  - name: fits exactly
    args: ["17"]
    stdin: |
      (list alpha beta)
      (list alpha gamma)
    stdout: |
      (list alpha beta)
      (list alpha
            gamma)
  - name: aligns under the first argument
    args: ["24"]
    stdin: |
      (string-append first middle last)
    stdout: |
      (string-append first
                     middle
                     last)
  - name: indents special forms by two
    args: ["16"]
    stdin: |
      (when ready (start) (log 1))
      (lambda (x y) (+ x y 100))
    stdout: |
      (when ready
        (start)
        (log 1))
      (lambda (x y)
        (+ x y 100))
  - name: needs the exact special name
    args: ["16"]
    stdin: |
      (let* ready (start) (log 1))
      (Define ready (start) (log 1))
    stdout: |
      (let* ready
            (start)
            (log 1))
      (Define ready
              (start)
              (log 1))
  - name: stacks bindings
    args: ["22"]
    stdin: |
      (let ((width 80) (height 24)) (* width height))
    stdout: |
      (let ((width 80)
            (height 24))
        (* width height))
  - name: stacks a list that starts with a form
    args: ["20"]
    stdin: |
      ((lambda (x) (* x x)) 12 13)
      ([a b] first second third)
    stdout: |
      ((lambda (x)
         (* x x))
       12
       13)
      ([a b]
       first
       second
       third)
  - name: counts closing brackets
    args: ["15"]
    stdin: |
      (f (g (h a bc)))
      (f (g (h a bc)) d)
    stdout: |
      (f (g (h a
               bc)))
      (f (g (h a bc))
         d)
  - name: keeps a lone argument beside its head
    args: ["12"]
    stdin: |
      (display (reverse (sort items less?)))
      (when something-long)
    stdout: |
      (display (reverse (sort items
                              less?)))
      (when something-long)
  - name: breaks the second item of a special form
    args: ["20"]
    stdin: |
      (define (connect host port timeout) (open host))
    stdout: |
      (define (connect host
                       port
                       timeout)
        (open host))
  - name: indents from a nested bracket
    args: ["26"]
    stdin: |
      (map (lambda (row) (print row) (newline)) rows)
    stdout: |
      (map (lambda (row)
             (print row)
             (newline))
           rows)
  - name: fills a vector
    args: ["16"]
    stdin: |
      [2 3 5 7 11 13 17 19 23 29 31 37]
    stdout: |
      [2 3 5 7 11 13
       17 19 23 29 31
       37]
  - name: counts brackets after the last atom
    args: ["14"]
    stdin: |
      (f [aa bb ccc])
      (f [aa bb ccc] x)
    stdout: |
      (f [aa bb
          ccc])
      (f [aa bb ccc]
         x)
  - name: lets long atoms overflow
    args: ["8"]
    stdin: |
      [a incomprehensible b c]
      extraordinarily
    stdout: |
      [a
       incomprehensible
       b c]
      extraordinarily
  - name: keeps empty and single forms whole
    args: ["3"]
    stdin: |
      (run () [] (stop) ((go)) [one])
    stdout: |
      (run ()
           []
           (stop)
           ((go))
           [one])
  - name: breaks everything at width one
    args: ["1"]
    stdin: |
      (let ((a 1) (b [2 3])) (f a b))
    stdout: |
      (let ((a 1)
            (b [2
                3]))
        (f a
           b))
  - name: formats a program
    args: ["36"]
    stdin: |
      (define (walk tree visit) (cond ((null? tree) nil) ((leaf? tree) (visit tree)) (else (for-each (lambda (child) (walk child visit)) (children tree)))))
      (walk root print)
    stdout: |
      (define (walk tree visit)
        (cond ((null? tree) nil)
              ((leaf? tree) (visit tree))
              (else (for-each (lambda (child)
                                (walk child
                                      visit))
                              (children tree)))))
      (walk root print)
