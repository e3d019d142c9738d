(func (export "ninefold_solve") (type $solve)
  (call $candidates (i32.const -1))
  (i32.const 0))
