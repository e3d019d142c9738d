;; Honest, and claims only the sizes at which it is quick.
(data (i32.const 8192) "name: small\nsizes: 4 6")
(func (export "ninefold_describe") (result i32) (i32.const 8192))
