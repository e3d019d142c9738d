(func (export "ninefold_describe") (result i32) (i32.const -1))
