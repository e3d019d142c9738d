(func (export "ninefold_solve") (type $solve)
  (i32.const 0))
