(func (export "ninefold_solve") (type $solve)
  (drop (memory.grow (i32.const 1023)))
  (loop $again
    (drop (memory.grow (i32.const 0)))
    (br $again))
  (unreachable))
