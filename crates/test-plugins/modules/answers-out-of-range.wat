(func (export "ninefold_solve") (type $solve)
  (memory.fill (i32.const 0) (i32.const 10) (i32.const 81))
  (call $solution (i32.const 0))
  (i32.const 0))
