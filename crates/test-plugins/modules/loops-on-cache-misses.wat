;; The slowest way to spend fuel: each load waits for the last, somewhere else in 16 MiB.
(memory (export "memory") 256)
(func (export "ninefold_solve") (type $solve) (local $at i32)
  ;; Links the cache lines into one scattered ring.
  (loop $link
    (i32.store (local.get $at)
      (local.tee $at
        (i32.and
          (i32.add (i32.mul (local.get $at) (i32.const 1664525)) (i32.const 64))
          (i32.const 0xffffc0))))
    (br_if $link (local.get $at)))
  (loop $again
    (local.get $at)
    (i32.load) (i32.load) (i32.load) (i32.load) (i32.load) (i32.load) (i32.load) (i32.load)
    (i32.load) (i32.load) (i32.load) (i32.load) (i32.load) (i32.load) (i32.load) (i32.load)
    (local.set $at)
    (br $again))
  (unreachable))
