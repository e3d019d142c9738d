(func (export "ninefold_interface") (result i32) (i32.const 2))
