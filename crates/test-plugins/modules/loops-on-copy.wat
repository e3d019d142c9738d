(memory (export "memory") 256)
(func (export "ninefold_solve") (type $solve)
  (loop $again
    (memory.copy (i32.const 1) (i32.const 0) (i32.const 0xffffff))
    (br $again))
  (unreachable))
