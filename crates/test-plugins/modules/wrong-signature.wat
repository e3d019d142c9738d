(func (export "ninefold_solve"))
