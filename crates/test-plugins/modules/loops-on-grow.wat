(func (export "ninefold_solve") (type $solve)
  (drop (memory.grow (i32.const 255)))
  (loop $again
    (drop (memory.grow (i32.const 0)))
    (br $again))
  (unreachable))
