(func (export "ninefold_solve") (type $solve)
  (loop $again
    (call $progress (i32.const -1) (i32.const 0))
    (br $again))
  (unreachable))
