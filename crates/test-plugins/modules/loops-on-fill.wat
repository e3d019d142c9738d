(memory (export "memory") 256)
(func (export "ninefold_solve") (type $solve)
  (loop $again
    (memory.fill (i32.const 0) (i32.const 7) (i32.const 0x1000000))
    (br $again))
  (unreachable))
