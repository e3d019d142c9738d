(func (export "ninefold_solve") (type $solve)
  (loop $again
    (call $candidates (i32.const 0))
    (br $again))
  (unreachable))
