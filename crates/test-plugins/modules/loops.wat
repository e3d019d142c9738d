(func (export "ninefold_solve") (type $solve)
  ;; Shows that it has begun.
  (call $progress (i32.const 1) (i32.const 2))
  (loop $again (br $again))
  (unreachable))
