(func (export "ninefold_solve") (type $solve)
  (call $solution (i32.const 65530))
  (i32.const 0))
