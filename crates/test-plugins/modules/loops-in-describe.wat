(func (export "ninefold_describe") (result i32)
  (loop $again (br $again))
  (unreachable))
