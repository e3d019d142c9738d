(func $deeper (result i32) (i32.add (call $deeper) (i32.const 1)))
(func (export "ninefold_solve") (type $solve)
  (call $deeper))
