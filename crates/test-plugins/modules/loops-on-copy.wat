(memory (export "memory") 1024)
(func (export "ninefold_solve") (type $solve)
  (loop $again
    (memory.copy (i32.const 1) (i32.const 0) (i32.const 0x3ffffff))
    (br $again))
  (unreachable))
