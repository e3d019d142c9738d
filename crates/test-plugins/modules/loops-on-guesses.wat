(func (export "ninefold_solve") (type $solve)
  (loop $again
    (call $guess)
    (br $again))
  (unreachable))
